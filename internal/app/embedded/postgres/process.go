package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"github.com/usher/usher/internal/app/embedded/tether"
)

const (
	stopLimit = time.Minute
	pollEvery = 10 * time.Millisecond
	// ownMark tells a server that usher started from one started by hand.
	ownMark = "cluster_name=usher"
)

// settings are passed at each start, so that they follow usher's version.
var settings = []string{
	ownMark,
	"listen_addresses=127.0.0.1",
	"unix_socket_directories=",
	"max_connections=300",
	"log_checkpoints=off",
	// Errors are part of normal work (a lost race, a duplicate), and their
	// details would put customers' data in the log.
	"log_min_messages=log",
	"log_min_error_statement=panic",
	// Compiling costs more than any of usher's queries takes.
	"jit=off",
}

var throwawaySettings = []string{"fsync=off", "full_page_writes=off", "autovacuum=off"}

type process struct {
	cmd  *exec.Cmd
	done <-chan struct{}
}

// launch starts the server and waits until it takes connections.
func (s *Server) launch(ctx context.Context) (*process, error) {
	install, err := s.prepare(ctx)
	if err != nil {
		return nil, err
	}
	cluster, err := s.dir.claim(ctx)
	if err != nil {
		return nil, err
	}
	defer cluster.Close()
	log, err := os.OpenFile(s.dir.log(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	logged, err := log.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}

	identity, err := s.dir.identity()
	if err != nil {
		return nil, err
	}

	// The SQL function database_home reads usher.files.
	cmd := install.command(context.WithoutCancel(ctx), cluster, "postgres", "-p", strconv.Itoa(s.port), "-c", "usher.files="+identity)
	cmd.Stdout, cmd.Stderr = log, log
	// The C library would give each statement's memory back to the system, and fault it in again for the next.
	cmd.Env = append(cmd.Env, "MALLOC_TRIM_THRESHOLD_=4194304", "MALLOC_MMAP_THRESHOLD_=4194304")
	for _, setting := range settings {
		cmd.Args = append(cmd.Args, "-c", setting)
	}
	if s.throwaway {
		for _, setting := range throwawaySettings {
			cmd.Args = append(cmd.Args, "-c", setting)
		}
	}
	done, err := tether.Start(cmd)
	if err != nil {
		return nil, fmt.Errorf("start PostgreSQL: %w", err)
	}
	p := &process{cmd: cmd, done: done}
	for {
		if state := s.dir.postmaster(); state.ready && state.pid == cmd.Process.Pid {
			return p, nil
		}
		select {
		case <-p.done:
			return nil, fmt.Errorf("PostgreSQL did not start: %s (see %s)", s.dir.faultAfter(logged), s.dir.log())
		case <-ctx.Done():
			return nil, errors.Join(ctx.Err(), p.end(syscall.SIGINT))
		case <-time.After(pollEvery):
		}
	}
}

// prepare finds the programs, and sees that there is a cluster they can open.
func (s *Server) prepare(ctx context.Context) (*installation, error) {
	install, err := findInstallation(ctx)
	if err != nil {
		return nil, err
	}
	stored, err := s.dir.majorVersion()
	if errors.Is(err, os.ErrNotExist) {
		if err := s.dir.create(ctx, install, s.throwaway); err != nil {
			return nil, fmt.Errorf("make a database in %s: %w", s.dir, err)
		}
		return install, nil
	}
	if err != nil {
		return nil, err
	}
	installed, err := install.majorVersion(ctx)
	if err != nil {
		return nil, err
	}
	if stored != installed {
		return nil, fmt.Errorf("%s holds data of PostgreSQL %s, but version %s is installed: put the pg_config of version %[2]s first on PATH, or restore a backup into a new folder",
			s.dir, stored, installed)
	}
	return install, nil
}

func (p *process) end(signal syscall.Signal) error {
	if err := p.cmd.Process.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
		return fmt.Errorf("stop PostgreSQL: %w", err)
	}
	select {
	case <-p.done:
		return nil
	case <-time.After(stopLimit):
		return fmt.Errorf("PostgreSQL (process %d) is still stopping after %s", p.cmd.Process.Pid, stopLimit)
	}
}
