package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/workflowservice/v1"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

// stampede has all buyers ask at once, each with a key and through the APIs in
// turn, and returns the winners. Losers must hear seats_taken, perhaps after a 503.
func (c *cinema) stampede(buyers int, seatsOf func(buyer int) []string, apis ...*stack.Process) (winners []order) {
	c.t.Helper()
	var (
		mu      sync.Mutex
		running sync.WaitGroup
		start   = make(chan struct{})
	)
	for n := range buyers {
		buyer := c.guest().At(apis[n%len(apis)].URL)
		running.Go(func() {
			<-start
			for deadline := time.Now().Add(waitLimit); ; time.Sleep(time.Second) {
				b, err := buyer.Book(c.t.Context(), "stampede", c.show.ID, seatsOf(n)...)
				refused, _ := errors.AsType[*stack.Refusal](err)
				switch {
				case err == nil:
					mu.Lock()
					defer mu.Unlock()
					winners = append(winners, order{b, buyer})
				case refused != nil && refused.Status == http.StatusServiceUnavailable && time.Now().Before(deadline):
					continue
				default:
					assert.ErrorContains(c.t, err, "seats_taken")
				}
				return
			}
		})
	}
	close(start)
	running.Wait()
	return winners
}

func (c *cinema) databasePool() *pgxpool.Pool {
	c.t.Helper()
	url, err := c.DatabaseURL(c.t.Context())
	require.NoError(c.t, err)
	pool, err := pgxpool.New(c.t.Context(), url)
	require.NoError(c.t, err)
	c.t.Cleanup(pool.Close)
	return pool
}

// workflowsStarted counts the show's booking workflows, once Temporal lists one for each order that was stored.
func (c *cinema) workflowsStarted() (count int64) {
	c.t.Helper()
	var orders int64
	require.NoError(c.t, c.databasePool().QueryRow(c.t.Context(), `
		SELECT count(*) FROM booking_requests r LEFT JOIN bookings b USING (id)
		WHERE coalesce(b.show_id, r.request->>'show_id') = $1`, c.show.ID).Scan(&orders))
	temporal := c.temporal()
	c.eventually(func(t *assert.CollectT) {
		listed, err := temporal.CountWorkflow(c.t.Context(), &workflowservice.CountWorkflowExecutionsRequest{Query: fmt.Sprintf("ShowId = '%s'", c.show.ID)})
		count = listed.GetCount()
		assert.NoError(t, err)
		assert.GreaterOrEqual(t, count, orders)
	})
	return count
}

func justF7(int) []string { return []string{"F7"} }

func TestFiveHundredRequestsForOneSeatStartOneWorkflow(t *testing.T) {
	t.Parallel()
	// The shared usher's holds are so short that one could lapse during the stampede.
	c := startOwnCinema(t, stack.Options{})
	require.Len(t, c.stampede(500, justF7, c.Ushers[0]), 1)
	require.EqualValues(t, 1, c.workflowsStarted())
}

func TestRefusalAtTheGateUsesUpNoKeyAndAnEndedBookingIsStillReplayed(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	ann, bob := c.guest(), c.guest()
	anns := c.bookAs(ann, "key", "F7")
	_, err := bob.Book(t.Context(), "key", c.show.ID, "f7", "F8")
	require.Equal(t, []string{"F7"}, refusal(t, err, 409).Seats)

	_, err = ann.Cancel(t.Context(), anns.ID)
	require.NoError(t, err)
	c.bookAs(bob, "key", "F7")

	replay, err := ann.Book(t.Context(), "key", c.show.ID, "F7")
	require.NoError(t, err)
	require.Equal(t, anns.ID, replay.ID)
	require.Equal(t, booking.Cancelled, replay.Status)
}

func TestOnlyTheAdmittedAndTheCounterBookAShowWithAWaitingRoom(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	show := "/v1/shows/" + c.show.ID
	require.NoError(t, c.Admin.Do(t.Context(), "PUT", show+"/waiting-room", stack.JSON{"admit_per_minute": 6000, "max_active": 1}, nil))
	ann, bob := c.guest(), c.guest()
	for _, buyer := range []stack.Client{ann, bob} {
		require.NoError(t, buyer.Do(t.Context(), "POST", show+"/queue", nil, nil))
	}
	_, err := bob.Book(t.Context(), "key", c.show.ID, "A1")
	require.Equal(t, "not_admitted", refusal(t, err, 403).Code)

	counterSale := stack.JSON{"show_id": c.show.ID, "seats": []string{"B1"}, "payment": stack.JSON{"provider": "counter"}}
	refusal(t, bob.Do(t.Context(), "POST", "/v1/bookings", counterSale, nil), 403)
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings", counterSale, nil))

	anns := c.bookAs(ann, "key", "F7")
	c.pay(anns)
	c.eventually(func(t *assert.CollectT) {
		_, err := bob.Book(c.t.Context(), "key", c.show.ID, "A1")
		assert.NoError(t, err, "her purchase makes room for him")
	})
	require.Equal(t, anns.ID, c.bookAs(ann, "key", "F7").ID, "a repeat needs no admission")
}
