package report

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/levy"
	"github.com/usher/usher/internal/rules/money"
)

// ReturnsQuery says which shows to report to distributors, and how.
type ReturnsQuery struct {
	Scope
	// Distributor, when set, leaves only its movies.
	Distributor string
	// Week, when set, is a day of the one film week to report, in place of From and To.
	Week time.Time
	// GroupBy is show, day, screen, week, movie or distributor.
	GroupBy string
}

// BoxOffice is what some shows took for their tickets.
type BoxOffice struct {
	Admissions    int64       `json:"admissions" doc:"Paid tickets that are neither refunded nor exchanged, whether or not they were scanned."`
	Complimentary int64       `json:"complimentary" doc:"Such tickets that cost nothing."`
	Goodwill      int64       `json:"goodwill" doc:"What was given back on those tickets. It has been taken out of gross."`
	Gross         int64       `json:"gross" doc:"With tax, and without fees."`
	Tax           int64       `json:"tax"`
	Levies        int64       `json:"levies"`
	Net           int64       `json:"net" doc:"gross - tax - levies."`
	ByLevy        []LevyShare `json:"by_levy"`
}

// LevyShare is what one levy takes.
type LevyShare struct {
	Name    string        `json:"name"`
	Percent money.Percent `json:"percent"`
	Amount  int64         `json:"amount"`
}

// PriceReturn is the tickets of one type that were sold at one price.
type PriceReturn struct {
	Type  string `json:"type"`
	Price int64  `json:"price" doc:"What the buyer paid: after any discount, with tax, and without the booking fee."`
	BoxOffice
}

// Return is one group of a cinema's shows. It has the names that its shows share by their grouping.
type Return struct {
	CinemaID    string     `json:"cinema_id"`
	Cinema      string     `json:"cinema"`
	Distributor string     `json:"distributor"`
	MovieID     string     `json:"movie_id,omitempty"`
	Movie       string     `json:"movie,omitempty"`
	Week        string     `json:"week,omitempty" format:"date" doc:"The first day of the film week."`
	ScreenID    string     `json:"screen_id,omitempty"`
	Screen      string     `json:"screen,omitempty"`
	Day         string     `json:"day,omitempty" format:"date"`
	ShowID      string     `json:"show_id,omitempty"`
	StartsAt    *time.Time `json:"starts_at,omitempty"`
	ReturnsTotal
	Prices []PriceReturn `json:"prices" doc:"The same figures by ticket type and price, the dearest first."`
}

// ReturnsTotal is the sum of some shows in one currency.
type ReturnsTotal struct {
	Currency string `json:"currency"`
	Shows    int64  `json:"shows"`
	BoxOffice
}

// Position orders returns by distributor, movie, cinema and time. It is the same for the shows of one group.
func (r Return) Position() string {
	var start string
	if r.StartsAt != nil {
		start = r.StartsAt.UTC().Format(time.RFC3339)
	}
	return position(tidy.Loose(r.Distributor), alphabetical(r.Movie), r.MovieID, alphabetical(r.Cinema), r.CinemaID,
		r.Week, r.Day, start, alphabetical(r.Screen), r.ScreenID, r.ShowID)
}

// groupedBy is the empty group that a show belongs to.
func (r Return) groupedBy(grouping string) *Return {
	group := &Return{CinemaID: r.CinemaID, Cinema: r.Cinema, Distributor: r.Distributor, Prices: []PriceReturn{}}
	group.ReturnsTotal = noReturns(r.Currency)
	if grouping != "distributor" {
		group.MovieID, group.Movie = r.MovieID, r.Movie
	}
	switch grouping {
	case "show":
		group.ShowID, group.StartsAt = r.ShowID, r.StartsAt
		fallthrough
	case "day":
		group.Week, group.Day = r.Week, r.Day
		fallthrough
	case "screen":
		group.ScreenID, group.Screen = r.ScreenID, r.Screen
	case "week":
		group.Week = r.Week
	}
	return group
}

func noReturns(currency string) ReturnsTotal {
	return ReturnsTotal{Currency: currency, BoxOffice: BoxOffice{ByLevy: []LevyShare{}}}
}

// Returns are the groups in order of Position, and their sum in each currency.
func Returns(ctx context.Context, database db.Querier, q ReturnsQuery) (returns []Return, totals []ReturnsTotal, err error) {
	shows, err := q.shows(ctx, database)
	groups, totals := map[string]*Return{}, []ReturnsTotal{}
	for _, show := range shows {
		group := show.groupedBy(q.GroupBy)
		key := group.Position()
		group = cmp.Or(groups[key], group)
		groups[key] = group
		total := place(&totals, noReturns(show.Currency), func(t ReturnsTotal) bool { return t.Currency == show.Currency })
		group.Shows++
		total.Shows++
		for _, p := range show.Prices {
			blank := PriceReturn{p.Type, p.Price, BoxOffice{ByLevy: []LevyShare{}}}
			place(&group.Prices, blank, func(other PriceReturn) bool { return other.Type == p.Type && other.Price == p.Price }).add(p.BoxOffice)
			group.add(p.BoxOffice)
			total.add(p.BoxOffice)
		}
	}
	returns = make([]Return, 0, len(groups))
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		slices.SortFunc(groups[key].Prices, func(a, b PriceReturn) int { return cmp.Or(cmp.Compare(b.Price, a.Price), cmp.Compare(a.Type, b.Type)) })
		returns = append(returns, *groups[key])
	}
	slices.SortFunc(totals, func(a, b ReturnsTotal) int { return cmp.Compare(a.Currency, b.Currency) })
	return returns, totals, err
}

func (b *BoxOffice) add(more BoxOffice) {
	b.Admissions += more.Admissions
	b.Complimentary += more.Complimentary
	b.Goodwill += more.Goodwill
	b.Gross += more.Gross
	b.Tax += more.Tax
	for _, share := range more.ByLevy {
		place(&b.ByLevy, LevyShare{Name: share.Name, Percent: share.Percent}, share.sameRate).Amount += share.Amount
		b.Levies += share.Amount
	}
	b.Net = b.Gross - b.Tax - b.Levies
}

func (s LevyShare) sameRate(other LevyShare) bool {
	return s.Name == other.Name && s.Percent == other.Percent
}

// charge rounds each levy once for a show, so that every grouping adds up to the same.
func charge(levies []levy.Levy, prices []PriceReturn) {
	for _, l := range levies {
		bases := make([]int64, len(prices))
		for i, p := range prices {
			bases[i] = l.BaseOf(p.Gross, p.Tax)
		}
		for i, amount := range l.Shares(bases) {
			prices[i].ByLevy = append(prices[i].ByLevy, LevyShare{l.Name, l.Percent, amount})
		}
	}
}
