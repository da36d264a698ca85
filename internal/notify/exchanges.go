package notify

import (
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
)

// exchange is what a message knows of a booking that replaces tickets of another.
type exchange struct {
	Reference string   `json:"reference"`
	Seats     []string `json:"seats"`
	Value     int64    `json:"value"`
	// Refund is the difference that goes back, and Fee what was kept of it.
	Refund int64 `json:"refund"`
	Fee    int64 `json:"fee"`
	// AtCounter is the part of the money that the message tells of which comes back at the box office.
	AtCounter int64 `json:"at_counter"`
}

// selectExchange is for the message m of the booking b, with its refund r. Only a payment says where money comes
// back, since such a booking may have been paid partly online and partly at the counter.
const selectExchange = `CASE WHEN b.replaces_id IS NOT NULL THEN (
	SELECT jsonb_build_object('reference', old.reference, 'seats', e.seats, 'value', e.value, 'refund', back.amount, 'fee', back.fee, 'at_counter', (
		SELECT sum(part.amount) FROM refunds part JOIN payments paid ON paid.id = part.payment_id JOIN refunds head ON head.id = coalesce(part.part_of, part.id)
		WHERE part.id = ANY ((SELECT refunds_concerning(b.id))::text[]) AND paid.provider = 'counter' AND paid.terms->>'method' <> '` + booking.Transfer + `'
		AND CASE m.kind WHEN 'booking_confirmed' THEN head.id = e.refund_id AND part.status <> 'succeeded'
		                WHEN 'seats_withdrawn' THEN head.id = r.id
		                WHEN 'show_cancelled' THEN head.booking_id = b.id AND head.reason = 'show_cancelled' ELSE part.id = r.id END))
	FROM bookings old, exchanges e LEFT JOIN whole_refunds back ON back.id = e.refund_id WHERE e.booking_id = b.id AND old.id = b.replaces_id) END`

// wordExchange adds to data what an exchange changes of a message. It returns the section that words it, and a sentence to end on.
func (s *speaker) wordExchange(m message, texts string, data map[string]any) (_, ending string) {
	e := m.Exchange
	if e == nil {
		return texts, ""
	}
	format := func(amount int64) string { return money.Format(amount, m.Booking.Currency, s.language) }
	more := m.Booking.Total - e.Value
	data["OldReference"], data["OldSeats"], data["ToCollect"] = e.Reference, s.seats(e.Seats...), format(e.AtCounter)
	data["PaidMore"], data["GetsBack"], data["Difference"] = more > 0, e.Refund > 0, format(max(more, e.Refund))
	data["HasFee"], data["Fee"], data["AtCounter"] = e.Fee > 0, format(e.Fee), e.AtCounter > 0
	switch {
	case !m.Ticketed:
		if m.Facts.Reason == string(booking.SeatsReleased) {
			data["Reason"] = "" // It may be the old tickets that had gone.
		}
		return texts, s.say("exchange.undone", data)
	case m.Kind == bookingConfirmed && e.AtCounter > 0 && m.Seller == "":
		return "exchange." + texts, s.say("exchange.collect", data)
	case m.Kind == bookingConfirmed:
		return "exchange." + texts, ""
	case (m.Kind == "show_cancelled" || m.Kind == seatsWithdrawn) && e.AtCounter > 0 && e.AtCounter < m.Owed:
		data["AtCounter"], data["Owed"] = false, format(m.Owed-e.AtCounter)
		return texts, s.say("exchange.collect_more", data)
	}
	return texts, ""
}
