package report

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/money"
)

// DayTakings are one cinema's takings of one business day.
type DayTakings struct {
	Day      string `json:"day" format:"date"`
	CinemaID string `json:"cinema_id"`
	Cinema   string `json:"cinema"`
	TakingsSides
}

// Position orders takings by day, cinema and currency.
func (d DayTakings) Position() string {
	return position(d.Day, alphabetical(d.Cinema), d.CinemaID, d.Currency)
}

// TakingsSides are the same money twice: by how it was paid, and by what it paid for.
type TakingsSides struct {
	Currency     string          `json:"currency"`
	Tenders      []TenderTakings `json:"tenders"`
	Lines        []LineTakings   `json:"lines"`
	Taxes        []TaxTakings    `json:"taxes" doc:"The lines' tax, by rate."`
	TendersTotal int64           `json:"tenders_total"`
	LinesTotal   int64           `json:"lines_total" doc:"Added up apart from tenders_total, and equal to it in sound books."`
	Tax          int64           `json:"tax"`
}

// TenderTakings are what moved in one way to pay.
type TenderTakings struct {
	Tender   string `json:"tender" doc:"provider/method, gift_card, points or exchange."`
	Taken    int64  `json:"taken"`
	Refunded int64  `json:"refunded" doc:"Granted, whether or not it has arrived."`
	Reversed int64  `json:"reversed"`
	Amount   int64  `json:"amount" doc:"taken - refunded - reversed."`
}

// LineTakings are what was charged for one kind of thing at the same rates.
type LineTakings struct {
	Kind     string `json:"kind" enum:"ticket,fee,gift_card,rounding,refund_fee,bought_nothing,reversal"`
	Rates    string `json:"rates" example:"VAT 7%" doc:"The taxes that it bore, for people. Empty for none."`
	Sold     int64  `json:"sold"`
	Refunded int64  `json:"refunded"`
	Reversed int64  `json:"reversed"`
	Amount   int64  `json:"amount" doc:"sold - refunded - reversed, with tax."`
	Tax      int64  `json:"tax"`
}

var lineKinds = []string{"ticket", "fee", "gift_card", "rounding", "refund_fee", "bought_nothing", "reversal"}

// TaxTakings are one rate's tax, charged less refunded.
type TaxTakings struct {
	Name    string        `json:"name"`
	Percent money.Percent `json:"percent"`
	Taxable int64         `json:"taxable" doc:"What the lines that bore it come to without any tax."`
	Tax     int64         `json:"tax"`
}

// posting is a sum of like movements, on the side of the tenders or on that of the lines.
type posting struct {
	Day, CinemaID, Cinema, Currency string
	// One of these is empty.
	Tender, Kind string
	// Taxes are those of each line, and Lines counts the lines sold less those refunded.
	Taxes                                            []bill.TaxShare
	Gross, Refunded, Reversed, Exchanged, Tax, Lines int64
}

// takingsSQL reads both sides in one statement, so that they see the same sales. For what was
// sold and refunded, one side reads only payments, tenders and refunds, and the other only lines.
func (sc Scope) takingsSQL() string {
	var parts []string
	post := func(e entry, tender, kind, taxes string) {
		parts = append(parts, fmt.Sprintf(`
			SELECT to_char(%s, 'YYYY-MM-DD') AS day, c.id AS cinema_id, c.name AS cinema, %s AS currency, %s::text AS tender, %s::text AS kind, %s::jsonb AS taxes, %s
			FROM %s GROUP BY 1, 2, 4, 5, 6, 7`,
			e.day(), e.currency, tender, kind, taxes, e.sums.columns([]string{"gross", "refunded", "reversed", "exchanged", "tax", "lines"}), sc.rowsOf(e)))
	}
	paid := sale.only(`p.paid_amount > 0`).summing(sums{"gross": `p.paid_amount`})
	for _, e := range slices.Concat([]entry{paid}, otherMoney, reversals) {
		post(e, e.method(), `''`, `NULL`)
	}

	post(soldLines.summing(sums{"gross": `l.amount`, "tax": `l.tax`, "lines": `1`}), `''`, `l.kind`, `l.taxes`)
	post(refundedLines.summing(sums{"refunded": `back.amount`, "tax": `-back.tax`, "lines": `-1`}), `''`, `l.kind`, `back.taxes`)
	post(refund.only(`r.fee > 0`).summing(sums{"gross": `r.fee`}), `''`, `'refund_fee'`, `NULL`)
	for _, e := range []entry{boughtNothing, payout(`refunds r JOIN bookings b ON b.id = r.booking_id`, `p.assigned_to = 'return'`)} {
		post(e, `''`, `'bought_nothing'`, `NULL`)
	}
	for _, e := range reversals {
		post(e, `''`, `'reversal'`, `NULL`)
	}
	return strings.Join(parts, "\nUNION ALL")
}

// DailyTakings returns the days on which money moved, in order of Position, and their sum in each currency.
func DailyTakings(ctx context.Context, q db.Querier, sc Scope) (days []DayTakings, totals []TakingsSides, err error) {
	postings, err := read[posting](ctx, q, sc.takingsSQL(), sc.args())
	byPosition, totals := map[string]*DayTakings{}, []TakingsSides{}
	for _, p := range postings {
		if p.Gross == 0 && p.Refunded == 0 && p.Reversed == 0 && p.Exchanged == 0 {
			continue
		}
		blank := TakingsSides{Currency: p.Currency, Tenders: []TenderTakings{}, Lines: []LineTakings{}, Taxes: []TaxTakings{}}
		day := &DayTakings{p.Day, p.CinemaID, p.Cinema, blank}
		day = cmp.Or(byPosition[day.Position()], day)
		byPosition[day.Position()] = day
		day.add(p)
		place(&totals, blank, func(t TakingsSides) bool { return t.Currency == p.Currency }).add(p)
	}
	days = make([]DayTakings, 0, len(byPosition))
	for _, day := range byPosition {
		day.sort()
		days = append(days, *day)
	}
	for i := range totals {
		totals[i].sort()
	}
	slices.SortFunc(days, func(a, b DayTakings) int { return cmp.Compare(a.Position(), b.Position()) })
	slices.SortFunc(totals, func(a, b TakingsSides) int { return cmp.Compare(a.Currency, b.Currency) })
	return days, totals, err
}

func (s *TakingsSides) add(p posting) {
	amount := p.Gross - p.Refunded - p.Reversed
	if p.Kind == "" {
		t := place(&s.Tenders, TenderTakings{Tender: p.Tender}, func(t TenderTakings) bool { return t.Tender == p.Tender })
		// The old tickets of an exchange are refunded to the tender that the new ones are paid from.
		t.Taken += p.Gross + p.Exchanged
		t.Refunded += p.Refunded + p.Exchanged
		t.Reversed += p.Reversed
		t.Amount += amount
		s.TendersTotal += amount
		return
	}
	var names []string
	for _, share := range p.Taxes {
		names = append(names, rateName(share.Name, share.Percent))
		t := place(&s.Taxes, TaxTakings{Name: share.Name, Percent: share.Percent}, func(t TaxTakings) bool { return t.Name == share.Name && t.Percent == share.Percent })
		t.Taxable += amount - p.Tax
		t.Tax += share.Amount * p.Lines
	}
	rates := strings.Join(names, " + ")
	l := place(&s.Lines, LineTakings{Kind: p.Kind, Rates: rates}, func(l LineTakings) bool { return l.Kind == p.Kind && l.Rates == rates })
	l.Sold += p.Gross
	l.Refunded += p.Refunded
	l.Reversed += p.Reversed
	l.Amount += amount
	l.Tax += p.Tax
	s.LinesTotal += amount
	s.Tax += p.Tax
}

func (s *TakingsSides) sort() {
	slices.SortFunc(s.Tenders, func(a, b TenderTakings) int { return cmp.Compare(a.Tender, b.Tender) })
	slices.SortFunc(s.Lines, func(a, b LineTakings) int {
		return cmp.Or(cmp.Compare(slices.Index(lineKinds, a.Kind), slices.Index(lineKinds, b.Kind)), cmp.Compare(a.Rates, b.Rates))
	})
	slices.SortFunc(s.Taxes, func(a, b TaxTakings) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Percent.Parts(), b.Percent.Parts()))
	})
}

func rateName(name string, percent money.Percent) string { return name + " " + string(percent) + "%" }

// TakingsTable gives each side's amounts a column of their own, so that each can be summed.
func TakingsTable(name string, days []DayTakings) sheet.Table {
	table := sheet.Table{Name: name, Header: []string{
		"day", "cinema", "currency", "side", "item", "rates", "taken", "refunded", "reversed", "tenders", "lines", "line_tax", "taxable", "tax",
	}}
	for _, d := range days {
		m := func(amount int64) any { return sheet.Money{Amount: amount, Currency: d.Currency} }
		add := func(cells ...any) { table.Add(append([]any{dayCell(d.Day), d.Cinema, d.Currency}, cells...)...) }
		for _, t := range d.Tenders {
			add("tender", t.Tender, nil, m(t.Taken), m(t.Refunded), m(t.Reversed), m(t.Amount), nil, nil, nil, nil)
		}
		for _, l := range d.Lines {
			add("line", l.Kind, l.Rates, m(l.Sold), m(l.Refunded), m(l.Reversed), nil, m(l.Amount), m(l.Tax), nil, nil)
		}
		for _, t := range d.Taxes {
			add("tax", t.Name, rateName(t.Name, t.Percent), nil, nil, nil, nil, nil, nil, m(t.Taxable), m(t.Tax))
		}
	}
	return table
}
