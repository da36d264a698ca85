package audit_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestOnlyGoodwillGoesToACardThatDidNotPay(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	require.NoError(t, c.Store.GiveGoodwill(t.Context(), store.GoodwillRequest{ID: "given", BookingID: c.Buy("A1").ID, Amount: 500, AsCard: true}))
	c.Exec(`UPDATE refunds SET to_new_card = false`)

	report, err := audit.Run(t.Context(), c.Pool, nil)

	require.NoError(t, err)
	require.Len(t, report.Breaches, 1)
	require.Equal(t, "refund_went_to_another_account", report.Breaches[0].Check)
}
