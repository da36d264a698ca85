package booking

import (
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/schedule"
)

// PartySeats is the most seats of an online booking where the cinema sets nothing else. More are a group.
const PartySeats = 10

// Transfer is the tender of a reservation that is paid into the cinema's bank account.
const Transfer = "transfer"

// Reservation is what a booking has if staff held it until a date.
type Reservation struct {
	Organiser string    `json:"organiser" doc:"Empty if none was named, and once the contact is erased."`
	PayBy     time.Time `json:"pay_by" doc:"The booking's expires_at, with the cinema's offset."`
}

// LastMoment is a deadline for people to read, to whom Saturday at 00:00 would promise Saturday.
func (r Reservation) LastMoment() time.Time {
	if before := r.PayBy.Add(-time.Second); before.Day() != r.PayBy.Day() {
		return before
	}
	return r.PayBy
}

// CheckSize refuses more tickets than a limit.
func (s Selection) CheckSize(limit int) error {
	if s.Size() <= limit {
		return nil
	}
	field := "seats"
	if len(s.Quantities) > 0 {
		field = "quantities"
	}
	return problem.Invalid("invalid_request", field, "A booking has 1 to %d tickets. The cinema's staff can book for a larger group.", limit)
}

// cleanReservation follows the cleaning of the contact and the payment.
func (r *Request) cleanReservation() error {
	r.PayBy, r.Organiser = tidy.Line(r.PayBy), tidy.Line(r.Organiser)
	switch {
	case r.PayBy == "" && r.Organiser != "":
		return problem.Invalid("invalid_request", "pay_by", "Only a reservation has an organiser. Say until when it is held.")
	case r.PayBy != "" && r.Payment.Provider == payment.InPerson && r.Payment.Method != "":
		return problem.Invalid("invalid_request", "payment.method", "A method at the counter says that the money is taken now. Send either that or pay_by.")
	}
	return nil
}

// ReservesWithCheckout reports whether a reservation names a provider or its method, and so begins with a checkout.
func (r Request) ReservesWithCheckout() bool {
	return r.PayBy != "" && r.Payment.Provider != payment.InPerson && r.Payment.Provider+r.Payment.Method != ""
}

// ReservedBy makes the order a reservation, which has no payment until someone chooses to pay.
func (o Order) ReservedBy(sellerID string) Order {
	o = o.HeldBy(sellerID)
	o.CustomerID, o.Address = Digest("organiser", o.ID), ""
	return o
}

// ParsePayBy reads a time, or a date in the zone of the show's start. A date counts in full, but the show's own ends as it starts.
func ParsePayBy(typed string, now, startsAt time.Time) (deadline time.Time, err error) {
	zone := startsAt.Location()
	if date, notDate := schedule.ParseDate("pay_by", typed); notDate == nil {
		deadline = schedule.DayStart(date.AddDate(0, 0, 1), zone)
		if deadline.After(startsAt) && !schedule.DayStart(date, zone).After(startsAt) {
			deadline = startsAt
		}
	} else if deadline, err = schedule.ParseInstant("pay_by", typed, zone); err != nil {
		return deadline, err
	}
	if !deadline.After(now) || deadline.After(startsAt) {
		return deadline, problem.Invalid("invalid_pay_by", "pay_by", "A reservation ends in the future, and no later than its show starts, at %s.", startsAt.Format("2006-01-02 15:04"))
	}
	return deadline, nil
}
