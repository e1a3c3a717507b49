package libuv_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"minijs/libuv"
)

func newLoop(t *testing.T) *libuv.Loop { return loopWith(t, nil) }

func loopWith(t *testing.T, clock libuv.Clock) *libuv.Loop {
	t.Helper()
	loop, err := libuv.NewLoop(clock)
	succeed(t, err)
	t.Cleanup(loop.Close)
	return loop
}

type fakeClock struct{ now time.Duration }

func (c *fakeClock) Now() time.Duration { return c.now }

// simulatedLoop never sleeps: its clock jumps to the end of each poll's timeout.
func simulatedLoop(t *testing.T) (*libuv.Loop, *fakeClock) {
	clock := &fakeClock{}
	loop := loopWith(t, clock)
	loop.Hooks = &libuv.Hooks{PollStart: func(timeout time.Duration) { clock.now += max(timeout, 0) }}
	return loop, clock
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A journal notes callbacks, each with the iteration and phase in which it ran.
type journal struct {
	loop    *libuv.Loop
	entries []string
}

func (j *journal) note(name string) {
	j.entries = append(j.entries, fmt.Sprintf("%s@%d.%s", name, j.loop.Metrics().Iterations, j.loop.Phase()))
}

// callback notes name, and then calls each of next.
func (j *journal) callback(name string, next ...func()) func() {
	return func() {
		j.note(name)
		for _, call := range next {
			call()
		}
	}
}

// expect runs the loop.
func (j *journal) expect(t *testing.T, want string) {
	t.Helper()
	j.entries = nil
	j.loop.Run()
	if got := strings.Join(j.entries, " "); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

// once starts a phase handle that closes itself after one call.
func once(loop *libuv.Loop, makeHandle func(*libuv.Loop, func()) *libuv.PhaseHandle, callback func()) {
	var handle *libuv.PhaseHandle
	handle = makeHandle(loop, func() {
		handle.Close(nil)
		callback()
	})
	handle.Start()
}

func after(loop *libuv.Loop, delay time.Duration, callback func()) *libuv.Timer {
	timer := libuv.NewTimer(loop, callback)
	timer.Start(delay)
	return timer
}

// inlinePool finishes each job as it is submitted.
type inlinePool struct{}

func (inlinePool) Execute(job *libuv.Job) {
	job.Run(1)
	job.Finish()
}

func submit(loop *libuv.Loop, done func()) { loop.Submit(&libuv.Job{Work: func() {}, Done: done}) }
