package store

import (
	"cmp"
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

// buysCard reports whether the booking is the purchase of a gift card.
func (b *locked) buysCard() bool { return b.ShowID == "" }

// judgeCard is judge for the purchase of a gift card. The cinema's lock takes the place of the show's.
func judgeCard(ctx context.Context, q db.Querier, order booking.Order, lock locker) (Offer, error) {
	if err := lock(`SELECT FROM cinemas WHERE id = $1 FOR SHARE`, order.Card.CinemaID); err != nil {
		return Offer{}, err
	}
	offer, err := priceCard(ctx, q, order)
	if err != nil {
		return offer, err
	}
	if order.Channel == booking.Online {
		if err := checkUnpaidCards(ctx, q, order, lock); err != nil {
			return offer, err
		}
	}
	if err := checkCardsOfAddress(ctx, q, order, lock); err != nil {
		return offer, err
	}
	err = offer.settle(ctx, q, order, lock)
	return offer, err
}

// priceCard gives the one line. A card bears no tax, fee or discount: what it buys later does.
func priceCard(ctx context.Context, q db.Querier, order booking.Order) (Offer, error) {
	cinema, err := db.One[struct {
		booking.CardPrices
		Name, Currency        string
		SmallestCoin          bill.Coin
		Retired, AwaitsResume bool
	}](ctx, q, "cinema", `
		SELECT gift_card_amounts AS amounts, gift_card_least AS least, gift_card_most AS most, name, currency, smallest_coin,
		       retired_at IS NOT NULL AS retired, awaits_resume()
		FROM cinemas WHERE id = $1`, order.Card.CinemaID)
	if err != nil {
		return Offer{}, err
	}
	amount := order.Card.Gift.Amount
	offer := Offer{Currency: cinema.Currency, CinemaID: order.Card.CinemaID, Description: booking.DescribeGiftCard(cinema.Name), seats: []string{}, coin: cinema.SmallestCoin}
	offer.Total, offer.Lines = amount, bill.Lines{}.With(bill.Line{Kind: bill.GiftCard, Price: amount, Amount: amount})
	switch {
	case cinema.AwaitsResume:
		return offer, ErrRestored
	case cinema.Retired:
		cinema.CardPrices = booking.CardPrices{}
	case order.Provider == payment.InPerson && order.Terms.Method == booking.Complimentary:
		return offer, problem.Invalid("unknown_payment_method", "payment.method", "A gift card is paid for with cash or card. To give one away, issue it with a reason.")
	}
	return offer, cinema.Admit(amount, cinema.Currency)
}

func checkUnpaidCards(ctx context.Context, q db.Querier, order booking.Order, lock locker) error {
	if err := lock(lockCustomer, order.CustomerID); err != nil {
		return err
	}
	var unpaid int
	err := q.QueryRow(ctx, `
		SELECT count(*) FROM bookings WHERE customer_id = $1 AND id <> $2 AND show_id IS NULL AND status = 'held' AND expires_at > clock_timestamp()`,
		order.CustomerID, order.ID).Scan(&unpaid)
	if err != nil || unpaid < booking.MaxUnpaidCards {
		return err
	}
	return aboutCards(problem.Conflict("hold_limit", "You have %d unpaid gift cards. Pay for or cancel one first.", unpaid))
}

// checkCardsOfAddress counts purchases as the holds of a show with no id, at all cinemas together.
func checkCardsOfAddress(ctx context.Context, q db.Querier, order booking.Order, lock locker) error {
	if order.Address == "" {
		return nil
	}
	if err := lock(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, " "+order.Address); err != nil {
		return err
	}
	var live, recent int
	var wait time.Duration
	err := q.QueryRow(ctx, `
		SELECT count(*) FILTER (WHERE live), count(*),
		       coalesce(CASE WHEN count(*) >= $3 THEN min(counts_until) ELSE min(expires_at) FILTER (WHERE live) END - statement_timestamp(), '0')
		FROM counted_holds WHERE show_id = '' AND address = $1 AND booking_id <> $2`, order.Address, order.ID, 2*booking.AddressCards).Scan(&live, &recent, &wait)
	if err != nil || live < booking.AddressCards && recent < 2*booking.AddressCards {
		return err
	}
	return aboutCards(problem.Throttled(max(wait, time.Second), booking.AddressHoldLimit,
		"Too many gift cards were ordered from your address and not paid for. Try again later."))
}

// aboutCards names the purchase's input, by which pages tell a limit on cards from one on seats.
func aboutCards(refusal *problem.Error) error {
	refusal.Field = "amount"
	return refusal
}

// giftOf is what bookings.gift holds.
func giftOf(order booking.Order) *booking.Gift {
	if order.Card == nil {
		return nil
	}
	return &order.Card.Gift
}

// openBoughtCard gives a purchase that has just been confirmed its card.
func (b *locked) openBoughtCard(ctx context.Context) error {
	if !b.buysCard() {
		return nil
	}
	card := NewCard{CinemaID: b.CinemaID, Kind: CardSold, BookingID: b.ID}
	if err := b.tx.QueryRow(ctx, `SELECT amount FROM lines WHERE booking_id = $1 AND kind = 'gift_card'`, b.ID).Scan(&card.Amount); err != nil {
		return err
	}
	if _, err := OpenCard(ctx, b.tx, card); err != nil {
		return err
	}
	return tellRecipient(ctx, b.tx, b.ID)
}

// GiftMessage is the kind of the message that takes a gift card to its recipient. It is in no inbox.
const GiftMessage = "gift_card_given"

func tellRecipient(ctx context.Context, q db.Querier, bookingID string) error {
	_, err := q.Exec(ctx, `INSERT INTO messages (kind, booking_id) SELECT $2, id FROM bookings WHERE id = $1 AND gift ? 'recipient_email'`, bookingID, GiftMessage)
	return err
}

// lockSoldCard locks the card of a purchase together with those that paid for it, so that all go in order.
func lockSoldCard(ctx context.Context, q db.Querier, bookingID string) (booking.SoldCard, error) {
	_, err := q.Exec(ctx, `SELECT FROM accounts WHERE id = ANY (ARRAY(SELECT account_id FROM entries WHERE booking_id = $1)) ORDER BY id FOR NO KEY UPDATE`, bookingID)
	if err != nil {
		return booking.SoldCard{}, err
	}
	return db.One[booking.SoldCard](ctx, q, "gift_card", `
		SELECT id, amount, balance, reserved(id, '', clock_timestamp()), expires_at, frozen, (expires_at <= clock_timestamp()) IS TRUE AS expired, replaced
		FROM sold_cards WHERE booking_id = $1`, bookingID)
}

// requireCard refuses a purchase that has no card yet, or none any more.
func (b *locked) requireCard() error {
	if b.PaidAt == nil {
		return problem.Conflict("not_paid", "The gift card has not been paid for.")
	} else if b.Status != booking.Confirmed {
		return problem.Conflict("already_refunded", "The gift card has been refunded already.")
	}
	return nil
}

// quoteCardRefund is quoteRefund for a purchase. The card stays locked, so nothing can reserve it before it is emptied.
func (b *locked) quoteCardRefund(ctx context.Context, request RefundRequest) (none booking.RefundQuote, err error) {
	if err := cmp.Or(b.requireCard(), requireResumed(ctx, b.tx)); err != nil {
		return none, err
	}
	if len(request.Seats) > 0 {
		return none, problem.Invalid("unknown_seat", "seats", "The purchase of a gift card has no seats.")
	}
	// A cashier needs no code for this, so later on they could turn any customer's card into cash.
	if b.Channel == booking.Counter && request.Reason != booking.ByStaff && b.Now.Sub(*b.PaidAt) > booking.SellerCodeWindow {
		return none, problem.Conflict("gift_card_handed_out", "The sale is too long ago to take back at the counter. Only the cinema's support can refund it.")
	}
	card, err := lockSoldCard(ctx, b.tx, b.ID)
	if err != nil {
		return none, err
	}
	if err := card.MayGoBack(request.Reason); err != nil {
		return none, err
	}
	lines, err := linesLeft(ctx, b.tx, b.ID)
	lines = lines.Of(bill.GiftCard)
	return booking.RefundQuote{Refundable: true, Seats: []string{}, Amount: lines.Amount(), Lines: lines}, err
}

// withdrawCard empties the card of a purchase whose refund has been granted.
func (b *locked) withdrawCard(ctx context.Context, refundID string) error {
	if !b.buysCard() {
		return nil
	}
	card, err := lockSoldCard(ctx, b.tx, b.ID)
	if err != nil {
		return err
	}
	return post(ctx, b.tx, entry{AccountID: card.ID, Kind: CardWithdrawn, Units: -card.Amount, BookingID: b.ID, RefundID: refundID})
}
