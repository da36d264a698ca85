// Package receipt reads the receipts that the store issues, and lays them out for a page or a mail.
package receipt

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/schedule"
)

// Receipt is a sale or a refund as it was stated then. Its sums are positive for both.
type Receipt struct {
	Number         int64           `json:"number" doc:"From 1 and without gaps, over its cinema's sales and refunds."`
	Series         string          `json:"series,omitempty" doc:"Only from a restored database, which uses the numbers that it has lost again. It is printed after the number."`
	Kind           string          `json:"kind" enum:"sale,refund"`
	IssuedAt       time.Time       `json:"issued_at"`
	DatedAt        time.Time       `json:"dated_at" doc:"When the sale was paid, or the refund granted. The takings count it then."`
	BookingID      string          `json:"booking_id"`
	Reference      string          `json:"reference"`
	RefundID       string          `json:"refund_id,omitempty"`
	SaleNumber     int64           `json:"sale_number,omitempty" doc:"For a refund, the number of the sale's receipt, if that has one."`
	SaleSeries     string          `json:"sale_series,omitempty"`
	CinemaID       string          `json:"cinema_id"`
	Cinema         string          `json:"cinema"`
	TimeZone       string          `json:"time_zone"`
	Seller         bill.Party      `json:"seller"`
	Company        *bill.Party     `json:"company,omitempty" doc:"The buyer, if the booking named one."`
	Show           *ReceiptShow    `json:"show,omitempty" doc:"The purchase of a gift card has none."`
	Lines          bill.Lines      `json:"lines" doc:"What was sold, or given back. Their amounts, less refund_fee, add up to the total."`
	RefundFee      int64           `json:"refund_fee,omitempty" doc:"Taken off a refund. It bears no tax."`
	BookingFeeKept int64           `json:"booking_fee_kept,omitempty" doc:"The booking fees of a refund's tickets that stay sold. They are not among its lines."`
	Goodwill       bool            `json:"goodwill,omitempty" doc:"The refund left the tickets valid."`
	Total          int64           `json:"total"`
	Tax            int64           `json:"tax"`
	Taxes          []bill.RateSum  `json:"taxes" doc:"That tax, by rate."`
	Tenders        []ReceiptTender `json:"tenders" doc:"How the total was paid, or where it goes back to."`
	Currency       string          `json:"currency"`
	PlayMoney      bool            `json:"play_money,omitempty" doc:"Nothing was charged."`
}

// ReceiptShow is the show that a receipt's tickets were for.
type ReceiptShow struct {
	Movie    string    `json:"movie"`
	Screen   string    `json:"screen"`
	StartsAt time.Time `json:"starts_at"`
}

// ReceiptTender is one part of a receipt's total.
type ReceiptTender struct {
	Tender string `json:"tender" enum:"online,cash,card,transfer,gift_card,points,exchange" doc:"online is through a payment provider, and exchange the value of exchanged tickets."`
	Amount int64  `json:"amount"`
	Points int64  `json:"points,omitempty"`
}

// OfBookings reads the receipts of some bookings, oldest first.
func OfBookings(ctx context.Context, q db.Querier, ids ...string) ([]Receipt, error) {
	return read(ctx, q, `booking_id = ANY ($1) ORDER BY issued_at, number`, ids)
}

// OfSale reads the receipt of a booking's sale, after that of the tickets which were exchanged for it.
func OfSale(ctx context.Context, q db.Querier, bookingID string) ([]Receipt, error) {
	return read(ctx, q, `booking_id = $1 AND refund_id IS NULL OR refund_id = (SELECT refund_id FROM exchanges WHERE booking_id = $1) ORDER BY number`, bookingID)
}

// OfRefund reads the receipt of a refund, which may be named by one of its parts. Money that bought nothing has none.
func OfRefund(ctx context.Context, q db.Querier, refundID string) ([]Receipt, error) {
	return read(ctx, q, `refund_id = (SELECT coalesce(part_of, id) FROM refunds WHERE id = $1)`, refundID)
}

// Filter picks receipts. It names a booking or a cinema, and its other fields may be zero.
type Filter struct {
	BookingID, CinemaID string
	// Day is a business day of the cinema, as the takings have it.
	Day    time.Time
	Number int64
}

// List reads receipts in the order of their numbers.
func List(ctx context.Context, q db.Querier, f Filter, paging page.Request) (page.List[Receipt], error) {
	var after int64
	if err := paging.After(&after); err != nil {
		return page.List[Receipt]{}, err
	}
	where, args := `cinema_id = $3`, []any{after, paging.Limit + 1, f.CinemaID}
	switch {
	case f.BookingID != "":
		where, args[2] = `booking_id = $3`, f.BookingID
	case f.Number != 0:
		where, args = where+` AND number = $4`, append(args, f.Number)
	case !f.Day.IsZero():
		start := func(day string) string {
			return `(SELECT (` + day + ` + make_interval(hours => day_starts_hour)) AT TIME ZONE time_zone FROM cinemas WHERE id = $3)`
		}
		where, args = where+` AND dated_at >= `+start(`$4::date`)+` AND dated_at < `+start(`$4::date + 1`), append(args, f.Day)
	}
	found, err := read(ctx, q, where+` AND number > $1 ORDER BY number LIMIT $2`, args...)
	return page.Of(paging, found, func(r Receipt) []any { return []any{r.Number} }), err
}

func read(ctx context.Context, q db.Querier, where string, args ...any) ([]Receipt, error) {
	found, err := db.Column[Receipt](ctx, q, `
		SELECT content || (to_jsonb(r) - 'content') || jsonb_build_object('kind', CASE WHEN refund_id IS NULL THEN 'sale' ELSE 'refund' END)
		FROM receipts r WHERE `+where, args...)
	for i := range found {
		r := &found[i]
		zone, err := schedule.Zone(r.TimeZone)
		if err != nil {
			return nil, err
		}
		r.IssuedAt, r.DatedAt, r.Taxes = r.IssuedAt.In(zone), r.DatedAt.In(zone), r.Lines.ByRate()
		if r.Show != nil {
			r.Show.StartsAt = r.Show.StartsAt.In(zone)
		}
	}
	return found, err
}
