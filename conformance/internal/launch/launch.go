// Package launch runs a script's process to its end and leaves nothing behind.
package launch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// OutputLimit is the most bytes that a run may write to stdout.
const OutputLimit = 64 << 20

// stderrKept is how much of the end of stderr a Result keeps.
const stderrKept = 4 << 10

// stopGrace is how long a process may take to end after SIGTERM.
const stopGrace = 3 * time.Second

// A Command is a process to run.
type Command struct {
	Program string
	Args    []string
	// Env is added to this process's environment.
	Env     []string
	Timeout time.Duration
	// Stdin is what the process reads there, as a file.
	Stdin []byte
	// Extra, when set, becomes the process's descriptor 3.
	Extra *os.File
	// AllStderr keeps the whole of stderr, within OutputLimit.
	AllStderr bool
	// Meanwhile, when set, is called once the process has started. Its context ends with
	// the process, and printed counts the bytes of stdout. When it returns, the process
	// gets SIGTERM, and SIGKILL a little later.
	Meanwhile func(running context.Context, printed func() int)
}

// An Outcome is what a script did, as far as comparisons go.
type Outcome struct {
	Stdout string `json:"stdout"`
	// Ending is "exit 0", "signal SIGTERM" or TimedOut.
	Ending string `json:"ending"`
}

// TimedOut is the Ending of a run that had to be killed.
const TimedOut = "timeout"

// Transcript is the output with the ending as its last line.
func (o Outcome) Transcript() string {
	if o.Stdout != "" && o.Stdout[len(o.Stdout)-1] != '\n' {
		return o.Stdout + " (no newline at the end)\n" + o.Ending + "\n"
	}
	return o.Stdout + o.Ending + "\n"
}

// A Result is an Outcome and the end of stderr.
type Result struct {
	Outcome
	Stderr string
}

// Run waits for the process, and then kills its group: whatever it started.
func (c Command) Run(ctx context.Context) (Result, error) {
	running, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	stdout, stderr := limitedBuffer{onFull: cancel}, limitedBuffer{onFull: cancel, onlyTail: !c.AllStderr}
	cmd := exec.CommandContext(running, c.Program, c.Args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), c.Env...), &stdout, &stderr
	if len(c.Stdin) > 0 {
		input, err := inputFile(c.Stdin)
		if err != nil {
			return Result{}, err
		}
		defer input.Close()
		cmd.Stdin = input
	}
	if c.Extra != nil {
		cmd.ExtraFiles = []*os.File{c.Extra}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return unix.Kill(-cmd.Process.Pid, unix.SIGKILL) }
	cmd.WaitDelay = time.Second // for children that keep the pipes open
	if err := cmd.Start(); err != nil {
		return Result{}, err
	}
	if err := c.wait(running, cmd, &stdout); cmd.ProcessState == nil {
		return Result{}, err
	}
	_ = cmd.Cancel()

	result := Result{Outcome{Stdout: string(stdout.data)}, string(stderr.data)}
	switch status := cmd.ProcessState.Sys().(syscall.WaitStatus); {
	case ctx.Err() != nil:
		return result, errors.New("interrupted")
	case max(len(stdout.data), len(stderr.data)) > OutputLimit:
		return result, fmt.Errorf("the script printed more than %d MB", OutputLimit>>20)
	case status.Signaled() && running.Err() != nil:
		result.Ending = TimedOut
	case status.Signaled():
		result.Ending = "signal " + unix.SignalName(status.Signal())
	default:
		result.Ending = fmt.Sprintf("exit %d", status.ExitStatus())
	}
	return result, nil
}

// wait returns when the process has ended, and Meanwhile too.
func (c Command) wait(ctx context.Context, cmd *exec.Cmd, stdout *limitedBuffer) error {
	if c.Meanwhile == nil {
		return cmd.Wait()
	}
	running, ended := context.WithCancel(ctx)
	result := make(chan error, 1)
	go func() {
		result <- cmd.Wait()
		ended()
	}()
	c.Meanwhile(running, func() int { return int(stdout.written.Load()) })
	if running.Err() == nil {
		_ = unix.Kill(-cmd.Process.Pid, unix.SIGTERM)
		defer time.AfterFunc(stopGrace, func() { _ = cmd.Cancel() }).Stop()
	}
	return <-result
}

type limitedBuffer struct {
	data     []byte
	written  atomic.Int64
	onlyTail bool
	onFull   func()
}

func (b *limitedBuffer) Write(data []byte) (int, error) {
	b.written.Add(int64(len(data)))
	if len(b.data) <= OutputLimit {
		b.data = append(b.data, data...)
	}
	if b.onlyTail {
		b.data = b.data[max(len(b.data)-stderrKept, 0):]
	} else if len(b.data) > OutputLimit {
		b.onFull()
	}
	return len(data), nil
}

// inputFile returns a nameless file that holds input. A pipe would deliver it in
// pieces that vary from run to run.
func inputFile(input []byte) (*os.File, error) {
	file, err := os.CreateTemp("", "minijs-stdin")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name())
	if _, err := file.WriteAt(input, 0); err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}
