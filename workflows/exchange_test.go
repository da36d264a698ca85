package workflows

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
)

func TestAnExchangeWakesTheBookingThatPaysItsDifferenceBack(t *testing.T) {
	s := newStory(t)
	old := s.Buy("A1", "A2")
	s.order = s.ExchangeFor(old, s.ShowID, "A2")

	require.Equal(t, booking.Confirmed, s.book().Status)
	require.Equal(t, []string{old.ID}, s.started)
}
