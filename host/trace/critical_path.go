package trace

// Splits a request's time along its critical path.
//
// Each callback carries the waits that led to it, and hands them to what it
// schedules or resolves. So the callback that ends a request holds the path, and
// the waits of branches that finished sooner are not in it. Between waits, the
// request's own JavaScript was running.

import (
	"slices"
	"strings"
	"time"

	"minijs/libuv"
)

// A PartKind says what a request was doing.
type PartKind string

// The kinds of Part.
const (
	ScriptPart    PartKind = "js"
	PoolQueuePart PartKind = "queue"
	PoolPart      PartKind = "pool"
	TimerPart     PartKind = "timer"
	SocketPart    PartKind = "socket"
	LoopPart      PartKind = "loop"
	OtherPart     PartKind = "other"
)

// A Part is one stretch of a request's time.
type Part struct {
	Kind     PartKind `json:"part"`
	Duration Micros   `json:"duration"`
	// Name, At and Peer describe what it waited for, or the callback that held the loop.
	Name string `json:"name,omitempty"`
	At   *Site  `json:"at,omitempty"`
	Peer string `json:"peer,omitempty"`
	// Behind describes the jobs that were ahead in the pool.
	Behind string `json:"behind,omitempty"`
	// Run is the callback that held the loop.
	Run uint64 `json:"run,omitempty"`
	// Request is the other request that held the loop, or whose wait this was.
	Request     uint64 `json:"request,omitempty"`
	RequestName string `json:"requestName,omitempty"`
	// Summed marks the total of several stretches, whose places in time are lost.
	Summed bool `json:"summed,omitempty"`
}

// subject is the same for parts that may be added up.
func (p Part) subject() Part {
	p.Duration, p.Summed = 0, false
	return p
}

// A wait is a Part that is not JavaScript, with those before it. Trails share their tails, and never change.
type wait struct {
	Part
	start  Micros
	before *wait
	length int
}

// A trail of longestTrail waits is summed up into mostSubjects, and one more of each kind.
const (
	longestTrail = 128
	mostSubjects = 32
)

func (w *wait) end() Micros { return w.start + w.Duration }

// then returns the trail with one more wait, if that is not empty.
func (w *wait) then(part Part, start, end Micros) *wait {
	next := wait{Part: part, start: start, before: w, length: 1}
	if w != nil {
		next.start, next.length = max(start, w.end()), w.length+1
	}
	if next.Duration = end - next.start; next.Duration <= 0 {
		return w
	}
	if next.length == longestTrail {
		return new(next).summed()
	}
	return new(next)
}

func (w *wait) inOrder() []*wait {
	if w == nil {
		return nil
	}
	waits := make([]*wait, w.length)
	for ; w != nil; w = w.before {
		waits[w.length-1] = w
	}
	return waits
}

func (w *wait) summed() (trail *wait) {
	waits := w.inOrder()
	var totals []Part
	for _, each := range waits {
		part := each.Part
		if len(totals) >= mostSubjects && !slices.ContainsFunc(totals, func(p Part) bool { return p.subject() == part.subject() }) {
			part = Part{Kind: part.Kind, Duration: part.Duration}
		}
		totals = addPart(totals, part)
	}
	at := waits[0].start
	for _, total := range totals {
		trail, at = trail.then(total, at, at+total.Duration), at+total.Duration
	}
	return trail
}

// addPart adds a part to the total that has its subject.
func addPart(totals []Part, part Part) []Part {
	at := slices.IndexFunc(totals, func(total Part) bool { return total.subject() == part.subject() })
	if at < 0 {
		return append(totals, part)
	}
	totals[at].Duration += part.Duration
	totals[at].Summed = true
	return totals
}

// parts returns the waits with the JavaScript between them, from start to end.
func (w *wait) parts(start, end Micros) (parts []Part) {
	add := func(part Part, until Micros) {
		if part.Duration = min(until, end) - start; part.Duration <= 0 {
			return
		}
		start += part.Duration
		if last := len(parts) - 1; last >= 0 && parts[last].subject() == part.subject() {
			parts[last].Duration += part.Duration
		} else {
			parts = append(parts, part)
		}
	}
	if w != nil {
		parts = make([]Part, 0, 2*w.length+1)
	}
	for _, each := range w.inOrder() {
		add(Part{Kind: ScriptPart}, each.start)
		add(each.Part, each.end())
	}
	add(Part{Kind: ScriptPart}, end)
	return parts
}

// progress is how far a request had come at some time.
type progress struct {
	request *Request
	trail   *wait
	at      Micros
}

// liftedTo returns the same progress as that of a request that this one is within.
func (p progress) liftedTo(outer *Request) progress {
	if outer == nil {
		return progress{at: p.at}
	}
	for p.request != outer {
		inner, trail := p.request, p.request.before
		for _, each := range p.trail.inOrder() {
			part := each.Part
			if part.Kind == LoopPart && part.Request == inner.within.id {
				continue // held by its own JavaScript
			}
			if part.Kind != LoopPart && part.Request == 0 {
				part.Request, part.RequestName = inner.id, inner.name
			}
			trail = trail.then(part, each.start, each.end())
		}
		p.request, p.trail = inner.within, trail
	}
	return p
}

// A source is what the loop's latest callback waited for. Its ticks and microtasks stem from the same.
type source struct {
	part    Part
	request *Request
	trip    *PoolTrip
	// made is when its task was, and ready when that could run.
	made, ready Micros
}

// input is a socket's read whose callback is about to run.
type input struct {
	peer    string
	arrived Micros
}

// kernelTick is the coarsest step of the clock by which Linux dates a socket's input.
const kernelTick Micros = 10_000

// WasAway reports whether input may have waited for the loop long enough to be worth dating.
func (r *Recorder) WasAway() bool {
	return now()-r.requests.lastPoll-r.clock.slept() > kernelTick
}

// Input says that the next callback reads from peer. age is how long ago the kernel got the bytes, or 0.
func (r *Recorder) Input(peer string, age time.Duration) {
	w := &r.requests
	if w.input = (input{peer, w.poll}); micros(age) > kernelTick {
		w.input.arrived = min(w.poll, now()-micros(age))
	}
}

// takeSource notes what a task that the loop calls has waited for, and returns when that came.
func (r *Recorder) takeSource(task *Task, at Micros) (ready Micros) {
	w, p := &r.requests, &task.pending
	s := source{part: Part{Kind: OtherPart, Name: task.Name, At: task.ownSite()}, trip: p.trip, made: p.due, ready: p.due}
	switch {
	case p.trip != nil:
		s.part.Kind, s.ready = PoolPart, micros(p.trip.Timing.Ended)
	case task.Kind == Timer:
		s.part.Kind = TimerPart
	case w.input.arrived != 0:
		s.part.Kind, s.part.Peer, s.ready = SocketPart, w.input.peer, w.input.arrived
	case task.listens() && r.clock.phase == libuv.PhaseTimers: // a socket's timeout
		s.part.Kind, s.ready = TimerPart, at
	case task.listens():
		if s.ready = max(w.poll, p.due); strings.HasPrefix(task.Name, "socket ") {
			s.part.Kind = SocketPart
		}
	}
	if !p.shared && p.from.request != nil && !p.from.request.ended {
		s.request = p.from.request
	}
	s.ready = min(s.ready, at)
	w.source, w.input = s, input{}
	return s.ready
}

// waitUntil returns a request's trail with the time since it last made progress:
// first the wait for the source, and then for the loop.
func (w *requestWatch) waitUntil(from progress, until Micros) *wait {
	trail, s := from.trail, &w.source
	if s.ready > from.at {
		part := s.part
		if s.request != nil && s.request != from.request {
			part.Request, part.RequestName = s.request.id, s.request.name
		}
		trail = s.addWaits(trail, part, from.at)
	}
	return w.holds.addWaits(trail, from.request, "", max(from.at, s.ready), until)
}

func (s *source) addWaits(trail *wait, part Part, from Micros) *wait {
	if trip := s.trip; trip != nil {
		queue := part
		queue.Kind, queue.Behind = PoolQueuePart, trip.behind
		// The request may have been waiting on someone else's work since before this job.
		trail = trail.then(Part{Kind: OtherPart, Name: "what led to " + part.Name, At: part.At}, from, trip.task.pending.due)
		if trip.Timing.Waited {
			trail = trail.then(queue, from, micros(trip.Timing.Started))
		}
	}
	return trail.then(part, from, s.ready)
}
