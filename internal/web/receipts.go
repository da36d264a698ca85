package web

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/books/receipt"
)

func (s *site) receiptPages() {
	s.page("/bookings/{id}/receipts", "receipts", loadReceipts)
	s.staffPage("/staff/receipts", "receipts", "receipts", []auth.Role{auth.Operator, auth.Support}, (*desk).receipts)
}

type receiptsPage struct {
	// Back is the booking's page for this visitor.
	Back       string
	All, Shown []receipt.Receipt
}

func loadReceipts(v *visit) (_ any, err error) {
	p := receiptsPage{Back: "/bookings/" + url.PathEscape(v.PathValue("id"))}
	p.All, err = readAll[receipt.Receipt](v, "/v1/bookings/%s/receipts", v.PathValue("id"))
	if errors.Is(err, errSignIn) || errors.Is(err, errNotFound) {
		// That page says how to get in, and opens a mail's link.
		return nil, redirect(p.Back)
	}
	if v.Query("from") == "staff" {
		p.Back = "/staff" + p.Back
	}
	p.Shown = p.All
	if i := slices.IndexFunc(p.All, func(r receipt.Receipt) bool { return r.Name() == v.Query("number") }); i >= 0 {
		p.Shown = p.All[i : i+1]
	}
	return p, err
}

// receipts lists a day's, or finds one by its number as that is printed.
func (d *desk) receipts() {
	d.workAt(d.Query("cinema"))
	day := d.date("date", d.Today)
	d.Page["Day"] = day
	typed := strings.TrimLeft(tidy.Key(d.Query("number")), "# 0")
	if typed == "" {
		keep[page.List[receipt.Receipt]](d, "Receipts", "/v1/receipts?cinema_id=%s&date=%s&cursor=%s", d.Cinema.ID, day.Format(time.DateOnly), d.Query("cursor"))
	} else if d.err == nil {
		number, series, _ := strings.Cut(typed, "-")
		found := keepAll[receipt.Receipt](d, "Found", "/v1/receipts?cinema_id=%s&number=%s", d.Cinema.ID, cmp.Or(number, "0"))
		if statusOf(d.err) == int(errNotFound) || len(found) > 0 && series != "" && !strings.EqualFold(series, found[0].Series) {
			d.Page["Found"], d.err = nil, nil
		}
	}
}

// paper words a receipt.
func (s speaker) paper(r receipt.Receipt) (receipt.Paper, error) {
	var seatErr error
	paper, err := r.Paper(s.texts, s.language, func(id string) string {
		name, err := s.seat(id)
		seatErr = cmp.Or(seatErr, err)
		return name
	})
	return paper, cmp.Or(err, seatErr)
}
