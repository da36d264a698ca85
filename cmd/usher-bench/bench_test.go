//go:build full

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/test/stack"
)

// asCommand makes the test binary run as usher-bench, which saves building that.
const asCommand = "RUN_AS_USHER_BENCH"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
		return
	}
	m.Run()
}

// measure runs the benchmark at a tiny size, and returns its rows by name.
func measure(t *testing.T, flags string, more ...string) map[string]row {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	usher, err := stack.Binary()
	require.NoError(t, err)
	args := strings.Fields("--json --rounds 1 --round 1s --no-warm-up --clients 2 " + flags)
	cmd := exec.CommandContext(t.Context(), self, append(args, more...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), asCommand+"=1", "USHER_TEST_BINARY="+usher), t.Output()
	out, err := cmd.Output()
	require.NoError(t, err)

	var result report
	require.NoError(t, json.Unmarshal(out, &result))
	require.Positive(t, result.Audit.Compared)
	rows := map[string]row{}
	for _, r := range result.Rows {
		rows[r.Name] = r
		require.Contains(t, result.String(), r.Work)
	}
	return rows
}

func TestTheRowsOfSellingRunAtATinySize(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()

	rows := measure(t, "--rows bookings,extras,refusals,maps,premiere,watchers,overload,cancel --buyers 40 --seats 20 --watchers 10 --cancelled 2",
		"--profile", dir)

	require.Len(t, rows, 11)
	for name, r := range rows {
		require.Positive(t, r.Usher.Median, name)
	}
	for _, name := range strings.Fields("bookings hold_p50 extras refusals maps cancel_bookings cancel_p99") {
		require.Positive(t, rows[name].Ratio, name)
	}
	require.True(t, rows["premiere"].Met, rows["premiere"].Note)
	require.FileExists(t, filepath.Join(dir, "bookings.pprof"))
}

// These mostly wait, for a second usher to start and for short holds to end, so they run beside the others.
func TestTheRowsOfDiskAReleaseAndAbandonedHoldsRunAtATinySize(t *testing.T) {
	// This usher stands in for the released one, behind a script that shows it was run.
	released := filepath.Join(t.TempDir(), "released")
	usher, err := stack.Binary()
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(released, []byte("#!/bin/sh\ntouch \"$0.ran\"\nexec '"+usher+"' \"$@\"\n"), 0o700))
	t.Parallel() // Only now: a fork while the script is open would make it "busy".

	rows := measure(t, "--rows disk,released,holds --rush 4 --holds 4 --hold 10s", "--released", released)

	require.Len(t, rows, 6)
	require.FileExists(t, released+".ran")
	require.Positive(t, rows["released"].Ratio)
	require.Positive(t, rows["disk"].Ratio)
	require.Positive(t, rows["disk"].Facts["temporal_visibility"])
	require.Equal(t, 4.0, rows["holds"].Facts["closed"])
	require.Positive(t, rows["holds"].Usher.Median)
	require.Positive(t, rows["holds_p99"].Usher.Median)
	require.True(t, rows["holds_lost"].Met)
	require.Contains(t, rows, "holds_rechecks")
}
