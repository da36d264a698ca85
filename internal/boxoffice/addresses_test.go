package boxoffice

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestAnOrderThatLostItsAddressRaceCanBeSentAgain(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	var order booking.Order
	var refusal error
	var last booking.Booking
	for _, row := range []string{"A", "B", "C", "D"} {
		order = c.Order(row+"1", row+"2", row+"3", row+"4", row+"5", row+"6", row+"7", row+"8", row+"9", row+"10")
		order.Address = "203.0.113.7"
		if refusal = c.Try(order); refusal == nil {
			last = c.Place(order)
		}
	}
	require.Error(t, refusal)

	err := (&Office{Store: c.Store}).outcome(t.Context(), order.ID, "fingerprint")
	require.Equal(t, booking.AddressHoldLimit, problem.Code(err))

	c.Pay(last)
	require.Equal(t, booking.Held, c.Place(order).Status)
}
