package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/internal/app/embedded/tether"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/sandbox"
	"github.com/usher/usher/internal/test/stack"
)

type bench struct {
	options
	began time.Time

	stack *stack.Stack
	// released is nil without --released.
	usher, textbook, released *seller
	// halfSold has each seller's show for refusals and seat maps.
	halfSold map[*seller]string
	closers  []func() error
}

func (b *bench) wants(row string) bool { return slices.Contains(b.Rows, row) }

func (b *bench) say(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "%6s  %s\n", time.Since(b.began).Round(time.Second), fmt.Sprintf(format, args...))
}

func (b *bench) start(ctx context.Context) (err error) {
	b.say("building and starting usher (a first build takes minutes)")
	if b.stack, b.usher, err = b.startUsher(ctx, "usher", ""); err != nil {
		return err
	}
	if b.Released != "" && (b.wants("released") || b.wants("disk")) {
		if _, b.released, err = b.startUsher(ctx, "released", b.Released); err != nil {
			return fmt.Errorf("--released: %w", err)
		}
	}
	return b.startTextbook(ctx, b.usher.pool.Config().ConnString())
}

// startUsher runs a binary, or else this checkout, with a PostgreSQL and a Temporal of its own.
func (b *bench) startUsher(ctx context.Context, name, binary string) (*stack.Stack, *seller, error) {
	running, err := stack.Start(ctx, stack.Options{Binary: binary, Flags: []string{"--hold", b.Hold.String()}})
	if err != nil {
		return nil, nil, err
	}
	b.closers = append(b.closers, running.Close)
	databaseURL, err := running.DatabaseURL(ctx)
	if err != nil {
		return nil, nil, err
	}
	at := site{admin: running.Admin}
	if at.pool, err = pgxpool.New(ctx, databaseURL); err != nil {
		return nil, nil, err
	}
	b.closers = append(b.closers, func() error { at.pool.Close(); return nil })
	quiet := log.NewStructuredLogger(slog.New(slog.DiscardHandler))
	if at.temporal, err = client.DialContext(ctx, client.Options{HostPort: running.TemporalAddress, Logger: quiet}); err != nil {
		return nil, nil, err
	}
	b.closers = append(b.closers, func() error { at.temporal.Close(); return nil })
	return running, usherSeller(name, at), nil
}

// startTextbook gives the baseline a process of its own, apart from the load as usher is.
func (b *bench) startTextbook(ctx context.Context, databaseURL string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	listen, err := stack.FreeAddresses(1)
	if err != nil {
		return err
	}
	cmd := exec.Command(self, "textbook", "--listen", listen[0], "--temporal-address", b.stack.TemporalAddress)
	cmd.Env, cmd.Stderr = append(os.Environ(), "TEXTBOOK_DATABASE_URL="+databaseURL), os.Stderr
	done, err := tether.Start(cmd)
	if err != nil {
		return err
	}
	b.closers = append(b.closers, func() error {
		_ = cmd.Process.Kill() // It fails only if the process has ended.
		<-done
		return nil
	})
	b.textbook = textbookSeller(site{stack.Client{URL: "http://" + listen[0]}, b.usher.pool, b.usher.temporal})
	return until(ctx, "the baseline to start", func() (bool, error) {
		select {
		case <-done:
			return false, errors.New("it ended")
		default:
			return b.textbook.admin.Do(ctx, http.MethodGet, "/readyz", nil, nil) == nil, nil
		}
	})
}

func (b *bench) close() (err error) {
	for _, closer := range slices.Backward(b.closers) {
		err = errors.Join(err, closer())
	}
	return err
}

// measure returns the rows that it finished, with an error too.
func (b *bench) measure(ctx context.Context) (report, error) {
	result := report{Machine: machine(), Rows: []row{}}
	for _, work := range []struct {
		name    string
		measure func(context.Context) ([]row, error)
	}{
		// First, while the tables have no free space to fill.
		{"disk", b.disk},
		{"bookings,released,extras", b.bookings},
		{"refusals", b.refusals}, {"maps", b.maps}, {"premiere", b.premiere}, {"watchers", b.watchers}, {"overload", b.overload},
		// Last, as their rechecks go on.
		{"cancel", b.cancelShow}, {"holds", b.abandonHolds},
	} {
		if !slices.ContainsFunc(strings.Split(work.name, ","), b.wants) {
			continue
		}
		rows, err := work.measure(ctx)
		if result.Rows = append(result.Rows, rows...); err != nil {
			return result, fmt.Errorf("%s: %w", work.name, err)
		}
	}
	b.say("auditing")
	provider, err := sandbox.NewClient(ctx, b.usher.pool, b.stack.Admin.URL)
	if err != nil {
		return result, err
	}
	found, err := audit.Run(ctx, b.usher.pool, map[string]payment.Provider{"sandbox": provider}, audit.Grace(0))
	if err != nil {
		return result, err
	}
	if result.Audit = &found; len(found.Breaches) > 0 {
		return result, errors.New("the audit found a broken promise")
	}
	return result, nil
}

func machine() string {
	text := fmt.Sprintf("%d cores, %s/%s, %s", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	info, _ := os.ReadFile("/proc/cpuinfo") // Only Linux names the processor there.
	if model := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(info); model != nil {
		text = string(model[1]) + ", " + text
	}
	return text
}

// score is the outcome of a round.
type score struct{ perSecond, holdMillis float64 }

type scores struct{ perSecond, holdMillis []float64 }

// rounds warms each seller up, then measures them in turn, changing who goes first.
func (b *bench) rounds(ctx context.Context, name string, length time.Duration,
	play func(context.Context, *seller, time.Duration) (score, error), sellers ...*seller,
) (map[*seller]scores, error) {
	all := map[*seller]scores{}
	for round := range b.Rounds + 1 {
		if round == 0 && !b.WarmUp {
			continue
		}
		for _, s := range sellers {
			label, length := fmt.Sprintf("round %d of %d", round, b.Rounds), length
			if round == 0 {
				label, length = "warm-up", length/4
			}
			var got score
			profile := strings.TrimSuffix(name+"-"+s.name, "-usher")
			err := b.profiled(ctx, profile, length, s.site == b.usher.site && round == b.Rounds, func() (err error) {
				got, err = play(ctx, s, length)
				return err
			})
			if err != nil {
				return nil, fmt.Errorf("%s: %w", s.name, err)
			}
			b.say("%s, %s, %s: %.1f a second", name, label, s.name, got.perSecond)
			if round > 0 {
				all[s] = scores{append(all[s].perSecond, got.perSecond), append(all[s].holdMillis, got.holdMillis)}
			}
		}
		slices.Reverse(sellers)
	}
	return all, nil
}

// profiled saves usher's CPU profile over the first part of work, if one is wanted.
func (b *bench) profiled(ctx context.Context, name string, length time.Duration, wanted bool, work func() error) error {
	var both errgroup.Group
	both.Go(work)
	if wanted && b.Profile != "" {
		both.Go(func() error {
			url := fmt.Sprintf("%s/debug/cpu-profile?seconds=%d", b.stack.Admin.URL, min(max(length/time.Second, 1), 60))
			request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
			if err != nil {
				return err
			}
			request.Header.Set("Authorization", "Bearer "+b.stack.Admin.Token)
			reply, err := http.DefaultClient.Do(request)
			if err != nil {
				return err
			}
			defer reply.Body.Close()
			profile, err := io.ReadAll(reply.Body)
			if err != nil || reply.StatusCode != http.StatusOK {
				return errors.Join(err, fmt.Errorf("take a profile: %s", reply.Status))
			}
			return os.WriteFile(filepath.Join(b.Profile, name+".pprof"), profile, 0o644)
		})
	}
	return both.Wait()
}
