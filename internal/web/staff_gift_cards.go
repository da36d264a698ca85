package web

import (
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/store"
)

var cardKeepers = []auth.Role{auth.Operator, auth.Support}

func (d *desk) giftCards() {
	keep[page.List[store.GiftCard]](d, "Cards", "/v1/gift-cards?cinema_id=%s&q=%s&cursor=%s", d.Cinema.ID, d.Query("q"), d.Query("cursor"))
	if d.May(auth.Operator) {
		day := d.date("date", d.Today).Format(time.DateOnly)
		d.Page["Day"] = day
		keep[struct{ Items []report.CardLiability }](d, "Report", "/v1/reports/gift-cards?cinema_id=%s&date=%s", d.Cinema.ID, day)
	}
}

func (d *desk) giftCard() {
	card := keep[store.GiftCard](d, "Card", "/v1/gift-cards/%s", d.PathValue("id"))
	d.workAt(card.CinemaID)
	keep[page.List[store.CardEntry]](d, "Entries", "/v1/gift-cards/%s/entries?cursor=%s", card.ID, d.Query("cursor"))
}
