package trace

// Finds in a stored trace why one callback ran when it did.
//
// It reads forward to the callback and then back from it, because what led to
// the callback lies behind it, and only the callback tells which events those are.

import (
	"cmp"
	"fmt"
	"io"
)

// An inquiry holds the events that explain a run. Any but enter may be missing.
type inquiry struct {
	enter, leave, call *Event
	// queued is the task's schedule or latest rearm, and queuer the run in which that happened.
	queued, queuer *Event
	// job, wake and request are the latest of their kind that concern it.
	job, wake, request *Event
	iteration          uint64
	chain              []Link

	// ready is when it could first have run, or 0. The rest are the runs from then on.
	ready                         Micros
	ticks, microtasks, callbacks  int
	longest, previous             *Event
	longestTook                   Micros
	longestRequest, longestWarned string
}

// Why explains the run with the given number. file is what the trace was opened from.
func (s *Stored) Why(run uint64, file io.ReaderAt) (string, error) {
	q := new(inquiry)
	offset, err := q.find(s, run)
	if err != nil {
		return "", err
	}
	if err := cmp.Or(q.findCauses(file, offset), q.findThoseAhead(file, offset)); err != nil {
		return "", fmt.Errorf("--why needs a file that it can read backwards: %w", err)
	}
	return q.explain(s.first.Browser), nil
}

// find reads to the end of the run, and returns the offset of its start.
func (q *inquiry) find(s *Stored, run uint64) (offset int64, err error) {
	var last uint64
	for e, err := range s.events() {
		switch {
		case err != nil:
			return 0, err
		case e.Type == Enter && e.Run == run:
			q.enter, offset = new(*e), s.offset
		case e.Type == Enter:
			last = max(last, e.Run)
		case e.Run != run || q.enter == nil:
		case e.Type == Call && q.call == nil:
			q.call = new(*e)
		case e.Type == RequestStart && e.Kind == Served:
			q.request = new(*e)
		case e.Type == Leave:
			q.leave = new(*e)
			return offset, nil
		}
	}
	if q.enter == nil {
		return 0, fmt.Errorf("it has no callback #%d; its last is #%d", run, last)
	}
	return offset, nil
}

func linkOf(enter *Event) Link {
	return Link{Run: enter.Run, Kind: enter.Kind, Name: enter.Name, Function: enter.Function, At: enter.ownSite(), Resolved: enter.Resolver != 0}
}

func (q *inquiry) findCauses(file io.ReaderAt, offset int64) error {
	run := q.enter
	q.chain = []Link{linkOf(run)}
	cause := cmp.Or(run.Resolver, run.Parent)
	var called string
	for e, err := range eventsBefore(file, offset) {
		if err != nil {
			return err
		}
		if e.Thread != run.Thread {
			continue
		}
		q.note(e)
		if e.Type == Call && e.Run == cause && called == "" {
			called = e.Function
		}
		if e.Type == Enter && e.Run == cause {
			link := linkOf(e)
			link.Function, cause, called = cmp.Or(link.Function, called), cmp.Or(e.Resolver, e.Parent), ""
			if len(q.chain) == chainKept-1 && cause != 0 {
				link.Cut, cause = true, 0
			}
			q.chain = append(q.chain, link)
		}
		if cause == 0 && q.isAnswered() {
			break
		}
	}
	return nil
}

// note keeps an earlier event if it is the latest of its kind to concern the run.
func (q *inquiry) note(e *Event) {
	isTasks := e.ID != 0 && e.ID == q.enter.ID
	switch {
	case isTasks && (e.Type == Schedule || e.Type == Rearm) && q.queued == nil:
		q.queued = new(*e)
	case isTasks && e.Type == Job && q.job == nil:
		q.job = new(*e)
	case e.Type == Enter && q.queued != nil && e.Run == q.queued.Run:
		q.queuer = new(*e)
	case e.Type == Wake && q.wake == nil:
		q.wake = new(*e)
	case e.Type == Iteration && q.iteration == 0:
		q.iteration = e.Iteration
	case e.Type == RequestStart && e.Request == q.enter.Request && q.request == nil:
		q.request = new(*e)
	}
}

func (q *inquiry) isAnswered() bool {
	return q.iteration != 0 && (q.enter.ID == 0 || q.queued != nil && (q.queued.Run == 0 || q.queuer != nil)) && (q.enter.Request == 0 || q.request != nil)
}

// readyTime works it out for traces that do not say, where their events allow.
func (q *inquiry) readyTime() Micros {
	switch run := q.enter; {
	case run.Ready != 0:
		return run.Ready
	case q.job != nil:
		return q.job.Started + q.job.Duration
	case q.queued != nil && (run.Kind == Tick || run.Kind == Immediate || run.Kind == Timer || run.Name == "queueMicrotask"):
		return min(q.queued.Time+run.Delay, run.Time)
	}
	return 0
}

// findThoseAhead counts the callbacks that ran while the run was ready. For a
// reaction, whose trace has no such time, they are those of its drain.
func (q *inquiry) findThoseAhead(file io.ReaderAt, offset int64) error {
	q.ready = q.readyTime()
	var leave Event
	var warned, request string
	for e, err := range eventsBefore(file, offset) {
		switch {
		case err != nil:
			return err
		case e.Thread != q.enter.Thread:
		case e.Type == Warning && e.Code == blocked:
			warned = e.Text
		case e.Type == RequestStart && e.Kind == Served:
			request = describeRequest(e.Request, e.Name)
		case e.Type == Leave:
			if leave = *e; e.Time <= q.ready && q.previous != nil {
				return nil
			}
		case e.Type == Enter && e.Run == leave.Run:
			if q.previous == nil {
				q.previous = new(*e)
			}
			if q.ready == 0 && (!q.enter.Kind.drains() || !e.Kind.drains()) || leave.Time <= q.ready || q.queued != nil && e.Run == q.queued.Run && q.enter.Kind.drains() {
				return nil
			}
			if q.count(e.Kind); leave.Time-max(e.Time, q.ready) > q.longestTook {
				q.longest, q.longestTook, q.longestWarned, q.longestRequest = new(*e), leave.Time-max(e.Time, q.ready), warned, request
			}
			warned, request = "", ""
		}
	}
	return nil
}

func (q *inquiry) count(kind Kind) {
	switch kind {
	case Tick:
		q.ticks++
	case Microtask:
		q.microtasks++
	default:
		q.callbacks++
	}
}
