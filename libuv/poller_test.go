package libuv

import (
	"errors"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// An interruptedPoller fails its first waits as a signal would make them fail.
type interruptedPoller struct {
	poller
	interruptions int
	timeouts      []time.Duration
}

func (p *interruptedPoller) wait(timeout time.Duration) ([]event, error) {
	if p.timeouts = append(p.timeouts, timeout); len(p.timeouts) <= p.interruptions {
		return nil, unix.EINTR
	}
	return p.poller.wait(timeout)
}

func TestAnInterruptedPollSleepsOnForTheRest(t *testing.T) {
	l, err := NewLoop(nil)
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	p := &interruptedPoller{poller: l.poller, interruptions: 3}
	l.poller = p
	const timeout = 20 * time.Millisecond
	start := time.Now()
	if events := l.waitForEvents(timeout); len(events) > 0 || time.Since(start) < timeout {
		t.Errorf("%v after %v", events, time.Since(start))
	}
	for i, left := range p.timeouts[1:] {
		if left >= timeout || left > p.timeouts[i] {
			t.Errorf("the time left did not shrink: %v", p.timeouts)
		}
	}
}

func TestKqueueChangesOnlyTheFiltersThatDiffer(t *testing.T) {
	const both = readable | writable
	for was := range both + 1 {
		for now := range both + 1 {
			filters := was
			err := changeFilters(was, now, func(change filterChange) error {
				if held := filters&change.filter != 0; held == change.add {
					t.Errorf("from %b to %b: needless %+v", was, now, change)
				}
				filters ^= change.filter
				return nil
			})
			if err != nil || filters != now {
				t.Errorf("from %b to %b: reached %b, %v", was, now, filters, err)
			}
		}
	}
}

func TestKqueueFailuresThatMatter(t *testing.T) {
	const both = readable | writable
	for _, c := range []struct {
		was, now    readiness
		given, want error
	}{
		{0, both, unix.EINTR, nil},
		{both, 0, unix.ENOENT, nil},
		{both, 0, unix.EBADF, nil},
		{0, both, unix.EBADF, unix.EBADF},
		{0, both, unix.EINVAL, unix.EINVAL},
	} {
		calls := 0
		err := changeFilters(c.was, c.now, func(filterChange) error { calls++; return c.given })
		if !errors.Is(err, c.want) || calls != 2 {
			t.Errorf("%+v: %v after %d changes", c, err, calls)
		}
	}
}

func TestKqueueEventsOfOneDescriptorJoin(t *testing.T) {
	var events []event
	for _, e := range []event{{3, writable}, {3, readable}, {wakeUp, readable}, {4, readable}, {5, writable}} {
		events = appendFiltered(events, e.fd, e.ready)
	}
	if want := []event{{3, readable | writable}, {wakeUp, readable}, {4, readable}, {5, writable}}; !slices.Equal(events, want) {
		t.Errorf("got %v", events)
	}
}
