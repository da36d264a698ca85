// Command usher-bench starts a throwaway usher, drives it over HTTP beside its
// baselines, audits the result and prints the figures.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/usher/usher/cmd/usher-bench/internal/textbook"
)

type options struct {
	Rows    []string      `enum:"disk,bookings,released,extras,refusals,maps,premiere,watchers,overload,cancel,holds" default:"disk,bookings,released,extras,refusals,maps,premiere,watchers,overload,cancel,holds" help:"What to measure. bookings includes the time to the hold's answer."`
	Rounds  int           `default:"3" help:"Rounds for each side; a figure is their median."`
	Round   time.Duration `default:"15s" help:"The length of a round of bookings. Refusals and maps take a third."`
	Clients int           `default:"32" help:"Clients at once in a round."`
	WarmUp  bool          `default:"true" negatable:"" help:"Begin with a short round that doesn't count."`

	Released string `type:"existingfile" placeholder:"PATH" help:"A released usher to run beside this one, as the baseline of the rows released and disk."`

	Buyers    int           `default:"5000" help:"Buyers at the premiere."`
	Seats     int           `default:"300" help:"Seats at the premiere: a multiple of 10, up to 5000."`
	Watchers  int           `default:"2000" help:"WebSockets on one show."`
	Rush      int           `default:"2000" help:"Bookings whose disk is measured."`
	Cancelled int           `default:"5000" help:"Bookings of the show that is cancelled, up to 5000."`
	Holds     int           `default:"10000" help:"Holds that nobody pays."`
	Hold      time.Duration `default:"8m" help:"usher's --hold, which the row holds waits out."`

	JSON    bool   `help:"Print JSON, not a table."`
	Profile string `type:"existingdir" placeholder:"DIR" help:"Save there a CPU profile of usher for each row. It slows one round a little."`
}

// Validate is called by kong.
func (o *options) Validate() error {
	switch {
	case min(o.Rounds, o.Clients, o.Buyers, o.Watchers, o.Rush, o.Holds) < 1:
		return errors.New("--rounds, --clients, --buyers, --watchers, --rush and --holds must be 1 or more")
	case o.Round < time.Second:
		return errors.New("--round must be 1s or more")
	case o.Seats < 10 || o.Seats > 5000 || o.Seats%10 != 0:
		return errors.New("--seats must be a multiple of 10, from 10 to 5000")
	case o.Cancelled < 1 || o.Cancelled > 5000:
		return errors.New("--cancelled must be from 1 to 5000")
	}
	return nil
}

func main() {
	var cli struct {
		Run      options         `cmd:"" default:"withargs" help:"Measure usher. This is the default command."`
		Textbook textbook.Config `cmd:"" hidden:""`
	}
	command := kong.Parse(&cli, kong.Description("Measure usher beside its baselines, on a throwaway stack. See: usher-bench run --help"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if command.Command() == "textbook" {
		command.FatalIfErrorf(textbook.Serve(ctx, cli.Textbook))
	} else {
		command.FatalIfErrorf(run(ctx, cli.Run))
	}
}

// run fails when something went wrong, not when a target of speed is missed.
func run(ctx context.Context, o options) (err error) {
	b := &bench{options: o, began: time.Now()}
	defer func() { err = errors.Join(err, b.close()) }()
	if err := b.start(ctx); err != nil {
		return err
	}
	result, err := b.measure(ctx)
	if o.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return errors.Join(err, encoder.Encode(result))
	}
	fmt.Print(result)
	return err
}
