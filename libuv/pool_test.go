package libuv

import (
	"os"
	"slices"
	"testing"
)

// poolLoop makes a loop with a pool of its own.
func poolLoop(t *testing.T, size string) (*Loop, *pool) {
	t.Setenv("UV_THREADPOOL_SIZE", size)
	l, err := NewLoop(nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	p := &pool{}
	l.Pool = p
	return l, p
}

// A gate holds jobs on their threads until it opens.
type gate struct {
	entered chan int
	open    chan struct{}
}

func newGate() gate { return gate{make(chan int, 100), make(chan struct{})} }

func (g gate) submit(l *Loop, kind JobKind, number int) *JobTiming {
	job := &Job{Kind: kind, Timing: &JobTiming{}, Done: func() {}, Work: func() {
		g.entered <- number
		<-g.open
	}}
	l.Submit(job)
	return job.Timing
}

// expect waits for as many jobs to start as are wanted.
func (g gate) expect(t *testing.T, want ...int) {
	t.Helper()
	got := make([]int, len(want))
	for i := range got {
		got[i] = <-g.entered
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("jobs %v started, want %v", got, want)
	}
}

func TestPoolSizeIsReadAsCReadsIt(t *testing.T) {
	for text, want := range map[string]int{"7": 7, " 7x": 7, "0": 1, "": 1, "many": 1, "5000": 1024, "-1": 1024} {
		if t.Setenv("UV_THREADPOOL_SIZE", text); configuredPoolSize() != want {
			t.Errorf("%q gives %d, want %d", text, configuredPoolSize(), want)
		}
	}
	if err := os.Unsetenv("UV_THREADPOOL_SIZE"); err != nil || configuredPoolSize() != 4 {
		t.Errorf("the default is %d (%v)", configuredPoolSize(), err)
	}
}

func TestTheFirstJobFixesThePoolSize(t *testing.T) {
	l, _ := poolLoop(t, "9")
	t.Setenv("UV_THREADPOOL_SIZE", "2")
	g := newGate()
	g.submit(l, FastIO, 0)
	t.Setenv("UV_THREADPOOL_SIZE", "9")
	if second, third := g.submit(l, FastIO, 1), g.submit(l, FastIO, 2); second.Waited || !third.Waited {
		t.Error("the pool does not have two threads")
	}
	close(g.open)
	l.Run()
}

func TestJobsStartInTheOrderOfSubmission(t *testing.T) {
	l, _ := poolLoop(t, "3")
	g := newGate()
	for number := range 8 {
		g.submit(l, FastIO, number)
	}
	g.expect(t, 0, 1, 2)
	for number := 3; number < 8; number++ {
		g.open <- struct{}{}
		g.expect(t, number)
	}
	close(g.open)
	l.Run()
}

func TestLookupsTakeAtMostHalfOfThePool(t *testing.T) {
	l, _ := poolLoop(t, "3")
	lookups, files := newGate(), newGate()
	for number := range 4 {
		if waited := lookups.submit(l, SlowIO, number).Waited; waited != (number >= 2) {
			t.Errorf("lookup %d: waited is %v", number, waited)
		}
	}
	lookups.expect(t, 0, 1)
	files.submit(l, FastIO, 4)
	files.expect(t, 4)
	lookups.open <- struct{}{}
	lookups.expect(t, 2)
	close(lookups.open)
	close(files.open)
	l.Run()
}

func TestAChainOfJobsNeedsOneThread(t *testing.T) {
	l, p := poolLoop(t, "4")
	left := 100
	var next func()
	next = func() {
		if left--; left > 0 {
			l.Submit(&Job{Work: func() {}, Done: next})
		}
	}
	next()
	if l.Run(); left != 0 || p.threads != 1 {
		t.Errorf("%d jobs left, %d threads", left, p.threads)
	}
}
