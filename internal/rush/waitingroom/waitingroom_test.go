package waitingroom

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const show = "premiere"

func admin(string) error { return nil }

// foyer is one process's view of a show with a room. Its customers are 1 to 100.
type foyer struct {
	*Rooms
	t *testing.T
}

func newFoyer(t *testing.T, perMinute, maxActive int) foyer {
	t.Parallel()
	f := foyer{New(t.Context(), pgtest.New(t), &feed.Feed{}), t}
	f.exec(`
		INSERT INTO users (id) SELECT generate_series(1, 100)::text;
		INSERT INTO cinemas (id, name, city, time_zone, currency) VALUES ('c', 'Rex', 'Paris', 'UTC', 'EUR');
		INSERT INTO screens (id, cinema_id, name, plan) VALUES ('s', 'c', 'One', '[]');
		INSERT INTO movies (id, title, runtime_minutes) VALUES ('m', 'Metropolis', 60);
		INSERT INTO shows (id, movie_id, screen_id, cinema_id, starts_at, ends_at, busy_until, base_price)
		VALUES ('premiere', 'm', 's', 'c', now() + '5h', now() + '6h', now() + '6h', 900)`)
	f.set(perMinute, maxActive)
	return f
}

func (f foyer) anotherProcess() foyer { return foyer{New(f.t.Context(), f.pool, &feed.Feed{}), f.t} }

func (f foyer) set(perMinute, maxActive int) WaitingRoom {
	room, err := f.Set(f.t.Context(), admin, show, RoomSettings{perMinute, maxActive, 600})
	require.NoError(f.t, err)
	return room
}

func (f foyer) exec(sql string) {
	f.t.Helper()
	_, err := f.pool.Exec(f.t.Context(), sql)
	require.NoError(f.t, err)
	f.feed.Publish(topic, show)
}

func (f foyer) join(customer int) QueuePlace {
	place, err := f.Join(f.t.Context(), show, fmt.Sprint(customer))
	assert.NoError(f.t, err)
	return place
}

func (f foyer) joinAll(from, to int) {
	for customer := from; customer <= to; customer++ {
		f.join(customer)
	}
}

func (f foyer) place(customer int) QueuePlace {
	place, err := f.Place(f.t.Context(), show, fmt.Sprint(customer))
	assert.NoError(f.t, err)
	return place
}

func (f foyer) admits(customer int) bool {
	admitted, err := f.Admits(f.t.Context(), show, fmt.Sprint(customer))
	require.NoError(f.t, err)
	return admitted
}

func TestLatecomersQueueInOrderAndKeepTheirPlace(t *testing.T) {
	f := newFoyer(t, 6000, 1)
	require.True(t, f.join(1).Admitted)
	f.joinAll(2, 4)
	require.EqualValues(t, 2, f.join(3).Position, "joining again changes nothing")
	require.Greater(t, f.place(4).ExpectedWaitSeconds, f.place(2).ExpectedWaitSeconds)

	restarted := f.anotherProcess()
	require.EqualValues(t, 3, restarted.place(4).Position)
	require.True(t, restarted.admits(1))
	require.False(t, restarted.admits(2))
	require.False(t, restarted.admits(99))
}

func TestThoseWhoComeBeforeSalesOpenAreShuffledAheadOfTheRest(t *testing.T) {
	f := newFoyer(t, 6000, 1)
	f.exec(`UPDATE shows SET sales_open_at = now() + '1h'`)
	f.joinAll(1, 30)
	early := f.place(1)
	require.Equal(t, Lobby, early.Status)
	require.Zero(t, early.Position)
	require.Greater(t, early.ExpectedWaitSeconds, 3500)

	f.exec(`UPDATE shows SET sales_open_at = now()`)
	require.EqualValues(t, 30, f.join(31).Position)
	var positions []int64
	other := f.anotherProcess()
	for customer := 1; customer <= 30; customer++ {
		positions = append(positions, f.place(customer).Position)
		require.Equal(t, f.place(customer).Position, other.place(customer).Position)
	}
	require.False(t, slices.IsSorted(positions))
	slices.Sort(positions)
	for i, position := range positions {
		require.EqualValues(t, i, position, "one is admitted, and the others have a position each")
	}
}

func TestAdmissionKeepsToTheRate(t *testing.T) {
	f := newFoyer(t, 1, 100)
	f.joinAll(1, 30)
	require.Equal(t, 1, f.set(1, 100).Active)

	f.exec(`UPDATE waiting_rooms SET admit_per_minute = 6, next_admission_at = now() - interval '1 day'`)
	require.True(t, f.admits(3))
	require.False(t, f.admits(4), "a quiet day saves up only ten seconds")
}

func TestSeveralProcessesTogetherKeepToMaxActive(t *testing.T) {
	f := newFoyer(t, 1_000_000, 5)
	processes := []foyer{f, f.anotherProcess(), f.anotherProcess()}
	var buyers sync.WaitGroup
	for customer := 1; customer <= 40; customer++ {
		for _, process := range processes {
			buyers.Go(func() { process.join(customer) })
		}
	}
	buyers.Wait()

	room := f.set(1_000_000, 5)
	require.Equal(t, 5, room.Active)
	require.EqualValues(t, 35, room.Waiting)
	positions := map[int64]bool{}
	for customer := 1; customer <= 40; customer++ {
		positions[f.place(customer).Position] = true
	}
	require.Len(t, positions, 36)
}

func TestLapseOrPurchaseMakesRoomForTheNext(t *testing.T) {
	f := newFoyer(t, 1_000_000, 1)
	f.joinAll(1, 3)

	f.exec(`UPDATE queue_places SET admitted_until = now() WHERE customer_id = '1'`)
	require.Equal(t, Ended, f.place(1).Status)
	require.True(t, f.admits(2))
	require.EqualValues(t, 2, f.anotherProcess().join(1).Position, "back of the queue")
	require.EqualValues(t, 2, f.place(1).Position)

	f.exec(`
		INSERT INTO bookings (id, reference, customer_id, cinema_id, show_id, channel, status, seats, total, currency, created_at, expires_at, paid_at, refund_terms)
		VALUES ('b', 'r', '2', (SELECT cinema_id FROM shows WHERE id = 'premiere'), 'premiere', 'online', 'confirmed', '{A1}', 0, 'EUR', now(), now(), now(), '{}')`)
	require.False(t, f.admits(2))
	require.True(t, f.admits(3))
}

func TestAQueueWaitsOutAPauseButNotTheEndOfSales(t *testing.T) {
	f := newFoyer(t, 6000, 5)
	f.exec(`UPDATE shows SET status = 'paused'`)
	require.EqualValues(t, 1, f.join(1).Position)

	for _, end := range []string{
		`UPDATE cinemas SET sales_close_minutes = 360`,
		`UPDATE cinemas SET sales_close_minutes = 0; UPDATE shows SET status = 'cancelled'`,
	} {
		f.exec(end)
		require.Equal(t, NoRoom, f.place(1))
		require.Equal(t, NoRoom, f.join(2))
		require.True(t, f.admits(2), "the box office has the reason to give")
	}
}

func TestAnAdmissionThatChangesHandsHasNotEnded(t *testing.T) {
	f := newFoyer(t, 6000, 1)
	require.True(t, f.join(1).Admitted)

	// Like a sign-in, this announces nothing.
	_, err := f.pool.Exec(t.Context(), `UPDATE queue_places SET customer_id = '2'`)
	require.NoError(t, err)

	place, err := f.placeSince(t.Context(), show, "2", time.Time{})
	require.NoError(t, err)
	require.Equal(t, Admitted, place.Status)
}

// joinBehindLock returns once a customer's join waits for the room's lock, which the transaction has.
func (f foyer) joinBehindLock(customerID string) (pgx.Tx, <-chan error) {
	ctx, joined := f.t.Context(), make(chan error, 1)
	tx, err := f.pool.Begin(ctx)
	require.NoError(f.t, err)
	f.t.Cleanup(func() { _ = tx.Rollback(context.WithoutCancel(ctx)) })
	_, err = tx.Exec(ctx, `SELECT FROM waiting_rooms FOR UPDATE`)
	require.NoError(f.t, err)
	go func() { joined <- f.issue(ctx, show, customerID) }()
	require.Eventually(f.t, func() bool {
		blocked, err := tx.Exec(ctx, `SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))`)
		return err == nil && blocked.RowsAffected() > 0
	}, time.Minute, 10*time.Millisecond)
	return tx, joined
}

func TestAJoinThatWaitedWhileSalesOpenedStartsNoSecondLobby(t *testing.T) {
	f := newFoyer(t, 6000, 1)
	f.exec(`UPDATE shows SET sales_open_at = now() + '1h'`)
	tx, joined := f.joinBehindLock("1")

	f.exec(`UPDATE shows SET sales_open_at = now()`)
	require.NoError(t, tx.Commit(t.Context()))

	require.NoError(t, <-joined)
	var issued, lobbyEnd int
	require.NoError(t, f.pool.QueryRow(t.Context(), `SELECT issued, lobby_end FROM waiting_rooms`).Scan(&issued, &lobbyEnd))
	require.Equal(t, []int{1, 0}, []int{issued, lobbyEnd})
}

func TestJoinsWaitTheirTurnWithoutAConnection(t *testing.T) {
	f := newFoyer(t, 6000, 1)
	f.joinBehindLock("1")
	before := f.pool.Stat().AcquireCount()
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()

	require.ErrorIs(t, f.issue(ctx, show, "2"), context.DeadlineExceeded)

	require.Equal(t, before, f.pool.Stat().AcquireCount())
}

func TestAskingForAPositionReadsOnlyMemory(t *testing.T) {
	f := newFoyer(t, 1, 1)
	f.joinAll(1, 10)
	before, began := f.pool.Stat().AcquireCount(), time.Now()
	for n := range 1000 {
		f.place(1 + n%10)
	}
	require.LessOrEqual(t, f.pool.Stat().AcquireCount()-before, 1+int64(time.Since(began)/maxAge))
}
