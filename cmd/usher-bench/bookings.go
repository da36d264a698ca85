package main

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

func (b *bench) bookings(ctx context.Context) ([]row, error) {
	got, err := b.rounds(ctx, "bookings", b.Round, b.sellBeside(0), b.usher, b.textbook)
	if err != nil {
		return nil, err
	}
	usher, textbook := got[b.usher], got[b.textbook]
	return []row{
		compare("bookings", fmt.Sprintf("Whole bookings, %d clients", b.Clients), "/s", usher.perSecond, textbook.perSecond).atLeast(1.5),
		compare("hold_p50", "Time to the hold's answer, p50", "ms", usher.holdMillis, textbook.holdMillis).atMost(0.25),
	}, nil
}

// sellBeside is a round in which each client books and pays, again and again.
// Every booking that is begun is finished, and the clock runs until the last is.
func (b *bench) sellBeside(openHolds int) func(context.Context, *seller, time.Duration) (score, error) {
	return func(ctx context.Context, s *seller, length time.Duration) (score, error) {
		holdTimes, began := make([][]float64, b.Clients), time.Now()
		err := each(ctx, b.Clients, b.Clients, func(ctx context.Context, client int) error {
			buyer, err := s.newBuyer(ctx)
			for err == nil && (holdTimes[client] == nil || time.Since(began) < length) {
				showID, seats, err := s.nextPair(ctx)
				if err != nil {
					return err
				}
				asked := time.Now()
				o, err := s.hold(ctx, buyer, showID, seats)
				if err != nil {
					return err
				}
				holdTimes[client] = append(holdTimes[client], millis(time.Since(asked)))
				if err := s.pay(ctx, buyer, o); err != nil {
					return err
				}
			}
			return err
		})
		if err != nil {
			return score{}, err
		}
		all := slices.Concat(holdTimes...)
		return score{float64(len(all)) / time.Since(began).Seconds(), quantile(all, 0.5)}, b.settle(ctx, openHolds)
	}
}

// openHolds can't alternate: opening and closing the holds takes far longer than a round.
func (b *bench) openHolds(ctx context.Context) ([]row, error) {
	var (
		sizes         = []int{b.Holds / 10, b.Holds}
		rates         [2][]float64
		memory        [2]float64
		opened, count int
	)
	for i, size := range sizes {
		for opened < size {
			batch := min(size-opened, 1000)
			if err := each(ctx, batch, b.Clients, b.leaveHold); err != nil {
				return nil, err
			}
			opened += batch
			b.say("holds: %d of %d are open", opened, size)
		}
		got, err := b.rounds(ctx, fmt.Sprint("holds-", size), b.Round, b.sellBeside(size), b.usher)
		if err != nil {
			return nil, err
		}
		rates[i] = got[b.usher].perSecond
		if memory[i], err = residentKiB(ctx, b.stack.Ushers[0].PID()); err != nil {
			return nil, err
		}
	}
	if err := b.pool.QueryRow(ctx, `SELECT count(*) FROM bookings WHERE status = 'held' AND expires_at > now()`).Scan(&count); err != nil {
		return nil, err
	}
	r := compare("holds", fmt.Sprintf("Bookings beside %d open holds", b.Holds), "/s", rates[1], rates[0]).atLeast(0.8)
	perHold := (memory[1] - memory[0]) / float64(sizes[1]-sizes[0])
	r.Met = r.Met && count == b.Holds
	r.Facts = map[string]float64{"kib_per_hold": perHold, "still_open": float64(count)}
	r.Note = fmt.Sprintf("the baseline is usher beside %d, measured first. Resident memory of usher and its Temporal grew by %.1f KiB for each further hold. "+
		"%d were still open at the end.", sizes[0], perHold, count)
	return []row{r}, nil
}

func (b *bench) leaveHold(ctx context.Context, _ int) error {
	buyer, err := b.usher.newBuyer(ctx)
	if err != nil {
		return err
	}
	showID, seats, err := b.usher.nextPair(ctx)
	if err == nil {
		_, err = b.usher.hold(ctx, buyer, showID, seats)
	}
	return err
}

func residentKiB(ctx context.Context, pid int) (float64, error) {
	out, err := exec.CommandContext(ctx, "ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	if err != nil {
		return 0, fmt.Errorf("ask ps for usher's memory: %w", err)
	}
	return strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
}
