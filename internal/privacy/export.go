// Package privacy gathers what usher knows of a customer, for them to download. It only reads:
// each table is erased by the package that writes it.
package privacy

import (
	"context"
	"math"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/wording"
	"github.com/usher/usher/internal/books/receipt"
	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// PersonalData is a customer's download.
type PersonalData struct {
	ExportedAt    time.Time             `json:"exported_at"`
	Customer      auth.User             `json:"customer"`
	CustomerSince time.Time             `json:"customer_since"`
	Bookings      []booking.Booking     `json:"bookings" nullable:"false" doc:"Oldest first. With a verified address, also those made under it as a guest."`
	Receipts      []receipt.Receipt     `json:"receipts" nullable:"false" doc:"Those of the bookings. They stay in the books when the rest is erased."`
	Messages      []notify.InboxMessage `json:"messages" nullable:"false"`
	Membership    store.Membership      `json:"membership"`
	Identifiers   []Identifier          `json:"identifiers" nullable:"false"`
}

// Identifier is something that points to the customer, and that their booking doesn't show.
type Identifier struct {
	BookingID string `json:"booking_id"`
	Kind      string `json:"kind" enum:"payer,network_address" doc:"A payer is the provider's id for the customer."`
	Value     string `json:"value"`
}

// Export reads a customer's data, with the messages worded for an Accept-Language header.
func Export(ctx context.Context, q db.Querier, bookings *store.Store, texts *wording.Catalog, me auth.User, accept string) (PersonalData, error) {
	data := PersonalData{ExportedAt: time.Now().UTC(), Customer: me}
	if err := q.QueryRow(ctx, `SELECT created_at FROM users WHERE id = $1`, me.ID).Scan(&data.CustomerSince); err != nil {
		return data, err
	}
	data.CustomerSince = data.CustomerSince.UTC()
	ids, err := store.PersonalBookings(ctx, q, me.ID)
	if err != nil {
		return data, err
	}
	if data.Bookings, err = bookings.Bookings(ctx, ids); err != nil {
		return data, err
	}
	if data.Receipts, err = receipt.OfBookings(ctx, q, ids...); err != nil {
		return data, err
	}
	inbox, err := notify.ReadInbox(ctx, q, texts, store.Reader{CustomerID: me.ID}, accept, false, page.Request{Limit: math.MaxInt32 - 1})
	if err != nil {
		return data, err
	}
	data.Messages = inbox.Items
	if data.Membership, err = bookings.Membership(ctx, me.ID, nil, page.Request{Limit: math.MaxInt32 - 1}); err != nil {
		return data, err
	}
	data.Identifiers, err = db.All[Identifier](ctx, q, `
		SELECT booking_id, kind, value
		FROM payments, LATERAL (VALUES ('payer', terms->>'payer'), ('network_address', terms->>'payer_ip')) AS kept (kind, value)
		WHERE booking_id = ANY ($1) AND value IS NOT NULL
		UNION SELECT booking_id, 'network_address', address FROM hold_addresses WHERE booking_id = ANY ($1) ORDER BY 1, 2, 3`, ids)
	return data, err
}
