package notify

import (
	"time"

	"github.com/usher/usher/internal/rules/booking"
)

const (
	passwordReset    = "password_reset"
	bookingConfirmed = "booking_confirmed"
	bookingRefunded  = "booking_refunded"
	seatsWithdrawn   = "seats_withdrawn"
)

// Message is one piece of news about a booking, in words and as facts.
type Message struct {
	ID        string         `json:"id"`
	Kind      string         `json:"kind" enum:"booking_confirmed,booking_expired,booking_refunded,show_cancelled,show_delayed,show_moved,seats_changed,seats_withdrawn,version_changed,seats_renumbered,seats_downgraded,time_zone_changed,tickets_resent,reservation_made,reservation_reminder,reservation_moved,reservation_cancelled"`
	Title     string         `json:"title" db:"-"`
	Text      string         `json:"text" db:"-"`
	Booking   MessageBooking `json:"booking"`
	Facts     MessageFacts   `json:"facts"`
	CreatedAt time.Time      `json:"created_at"`
}

// MessageBooking is the booking of a message, as it stands now.
type MessageBooking struct {
	ID        string    `json:"id"`
	Reference string    `json:"reference"`
	ShowID    string    `json:"show_id"`
	Movie     string    `json:"movie"`
	Cinema    string    `json:"cinema"`
	Screen    string    `json:"screen"`
	StartsAt  time.Time `json:"starts_at"`
	Seats     []string  `json:"seats"`
	Total     int64     `json:"total"`
	Currency  string    `json:"currency"`

	Reservation *booking.Reservation `json:"reservation,omitempty" doc:"While it is reserved and unpaid."`
}

// MessageFacts is what happened. Each kind has its own.
type MessageFacts struct {
	RefundID    string    `json:"refund_id,omitempty"`
	Amount      *int64    `json:"amount,omitempty" doc:"What was refunded."`
	ToBalances  int64     `json:"to_balances,omitempty" doc:"The part of the amount that went back to gift cards or points."`
	Currency    string    `json:"currency,omitempty" doc:"Of the amount."`
	Seats       []string  `json:"seats,omitempty" doc:"The seats whose tickets the refund voided."`
	Reason      string    `json:"reason,omitempty" doc:"A refund's reason, or the cinema's own words for cancelling."`
	OldStartsAt time.Time `json:"old_starts_at,omitzero"`
	NewStartsAt time.Time `json:"new_starts_at,omitzero"`
	OldScreen   string    `json:"old_screen,omitempty"`
	NewScreen   string    `json:"new_screen,omitempty"`
	OldSeats    []string  `json:"old_seats,omitempty" doc:"The seats that were left, in the order of new_seats."`
	NewSeats    []string  `json:"new_seats,omitempty"`
	OldVersion  string    `json:"old_version,omitempty" doc:"The format and the language."`
	NewVersion  string    `json:"new_version,omitempty"`
}

// message is a row of selectMessages. A password reset or an invitation has no booking.
type message struct {
	Message
	ReadAt *time.Time
	// UserID is empty for a sale at the counter, which has no customer to open it.
	UserID                 string
	Guest                  bool
	Email, Phone, Language string
	CinemaID, TimeZone     string
	// LiveSeats are those that still have a ticket.
	LiveSeats []string
	// PaidAgain says that the refund was announced before, and then failed.
	PaidAgain bool
	// PlayMoney says that it is about a booking of a demo or a rehearsal.
	PlayMoney bool
	// InvitationID is set for an invitation, whose user is its sender. Once withdrawn, it has no Email.
	InvitationID string
	// Ticketed is false for a hold that never got its tickets.
	Ticketed bool
	// AtCounter says that the money comes back in person, and ByHand that this refund went through no provider.
	AtCounter, ByHand bool
	// Seller names the API key that sold the booking and holds its money, and BySeller says that it paid this refund.
	Seller   string
	BySeller bool
	// Owed is what the cancellation of the show, or its move, gives back as money.
	Owed int64
	// Due is what a reservation's organiser has to pay.
	Due       int64
	GroupCode string
	// ToCards is what this refund, or else the cancellation of the show, has put back on gift cards.
	ToCards int64
	// ToNewCard says that this refund is goodwill on a gift card of its own.
	ToNewCard bool
	// HadGoodwill says that some of the booking's money has gone back while its tickets stayed.
	HadGoodwill bool
	// PointsBack is the number of points that this refund, or else the cancellation of the show, has given back.
	PointsBack int64
	// Gift is set for the purchase of a gift card.
	Gift *booking.Gift
	// Exchange is set for a booking that replaces tickets of another.
	Exchange *exchange
}

const selectMessages = `
	SELECT m.id, m.kind, b.gift, m.created_at, m.read_at, coalesce(u.id, '') AS user_id, u.email IS NULL AS guest,
		m.data || jsonb_build_object('seats', coalesce((SELECT seats FROM refunds WHERE id = r.part_of), r.seats), 'currency',
			CASE WHEN m.data ? 'amount' THEN coalesce(nullif(p.paid_currency, ''), b.currency) END) AS facts,
		jsonb_build_object('id', b.id, 'reference', b.reference, 'show_id', s.id, 'movie', coalesce(movies.title, '` + booking.GiftCardTitle + `'), 'cinema', c.name,
			'screen', screens.name, 'starts_at', coalesce(s.starts_at, b.created_at), 'seats', b.seats, 'total', b.total, 'currency', b.currency,
			'reservation', CASE WHEN b.usual_hold IS NOT NULL AND b.paid_at IS NULL THEN jsonb_build_object('organiser', b.organiser, 'pay_by', b.expires_at) END) AS booking,
		coalesce(b.group_code, '') AS group_code, coalesce(b.total - b.covered, 0) AS due,
		coalesce(CASE WHEN m.data ? 'invitation_id' THEN (SELECT email FROM invitations WHERE id = m.data->>'invitation_id')
			ELSE coalesce(nullif(b.email, ''), u.email) END, '') AS email,
		coalesce(m.data->>'invitation_id', '') AS invitation_id,
		coalesce(b.phone, '') AS phone, coalesce(b.language, m.data->>'language', '') AS language,
		coalesce(c.id, '') AS cinema_id, coalesce(c.time_zone, 'UTC') AS time_zone,
		b.id IS NOT NULL AND EXISTS (SELECT FROM installation WHERE mode = 'play') AS play_money,
		b.paid_at IS NOT NULL AS ticketed, r.by_hand IS TRUE AS by_hand, r.to_new_card IS TRUE AS to_new_card,
		EXISTS (SELECT FROM refunds WHERE booking_id = b.id AND reason = 'goodwill') AS had_goodwill,
		(b.channel = 'counter' AND (b.usual_hold IS NULL OR EXISTS (SELECT FROM payments WHERE id = coalesce(p.id, b.payment_id)
			AND provider = 'counter' AND terms->>'method' <> '` + booking.Transfer + `'))) IS TRUE AS at_counter,
		coalesce((SELECT name FROM api_keys JOIN users USING (id)
			WHERE id = (SELECT seller_id FROM bookings WHERE id = coalesce(r.booking_id, b.first_id, b.id))), '') AS seller,
		` + selectExchange + ` AS exchange,
		EXISTS (SELECT FROM events WHERE booking_id = r.booking_id AND type = 'refund.succeeded' AND data->>'id' = r.id AND source = 'api_key') AS by_seller,
		(SELECT coalesce(sum((part->'amount')::bigint), 0) FROM whole_refunds, jsonb_array_elements(parts) part
			WHERE booking_id = b.id AND reason IN ('show_cancelled', 'show_moved') AND part->>'to' = 'payment') AS owed,
		(SELECT coalesce(sum((part->'amount')::bigint), 0) FROM whole_refunds w, jsonb_array_elements(parts) part
			WHERE w.booking_id = b.id AND coalesce(w.id = r.id, w.reason = 'show_cancelled') AND part->>'to' = 'gift_card') AS to_cards,
		(SELECT coalesce(sum((part->'points')::bigint), 0) FROM whole_refunds w, jsonb_array_elements(parts) part
			WHERE w.booking_id = b.id AND coalesce(w.id = r.id, w.reason = 'show_cancelled') AND part->>'to' = 'points') AS points_back,
		ARRAY(SELECT seat FROM tickets WHERE booking_id = b.id AND status <> 'void'
			ORDER BY number) AS live_seats,
		EXISTS (SELECT FROM messages earlier WHERE earlier.booking_id = b.id AND earlier.data->>'refund_id' = r.id
			AND earlier.kind = m.kind AND earlier.created_at < m.created_at) AS paid_again
	FROM messages m
	LEFT JOIN bookings b ON b.id = m.booking_id
	LEFT JOIN users u ON u.id = coalesce(b.customer_id, m.user_id)
	LEFT JOIN shows s ON s.id = b.show_id
	LEFT JOIN movies ON movies.id = s.movie_id
	LEFT JOIN screens ON screens.id = s.screen_id
	LEFT JOIN cinemas c ON c.id = b.cinema_id
	LEFT JOIN refunds r ON r.id = m.data->>'refund_id'
	LEFT JOIN payments p ON p.id = r.payment_id`
