package workflows

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
)

func TestSupportReadsOfNoSeatsInAGiftCardsWorkflow(t *testing.T) {
	b := bookingSaga{Progress: booking.Progress{Status: booking.Held, Deadline: "noon"}}
	require.Contains(t, b.obstacle(), "Seats are held until ")
	b.BuysCard = true
	require.Contains(t, b.obstacle(), "The gift card can be paid for until ")
}
