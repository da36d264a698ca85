package audit_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
)

func TestSeatThatWasTakenFromATimelyPayerIsFound(t *testing.T) {
	t.Parallel()
	e := newEvening(t)
	// The hold of 8 minutes ended a minute before its seat was taken.
	const word = `
		DELETE FROM notices;
		UPDATE bookings SET created_at = now() - interval '9 minutes', expires_at = now() - interval '1 minute', before_receipts = false WHERE id = :lapsed;
		UPDATE events SET at = now() WHERE type = 'seat.lapsed';
		INSERT INTO notices (source, event_id, booking_id, payment_id, claim, received_at)
		SELECT 'webhook', 'evt', id, payment_id, 'paid', expires_at - interval '1 second' FROM bookings WHERE id = :lapsed;`
	const takenAtOnce = `UPDATE events SET at = now() - interval '59 seconds' WHERE type = 'seat.lapsed';`
	lost := []string{"4 timely_payer_lost_seat lapsed E1"}
	for name, c := range map[string]struct {
		plant string
		want  []string
	}{
		"unread":                    {want: lost},
		"read afterwards":           {`UPDATE notices SET taken_at = now(), handled_at = now() + interval '1 second'`, lost},
		"in a worker's hands":       {takenAtOnce + `UPDATE notices SET taken_at = received_at`, lost},
		"perhaps still committing":  {plant: takenAtOnce},
		"read before":               {plant: `UPDATE notices SET taken_at = received_at, handled_at = now() - interval '1 second'`},
		"closed by hand":            {plant: `UPDATE notices SET handled_at = now() + interval '1 second'`},
		"late":                      {plant: `UPDATE notices SET received_at = received_at + interval '2 seconds'`},
		"no word of payment":        {plant: `UPDATE notices SET claim = 'closed'`},
		"unread for a further hold": {plant: `UPDATE bookings SET created_at = expires_at - interval '30 seconds' WHERE id = :lapsed`},
		"under version 1":           {plant: `UPDATE bookings SET before_receipts = true WHERE id = :lapsed`},
	} {
		e.plant(word + c.plant)
		found, report := e.audit(nil)
		require.Equal(t, c.want, found, "%s\n%s", name, report)
	}
}

func TestRefundOfAReversedPaymentIsFound(t *testing.T) {
	t.Parallel()
	e := newEvening(t)
	e.Reverse(e.partly, payment.Reversal{Ref: "dp_1", Kind: "dispute", Amount: 100, Outcome: payment.Contested})
	found, _ := e.audit(nil)
	require.Empty(t, found, "the refund came first")

	const disputedFirst = `
		UPDATE reversals SET taken_at = now() - interval '1 hour', outcome = 'contested', returned_at = NULL;
		UPDATE refunds SET approved_at = NULL, by_hand = false;`
	for plant, want := range map[string][]string{
		``:                                       {"3 reversed_payment_refunded partly"},
		`UPDATE refunds SET approved_at = now()`: nil,
		`UPDATE refunds SET by_hand = true WHERE booking_id = :partly`: nil,
		`UPDATE reversals SET outcome = 'won', returned_at = now()`:    nil,
	} {
		e.plant(disputedFirst + plant)
		found, report := e.audit(nil)
		require.Equal(t, want, found, "%s\n%s", plant, report)
	}
}
