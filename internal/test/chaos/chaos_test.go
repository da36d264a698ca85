package chaos

import (
	"context"
	"flag"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"

	"github.com/usher/usher/internal/test/stack"
)

var (
	seed     = flag.Uint64("seed", 1, "decides what each customer does, and the order of the faults")
	bookings = flag.Int("bookings", 100, "how many bookings customers must get")
	kills    = flag.Int("kills", 0, "how many processes to kill; by default each one once")
	settleIn = flag.Duration("settle", waitLimit, "how long everything may take to settle once the faults have stopped")
)

const (
	hold = 5 * time.Second
	// waitLimit is how long the run may go without getting nearer its end. It
	// outlasts the timeout of an activity whose worker was killed.
	waitLimit = 3 * time.Minute
)

// cinema is the system under test, and all that its users have seen of it.
type cinema struct {
	*stack.Stack
	t        *testing.T
	id       string
	apis     []string
	pool     *pgxpool.Pool
	temporal client.Client
	network  *network
	victims  []victim
	shows    shows
	cashiers chan stack.Client
	// underway counts, for each of the stories, those who took it because it was lacking.
	underway []atomic.Int32
	allTold  atomic.Bool
	seen     witness
	ledger   ledger
	tally    tally
}

func (c *cinema) prove() {
	began := time.Now()
	c.t.Logf("seed %d", *seed)
	defer func() { c.t.Log(c.summary(began)) }()
	defer c.tellSurprises()
	c.storm()
	calm := time.Now()
	c.settle()
	c.t.Logf("settled %s after the last customer had left", time.Since(calm).Round(time.Second))
	c.judge()
}

// storm returns when enough has happened, the faults have stopped and the last customer has left.
func (c *cinema) storm() {
	// Customers finish what they have begun, unless the test has failed.
	visiting, abandon := context.WithCancel(c.t.Context())
	raging, stop := context.WithCancel(visiting)
	var faults, customers sync.WaitGroup
	defer func() { abandon(); faults.Wait(); customers.Wait() }()
	defer stop()

	c.furnish(visiting)
	customers.Go(func() { c.admitCustomers(raging, visiting) })
	faults.Go(func() { c.spoilProvider(raging, visiting, dice("provider", 0)) })
	faults.Go(func() { c.meddleWithWorkflows(raging, dice("support", 0)) })
	faults.Go(func() { c.cancelShows(raging, dice("manager", 0)) })
	c.killProcesses(dice("kills", 0))
	c.awaitBookings(*bookings)
	c.t.Logf("lacking after %d bookings: %q", c.tally.get(booked), c.tooLittle())
	audits := time.Tick(3 * time.Second)
	assert.Empty(c.t, await(waitLimit, func() []string {
		select {
		case <-audits:
			c.audit("after the last kill")
		default:
		}
		return c.tooLittle()
	}), "the run did too little to mean anything")

	stop()
	c.network.mend()
	defer time.AfterFunc(waitLimit, func() {
		c.t.Error("customers were still waiting long after the faults had stopped")
		abandon()
	}).Stop()
	faults.Wait()
	customers.Wait()
}

func openCinema(t *testing.T, flags ...string) *cinema {
	c := &cinema{t: t, underway: make([]atomic.Int32, len(stories))}
	c.network = startNetwork(t, &c.tally, &c.seen)
	var err error
	// The first process starts workflows eagerly, and the second through the task queue.
	c.Stack, err = stack.Start(t.Context(), stack.Options{
		Split: []string{"api,worker", "api", "worker"},
		Flags: append(flags, "--hold", hold.String(), "--sandbox-url", c.network.URL),
	})
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, c.Close())
		c.keepLogs()
	})
	c.apis = []string{c.Ushers[0].URL, c.Ushers[1].URL}
	c.network.connect(c.apis)
	c.victims = c.ownProcesses()

	c.pool, err = pgxpool.New(t.Context(), c.Postgres.URL)
	require.NoError(t, err)
	t.Cleanup(c.pool.Close)
	// The server logs no errors, so a deadlock shows only as a lock wait. The prefix tells usher's database from Temporal's.
	for _, sql := range []string{`ALTER SYSTEM SET log_lock_waits = on`, `ALTER SYSTEM SET log_line_prefix = '%m [%p] %d '`, `SELECT pg_reload_conf()`} {
		_, err = c.pool.Exec(t.Context(), sql)
		require.NoError(t, err)
	}
	quiet := log.NewStructuredLogger(slog.New(slog.DiscardHandler))
	c.temporal, err = client.DialContext(t.Context(), client.Options{HostPort: c.TemporalAddress, Logger: quiet})
	require.NoError(t, err)
	t.Cleanup(c.temporal.Close)
	return c
}

// keepLogs leaves what each process printed for go test -artifacts.
func (c *cinema) keepLogs() {
	for i, process := range c.Processes() {
		file := filepath.Join(c.t.ArtifactDir(), "process-"+strconv.Itoa(i)+".log")
		assert.NoError(c.t, os.WriteFile(file, []byte(process.Output()), 0o600))
	}
}

// await repeats a check until it finds nothing or the time runs out, and returns its last findings.
func await(limit time.Duration, check func() []string) []string {
	for deadline := time.Now().Add(limit); ; time.Sleep(500 * time.Millisecond) {
		if found := check(); len(found) == 0 || time.Now().After(deadline) {
			return found
		}
	}
}

func (c *cinema) awaitBookings(n int) {
	for had, since := 0, time.Now(); had < n; time.Sleep(20 * time.Millisecond) {
		if now := c.tally.get(booked); now > had {
			had, since = now, time.Now()
		}
		require.Less(c.t, time.Since(since), waitLimit, "nobody can book any more")
	}
}

// dice gives each actor its own stream, so that its choices don't depend on the scheduler.
func dice(actor string, n int) *rand.Rand {
	var key [32]byte
	copy(key[:], actor)
	return rand.New(rand.NewPCG(*seed, rand.NewChaCha8(key).Uint64()+uint64(n)))
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func upTo(random *rand.Rand, d time.Duration) time.Duration {
	return time.Duration(random.Int64N(int64(d)))
}

// sleep reports whether ctx is still alive.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
