package web

import (
	"cmp"
	"slices"

	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/pricing"
)

func (d *desk) prices() {
	keepAll[programme.PromoCode](d, "Codes", "/v1/cinemas/%s/promo-codes?include_retired=true", d.Cinema.ID)
	batches := keepAll[programme.CodeBatch](d, "Batches", "/v1/cinemas/%s/code-batches?include_retired=true", d.Cinema.ID)
	campaigns := keepAll[programme.Campaign](d, "Campaigns", "/v1/cinemas/%s/campaigns?include_retired=true", d.Cinema.ID)
	rules, sold := slices.Clone(d.Cinema.PriceRules), map[string]report.CampaignRow{}
	for _, campaign := range campaigns {
		rules = append(rules, pricing.Rule{Conditions: campaign.Conditions})
	}
	if len(batches)+len(campaigns) > 0 {
		for _, row := range keepAll[report.CampaignRow](d, "Report", "/v1/reports/campaigns?cinema_id=%s", d.Cinema.ID) {
			sold[row.ID] = row
		}
	}
	d.Page["Sold"] = sold
	keep[struct{ Items []report.PointsLiability }](d, "Points", "/v1/reports/points?cinema_id=%s", d.Cinema.ID)
	d.offerConditions(pricing.OwnPrices{PriceRules: rules})
}

// subject is a movie or a screen that a price rule can be for.
type subject struct{ ID, Name string }

// conditions are the values that a form of price rules offers.
type conditions struct {
	Categories, TicketTypes []string
	Movies, Screens         []subject
	// Names has each movie and screen by its id.
	Names map[string]string
}

// offerConditions also offers whatever the rules name now. Saving would otherwise drop it, and so widen its rule.
func (d *desk) offerConditions(prices pricing.OwnPrices) {
	c := conditions{TicketTypes: slices.Clone(d.Cinema.TicketTypes), Names: map[string]string{}}
	var movies, screens []string
	for _, movie := range keepAll[programme.ListedMovie](d, "AllMovies", "/v1/movies?sort=title&include_retired=true") {
		if c.Names[movie.ID] = movie.Title; !movie.Retired {
			movies = append(movies, movie.ID)
		}
	}
	for _, screen := range keepAll[programme.ScreenSummary](d, "AllScreens", "/v1/cinemas/%s/screens?include_retired=true", d.Cinema.ID) {
		if c.Names[screen.ID] = screen.Name; screen.Retired {
			continue
		}
		screens = append(screens, screen.ID)
		for _, category := range keep[programme.Screen](d, "Plan", "/v1/screens/%s", screen.ID).Categories {
			c.Categories = withNew(c.Categories, category.Name)
		}
	}
	c.TicketTypes = withNew(c.TicketTypes, prices.TicketTypes...)
	for _, rule := range prices.PriceRules {
		c.Categories, c.TicketTypes = withNew(c.Categories, rule.Categories...), withNew(c.TicketTypes, rule.TicketTypes...)
		movies, screens = withNew(movies, rule.MovieIDs...), withNew(screens, rule.ScreenIDs...)
	}
	slices.Sort(c.Categories)
	c.Movies, c.Screens = c.subjects(movies), c.subjects(screens)
	d.Page["Conditions"] = c
}

func (c conditions) subjects(ids []string) []subject {
	subjects := make([]subject, len(ids))
	for i, id := range ids {
		subjects[i] = subject{id, cmp.Or(c.Names[id], id)}
	}
	return subjects
}

func withNew(list []string, values ...string) []string {
	for _, value := range values {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}

// Plus is the sign that an increase is written with.
func (*desk) Plus(change int64) string {
	if change < 0 {
		return ""
	}
	return "+"
}
