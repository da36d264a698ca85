package stack

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/usher/usher/internal/app/embedded/tether"
)

// waitLimit is how long a process may take to start or stop on a busy machine.
const waitLimit = 2 * time.Minute

// Process is one `usher serve`. It keeps its flags and ports across restarts.
// One goroutine at a time may start and stop it.
type Process struct {
	URL string

	binary    string // or empty for Binary
	args, env []string
	limits    []string
	readyPath string
	output    transcript
	cmd       *exec.Cmd
	done      <-chan struct{}
}

// Start runs a process that is not running, and waits until it is ready.
func (p *Process) Start(ctx context.Context) error {
	if err := p.Launch(); err != nil {
		return err
	}
	return p.AwaitReady(ctx)
}

// Launch is Start without the wait.
func (p *Process) Launch() error {
	if p.Running() {
		return errors.New("usher is running already")
	}
	cmd, err := Command(context.Background(), p.args...)
	if err != nil {
		return err
	}
	if p.binary != "" {
		cmd.Path, cmd.Args[0] = p.binary, p.binary
	}
	if p.limits != nil {
		cmd.Args = slices.Concat([]string{"prlimit"}, p.limits, cmd.Args)
		if cmd.Path, err = exec.LookPath("prlimit"); err != nil {
			return err
		}
	}
	cmd.Env = append(cmd.Env, p.env...)
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	done, err := tether.Start(cmd)
	if err != nil {
		return err
	}
	p.cmd, p.done = cmd, done
	return nil
}

// AwaitReady waits until the process says that it is ready.
func (p *Process) AwaitReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	for {
		err := Client{URL: p.URL}.Do(ctx, http.MethodGet, p.readyPath, nil, nil)
		if err == nil {
			return nil
		}
		select {
		case <-p.done:
			return fmt.Errorf("usher ended with %s before it was ready:\n%s", p.cmd.ProcessState, p.Output())
		case <-ctx.Done():
			return fmt.Errorf("usher is not ready: %w\n%s", err, p.Output())
		case <-time.After(pollEvery):
		}
	}
}

// Running reports whether the process has been launched and has not ended.
func (p *Process) Running() bool {
	select {
	case <-p.done:
		return false
	default:
		return p.cmd != nil
	}
}

// PID is the id of the latest run.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Output is all that the process has printed, over all its runs.
func (p *Process) Output() string { return p.output.String() }

// Stop sends SIGTERM. It is an error if usher doesn't then exit with status 0.
func (p *Process) Stop() error { return p.stop(syscall.SIGTERM) }

// Interrupt is Stop by Ctrl-C.
func (p *Process) Interrupt() error { return p.stop(syscall.SIGINT) }

// Kill is kill -9.
func (p *Process) Kill() {
	if p.Running() {
		_ = p.cmd.Process.Kill() // It fails only if the process has ended.
		<-p.done
	}
}

// Restart is Stop, then Start.
func (p *Process) Restart(ctx context.Context) error {
	if err := p.Stop(); err != nil {
		return err
	}
	return p.Start(ctx)
}

// stop signals the whole process group, as a terminal does.
func (p *Process) stop(signal syscall.Signal) error {
	if !p.Running() {
		return nil
	}
	if err := syscall.Kill(-p.PID(), signal); err != nil {
		return err
	}
	select {
	case <-p.done:
	case <-time.After(waitLimit):
		p.Kill()
	}
	if !p.cmd.ProcessState.Success() {
		return fmt.Errorf("asked to stop, usher ended with %s:\n%s", p.cmd.ProcessState, p.Output())
	}
	return nil
}

// transcript is a buffer that can be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(b []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(b)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
