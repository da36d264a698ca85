// Command usher is a cinema seat-booking system. Run "usher serve --demo" to try it.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/usher/usher/internal/app"
	"github.com/usher/usher/internal/app/embedded/temporal"
)

type commands struct {
	Serve serve     `cmd:"" help:"Run usher, with its own PostgreSQL and Temporal unless given addresses."`
	Audit app.Audit `cmd:"" help:"Check the six promises, and exit 1 on a breach."`
	User  struct {
		Add app.AddUser `cmd:"" help:"Make a member of staff, such as the first admin."`
	} `cmd:"" help:"Manage staff."`
	Provider struct {
		Check app.CheckProvider `cmd:"" help:"Try a bridge against the contract, and exit 1 if it breaks it."`
	} `cmd:"" help:"Work on a bridge to a payment provider."`
	GoLive  app.GoLive       `cmd:"" help:"Turn a rehearsal into a real cinema: delete the play bookings and the demo."`
	Backup  app.Backup       `cmd:"" help:"Dump the database to a file."`
	Restore app.Restore      `cmd:"" help:"Load a dump into an empty database."`
	Wording app.PrintWording `cmd:"" help:"Print the built-in texts, as a start for --wording."`
	Version version          `cmd:"" help:"Print the build's version."`

	VersionFlag kong.VersionFlag `name:"version" env:"-" hidden:""`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	command := kong.Parse(&commands{}, kong.Name("usher"), kong.Description("Cinema seat booking."), kong.Vars{"version": "usher " + buildVersion()},
		kong.DefaultEnvars("USHER"), kong.BindTo(ctx, (*context.Context)(nil)), kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "usher:", strings.Join(strings.Fields(err.Error()), " "))
		os.Exit(1)
	}
}

type serve struct {
	app.Config `embed:""`
}

func (s *serve) Run(ctx context.Context) error {
	return app.Serve(ctx, s.Config, buildVersion(), func(ctx context.Context, databaseURL, listen string, failed chan<- error) (string, func() error, error) {
		server, err := temporal.Start(ctx, temporal.Config{DatabaseURL: databaseURL, Listen: listen, Failed: failed})
		if err != nil {
			return "", nil, err
		}
		return server.Address, server.Stop, nil
	})
}

type version struct{}

func (version) Run() error {
	fmt.Println("usher", buildVersion())
	return nil
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
