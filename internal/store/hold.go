package store

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
)

// Check says what Hold would make of an order right now, taking no lock.
func (s *Store) Check(ctx context.Context, order booking.Order) (Offer, error) {
	return judge(ctx, s.pool, order, noLock)
}

// Hold decides a submitted order: it takes all its seats and fixes their price,
// or stores the refusal. Run again, it leaves that outcome alone. An order that
// nobody waits for any more stays undecided, for a retry to submit again.
func (s *Store) Hold(ctx context.Context, id string) error {
	var showID string
	err := s.transact(ctx, func(tx *transaction) error {
		orders, err := db.Column[booking.Order](ctx, tx, `
			SELECT request FROM booking_requests
			WHERE id = $1 AND request IS NOT NULL AND refusal IS NULL AND start_by > clock_timestamp() FOR UPDATE`, id)
		if len(orders) == 0 {
			return err
		}
		offer, err := judge(ctx, tx, orders[0], lockerOf(ctx, tx))
		if refusal, ok := errors.AsType[*problem.Error](err); ok {
			_, err = tx.Exec(ctx, `UPDATE booking_requests SET refusal = $2, request = request - 'address' WHERE id = $1`, id, refusal)
			return err
		}
		if err != nil {
			return err
		}
		showID = orders[0].ShowID
		return take(ctx, tx, orders[0], offer)
	})
	if err == nil && showID != "" {
		s.feed.Publish(feed.Show, showID)
	}
	return err
}

const lockCustomer = `SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE`

type locker func(sql string, args ...any) error

func noLock(string, ...any) error { return nil }

func lockerOf(ctx context.Context, tx pgx.Tx) locker {
	return func(lock string, args ...any) error {
		_, err := tx.Exec(ctx, lock, args...)
		return err
	}
}

// judge applies every rule of a hold and writes nothing. It never counts the
// order's own booking against it, so a retry does not lose to itself.
func judge(ctx context.Context, q db.Querier, order booking.Order, lock locker) (Offer, error) {
	if order.Card != nil {
		return judgeCard(ctx, q, order, lock)
	}
	if err := lockShows(order, lock); err != nil {
		return Offer{}, err
	}
	offer, err := price(ctx, q, order)
	if err != nil {
		return offer, err
	}
	if err := offer.show.requireOpen(); err != nil {
		return offer, err
	}
	order.MaxUnpaidSeats = offer.unpaidSeatsCap(order)
	if err := offer.Exchange.requireConsent(order, offer.Currency); err != nil {
		return offer, err
	}
	if order.Channel == booking.Online && !offer.isSettledExchange(order) {
		if err := checkUnpaidSeats(ctx, q, order, len(offer.Exchange.keptSeats()), lock); err != nil {
			return offer, err
		}
	}
	if err := checkAddress(ctx, q, order, offer, lock); err != nil {
		return offer, err
	}
	if offer.promoID != nil {
		if err := lock(lockPromo, offer.promoID); err != nil {
			return offer, err
		}
		if err := checkPromoUses(ctx, q, *offer.promoID, order.ID); err != nil {
			return offer, err
		}
	}
	if err := offer.Exchange.lockSeats(order.ShowID, offer.seats, lock); err != nil {
		return offer, err
	}
	if offer.show.Places > 0 {
		err = offer.pickPlaces(ctx, q, order, lock)
	} else {
		err = checkSeats(ctx, q, order, offer, lock)
	}
	if err == nil {
		err = offer.settle(ctx, q, order, lock)
	}
	return offer, err
}

// settle says how an offer is paid: by balances first, and the rest in whole coins if that is cash.
func (offer *Offer) settle(ctx context.Context, q db.Querier, order booking.Order, lock locker) error {
	if err := offer.drawBalances(ctx, q, order, lock); err != nil {
		return err
	}
	if err := checkPayCode(ctx, q, order); err != nil {
		return err
	}
	offer.roundCash(order)
	return offer.checkExpected(order)
}

// checkExpected refuses sums other than those that the buyer, or the provider, has agreed to.
func (offer *Offer) checkExpected(order booking.Order) error {
	if order.ExpectedTotal != nil && *order.ExpectedTotal != offer.Total {
		return problem.Conflict("price_changed", "The total is now %s, not %s.",
			money.Format(offer.Total, offer.Currency, "en"), money.Format(*order.ExpectedTotal, offer.Currency, "en")).With("total", offer.Total)
	}
	if order.ExpectedDue != nil && *order.ExpectedDue != offer.Due() {
		return problem.Conflict("insufficient_balance", "A balance has changed, so %s is now left to pay, not %s.",
			money.Format(offer.Due(), offer.Currency, "en"), money.Format(*order.ExpectedDue, offer.Currency, "en")).With("amount_due", offer.Due())
	}
	return nil
}

// checkUnpaidSeats doesn't count the seats that an exchange keeps, which are paid for.
func checkUnpaidSeats(ctx context.Context, q db.Querier, order booking.Order, kept int, lock locker) error {
	if err := lock(lockCustomer, order.CustomerID); err != nil {
		return err
	}
	var held int
	err := q.QueryRow(ctx, `
		SELECT coalesce(sum(cardinality(seats) - cardinality(kept_seats)), 0) FROM bookings
		WHERE customer_id = $1 AND id <> $2 AND status = 'held' AND expires_at > clock_timestamp()`, order.CustomerID, order.ID).Scan(&held)
	if err == nil && held+order.Size()-kept > order.MaxUnpaidSeats {
		return problem.Conflict("hold_limit", "You have %d unpaid seats and may hold %d. Pay for or cancel a booking first.",
			held, order.MaxUnpaidSeats)
	}
	return err
}

func checkSeats(ctx context.Context, q db.Querier, order booking.Order, offer Offer, lock locker) error {
	concerned := offer.seats
	if offer.show.NoOrphanSeats {
		concerned = nil
		// Two holds that are each fine could strand the seat between them, so they take turns.
		if err := lock(takeTurn, order.ShowID); err != nil {
			return err
		}
	}
	if err := lock(lockSeats, order.ShowID, offer.seats); err != nil {
		return err
	}
	unavailable, err := db.Column[string](ctx, q, `
		SELECT seat FROM show_seats WHERE show_id = $1 AND ($2::text[] IS NULL OR seat = ANY($2))
		AND NOT (`+seatIsFree+`) AND booking_id IS DISTINCT FROM $3`, order.ShowID, concerned, order.ID)
	if err != nil {
		return err
	}
	taken := make(map[string]bool, len(unavailable))
	for _, seat := range without(unavailable, offer.Exchange.leaves(order.ShowID)) {
		taken[seat] = true
	}
	var lost []string
	for _, seat := range offer.seats {
		if taken[seat] {
			lost = append(lost, seat)
		}
	}
	if lost != nil {
		return SeatsTaken(lost)
	}
	if offer.show.NoOrphanSeats && len(offer.Exchange.keptSeats()) < len(offer.seats) {
		return offer.layout.CheckOrphans(offer.seats, taken)
	}
	return nil
}

// SeatsTaken refuses a booking for the seats that others have.
func SeatsTaken(seats []string) *problem.Error {
	return problem.Conflict("seats_taken", "Already taken: %s.", strings.Join(seats, ", ")).WithSeats(seats...)
}

// take writes the booking. One with nothing due, or that comes with its seller's tender, is confirmed at once.
func take(ctx context.Context, tx *transaction, order booking.Order, offer Offer) error {
	b := locked{
		tx: tx, ID: order.ID, CinemaID: offer.CinemaID, ShowID: order.ShowID, Channel: order.Channel, Status: booking.Held,
		Seats: offer.seats, Total: offer.Total, Covered: offer.Tenders.Amount(), Currency: offer.Currency,
	}
	inPerson := order.Provider == payment.InPerson
	if inPerson || b.due() > 0 && order.Provider != "" {
		b.PaymentID = new(db.NewID())
	}
	if err := creditStaff(ctx, tx, order); err != nil {
		return err
	}
	if err := b.insert(ctx, order, offer); err != nil {
		return err
	}
	if err := b.link(ctx, order, offer.Exchange); err != nil {
		return err
	}
	if err := b.makeGroup(ctx, order, offer); err != nil {
		return err
	}
	if err := noteAddress(ctx, tx, order, offer); err != nil {
		return err
	}
	if err := b.lessKeptSeats().holdSeats(ctx); err != nil {
		return err
	}
	if err := b.addTenders(ctx, offer.Tenders); err != nil {
		return err
	}
	if err := b.noteMember(ctx, order, offer); err != nil {
		return err
	}
	switch {
	case inPerson:
		return b.sell(ctx, order.Terms.Method, offer.Description)
	case b.due() == 0:
		return b.confirm(ctx, b.Now)
	case b.PaymentID == nil:
		return nil
	}
	return b.addPayment(ctx, order.Provider, order.Terms, offer.Description)
}

// insert gives the booking the order's reference or, should another booking have that, a new one.
// Without a mail address of its own, it takes the one that a key gave for its customer.
func (b *locked) insert(ctx context.Context, order booking.Order, offer Offer) error {
	return b.tx.QueryRow(ctx, `
		WITH decided AS (UPDATE booking_requests SET request = NULL WHERE id = @id), charged AS (`+insertLines+`)
		INSERT INTO bookings (id, gift, reference, customer_id, seller_id, cinema_id, show_id, channel, status, seats, total, covered, currency,
		                      promo_code_id, refund_terms, replaces_id, email, phone, company, metadata, language, payment_id, created_at, expires_at, accepted_terms,
		                      member_id, spend_per_point, points_due)
		VALUES (@id, @gift, CASE WHEN EXISTS (SELECT FROM bookings WHERE reference = @reference) THEN @spare ELSE @reference END,
		        nullif(@customer, ''), nullif(@seller, ''), @cinema, nullif(@show, ''), @channel, 'held', @seats, @total, @covered, @currency,
		        @promo, @refund_terms, @replaces, coalesce(nullif(@email, ''), (SELECT contact_email FROM users WHERE id = @customer), ''),
		        @phone, nullif(@company::jsonb, '{}'), coalesce(@metadata, '{}'::jsonb), @language, @payment, statement_timestamp(), statement_timestamp() + @hold,
		        @sale_terms::jsonb || jsonb_build_object('accepted_at', statement_timestamp()), nullif(@member, ''), @spend_per_point::bigint, @spend_per_point > 0)
		RETURNING created_at, expires_at`, pgx.StrictNamedArgs{
		"id": b.ID, "reference": order.Reference, "spare": booking.NewReference(), "customer": order.CustomerID, "seller": order.SellerID,
		"cinema": b.CinemaID, "show": b.ShowID, "channel": b.Channel, "seats": b.Seats, "gift": giftOf(order),
		"replaces": offer.Exchange.replacesID(), "lines": offer.Lines, "total": b.Total, "covered": b.Covered, "currency": b.Currency,
		"promo": offer.promoID, "refund_terms": offer.show.RefundTerms, "email": order.Contact.Email, "phone": order.Contact.Phone,
		"company": order.Company, "metadata": order.Metadata, "language": order.Language, "payment": b.PaymentID, "hold": order.Hold, "sale_terms": order.SaleTerms,
		"member": order.MemberID, "spend_per_point": offer.show.SpendPerPoint,
	}).Scan(&b.Now, &b.ExpiresAt)
}
