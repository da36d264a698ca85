// Package stack runs the real usher binary on free loopback ports and drives it
// over HTTP, for end-to-end tests and the benchmark.
package stack

import (
	"context"
	"crypto/rand"
	"errors"
	"path/filepath"
	"slices"

	"github.com/usher/usher/internal/app/embedded/ports"
	"github.com/usher/usher/internal/app/embedded/postgres"
	"github.com/usher/usher/internal/app/embedded/tether"
)

// Options shape a stack.
type Options struct {
	// Binary is the path of another usher for the APIs and workers, such as a released one.
	Binary string
	// Flags go to every API and worker, after those of the stack itself, which
	// include sandbox payments, an admin token and no rate limit.
	Flags []string
	// Env adds "NAME=value" to every process.
	Env []string
	// Limits are the flags of prlimit for every API and worker, such as "--nofile=1024".
	Limits []string
	// Split gives PostgreSQL and Temporal a process each, and runs one more
	// usher for each entry, with those roles: {"api", "api", "worker"}.
	// Without it, one usher runs everything.
	Split []string
}

// Stack is a running usher with all that it needs.
type Stack struct {
	// Admin calls the first API with the admin role.
	Admin Client
	// Ushers are the APIs and workers, in the order of Options.Split.
	Ushers []*Process
	// Postgres and Temporal are nil unless the stack is split.
	Postgres *postgres.Server
	Temporal *Process

	DataDir         string
	TemporalAddress string
	TemporalUI      string // a URL

	remove func() error
}

// Start returns once a booking can be made. ctx bounds only the start: the
// stack runs until Close, or until this process ends.
func Start(ctx context.Context, o Options) (*Stack, error) {
	dir, remove, err := tether.TempDir("usher-stack-")
	if err != nil {
		return nil, err
	}
	s := &Stack{DataDir: filepath.Join(dir, "data"), remove: remove}
	if err := s.start(ctx, o); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Stack) start(ctx context.Context, o Options) error {
	free, err := FreeAddresses(2 + max(1, len(o.Split)))
	if err != nil {
		return err
	}
	s.TemporalAddress, s.TemporalUI = free[0], "http://"+free[1]
	temporalFlags, listen := []string{"--temporal-listen", free[0], "--temporal-ui-listen", free[1]}, free[2:]
	firstAPI := max(0, slices.IndexFunc(o.Split, servesAPI))
	s.Admin = Client{URL: "http://" + listen[firstAPI], Token: rand.Text()}
	serve := func(address string, flags ...string) {
		own := []string{"serve", "--listen", address, "--admin-token", s.Admin.Token, "--payments", "sandbox", "--rate-limit", "0",
			"--public-url", s.Admin.URL}
		s.Ushers = append(s.Ushers, &Process{
			URL: "http://" + address, args: slices.Concat(own, flags, o.Flags), env: o.Env, limits: o.Limits, readyPath: "/readyz",
			binary: o.Binary,
		})
	}

	if len(o.Split) == 0 {
		serve(listen[0], append(temporalFlags, "--data", s.DataDir)...)
		return s.Ushers[0].Start(ctx)
	}
	if s.Postgres, err = postgres.Start(ctx, s.DataDir); err != nil {
		return err
	}
	// The UI is the last part of Temporal to start.
	s.Temporal = &Process{
		URL: s.TemporalUI, env: o.Env, readyPath: "/healthz",
		args: append([]string{
			"serve", "--roles", "temporal", "--database-url", s.Postgres.URL, "--public-url", s.Admin.URL, "--admin-token", s.Admin.Token,
		}, temporalFlags...),
	}
	if err := s.Temporal.Start(ctx); err != nil {
		return err
	}
	for i, roles := range o.Split {
		serve(listen[i], "--roles", roles, "--database-url", s.Postgres.URL,
			"--temporal-address", s.TemporalAddress)
		if err := s.Ushers[i].Launch(); err != nil {
			return err
		}
	}
	for _, usher := range s.Ushers {
		if err := usher.AwaitReady(ctx); err != nil {
			return err
		}
	}
	return nil
}

func servesAPI(roles string) bool { return roles != "worker" }

// DatabaseURL is where the stack's PostgreSQL listens. Unless the stack is
// split, usher must be running, and the URL changes when it restarts.
func (s *Stack) DatabaseURL(ctx context.Context) (string, error) {
	if s.Postgres != nil {
		return s.Postgres.URL, nil
	}
	joined, err := postgres.Open(ctx, s.DataDir)
	if err != nil {
		return "", err
	}
	return joined.URL, joined.Stop()
}

// Processes lists every usher of the stack, the one that runs Temporal last.
func (s *Stack) Processes() []*Process {
	if s.Temporal == nil {
		return s.Ushers
	}
	return append(slices.Clone(s.Ushers), s.Temporal)
}

// Close stops everything and removes the data.
func (s *Stack) Close() error {
	var errs []error
	for _, process := range s.Processes() {
		errs = append(errs, process.Stop())
	}
	if s.Postgres != nil {
		errs = append(errs, s.Postgres.Stop())
	}
	return errors.Join(append(errs, s.remove())...)
}

// FreeAddresses returns n loopback addresses that nothing listens on.
func FreeAddresses(n int) ([]string, error) {
	addresses := make([]string, n)
	for i := range addresses {
		port, err := ports.Free()
		if err != nil {
			return nil, err
		}
		addresses[i] = ports.Address(port)
	}
	return addresses, nil
}
