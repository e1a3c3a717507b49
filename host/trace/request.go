package trace

// Follows which request or test each callback works for.

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A Request is an HTTP request, served or sent, or a test.
type Request struct {
	id         uint64
	kind       Kind
	name, peer string
	at         *Site
	started    Micros
	ended      bool
	// busy is the line on which it blocked the loop, if it did.
	busy *Site

	// within is the request that it was made for, and before is how far that had come.
	within *Request
	before *wait
	// latest is where its work last left off.
	latest progress
}

// requestWatch is what a thread remembers of its requests, and of what they wait for.
type requestWatch struct {
	open map[uint64]*Request
	// shareStart is when the running callback began to work for its present request.
	shareStart Micros
	// poll and lastPoll are when the two latest polls ended.
	poll, lastPoll Micros
	input          input
	source         source
	holds          holds
}

// RequestName returns the method and the path. It leaves out what may be secret:
// the query, and the user and password of a whole URL.
func RequestName(method, target string) string {
	if end := strings.IndexAny(target, "?#"); end >= 0 {
		target = target[:end]
	}
	if !strings.HasPrefix(target, "/") {
		if _, rest, isURL := strings.Cut(target, "://"); isURL {
			_, path, _ := strings.Cut(rest, "/")
			target = "/" + path
		} else {
			target = target[strings.LastIndex(target, "@")+1:]
		}
	}
	return method + " " + target
}

func (q *Request) number() uint64 {
	if q == nil {
		return 0
	}
	return q.id
}

// isWithin reports whether q is outer, or was made for it.
func (q *Request) isWithin(outer *Request) bool {
	for q != nil && q != outer {
		q = q.within
	}
	return q != nil
}

// successor is q, except that what follows a sent request's response is its sender's work.
func (q *Request) successor() *Request {
	if q != nil && q.ended && q.kind == Sent {
		return q.within
	}
	return q
}

// BeginRequest records the start of a request. The running callback works for a served one from here on.
func (r *Recorder) BeginRequest(kind Kind, name, peer string, at *Site) *Request {
	r.nameJob()
	running, w, time := r.current(), &r.requests, now()
	q := &Request{id: r.session.lastRequest.Add(1), kind: kind, name: name, peer: peer, at: at, started: time}
	q.latest = progress{request: q, at: time}
	if kind == Served {
		r.receive(q, running, time)
	} else if maker := running.request; maker != nil {
		// One sent request is never within another, or a loop of them would be kept for ever.
		if q.within = maker; maker.kind == Sent {
			q.within = maker.within
		}
		q.before = progress{maker, running.trail, time}.liftedTo(q.within).trail
	}
	if w.open == nil {
		w.open = map[uint64]*Request{}
	}
	w.open[q.id] = q
	r.emit(Event{Type: RequestStart, Run: running.number, Task: q.task(), Started: q.started, Within: q.within.number(), Peer: peer, Stack: r.detail(at)})
	return q
}

// receive starts a served request when its bytes came, and gives it the time spent reading them.
func (r *Recorder) receive(q *Request, running *run, at Micros) {
	w := &r.requests
	if running.task == nil {
		return
	}
	if running.request != nil && running.request.kind == Served { // pipelined behind it
		r.endShare(at)
	} else {
		r.jobs.catchUp(r.probe.Microtasks(), running, at)
	}
	if q.started = w.shareStart; w.source.part.Kind == SocketPart {
		q.started = min(w.source.ready, q.started)
	}
	accepted := max(min(w.source.made, w.shareStart), q.started)
	backlog := w.holds.addWaits(nil, q, "to accept its connection", q.started, accepted)
	running.request, running.trail, running.isDispatch = q, w.holds.addWaits(backlog, q, "", accepted, w.shareStart), true
}

func (q *Request) task() Task { return Task{Request: q.id, Kind: q.kind, Name: q.name, At: q.at} }

// WorkFor gives the rest of the running callback to a request, which may be nil. It returns the one that had it.
func (r *Recorder) WorkFor(request *Request) (outer *Request) {
	r.nameJob()
	running := r.current()
	if outer, request = running.request, request.successor(); outer == request || running.task == nil {
		return outer
	}
	at := now()
	r.endShare(at)
	running.request, running.trail = request, r.trailOf(request, at)
	r.emit(Event{Type: Switch, Time: at, Run: running.number, Task: Task{Request: request.number()}})
	return outer
}

// trailOf returns the waits that bring a request up to the present.
func (r *Recorder) trailOf(request *Request, at Micros) *wait {
	switch running := r.current(); {
	case request == nil || request.ended:
		return nil
	case running.request.isWithin(request):
		return progress{running.request, running.trail, at}.liftedTo(request).trail
	}
	return r.requests.waitUntil(request.latest, at)
}

// endShare settles what the running callback has done for its present request.
func (r *Recorder) endShare(at Micros) {
	w, running := &r.requests, r.current()
	if !r.unnamedJob {
		r.jobs.catchUp(r.probe.Microtasks(), running, at)
	}
	if running.task != nil {
		w.holds.add(running, w.shareStart, at, w.poll)
		if took := at - w.shareStart; took >= running.busiestFor {
			running.busiest, running.busiestFor = running.request, took
		}
		if q := running.request; q != nil && !q.ended {
			q.latest = progress{q, running.trail, at}
		}
	}
	w.shareStart = at
}

// resume returns the request that a task is about to work for, and the waits that led there.
func (r *Recorder) resume(task *Task, from Moment, at Micros) (*Request, *wait) {
	request := from.request.successor()
	// A socket, a port or an interval serves others once its request is over.
	if request != nil && from.request.ended && (task.pending.lastRun != 0 || task.listens()) || task.pending.shared {
		request = nil
	}
	task.pending.awaitsReply = false
	if request == nil || request.ended {
		return request, nil
	}
	return request, r.requests.waitUntil(from.liftedTo(request), at)
}

// listens reports whether the task waits for whatever comes from outside.
func (t *Task) listens() bool {
	return t.Kind == Message || t.Kind == Signal || t.Kind == IO && t.pending.trip == nil
}

// ExpectReply gives a socket's reads to the request that has just written to it,
// as suits a pool of connections. Once two have written with no read between,
// nothing tells whose reply is whose, and the reads work for none.
func (r *Recorder) ExpectReply(reads *Task) {
	r.nameJob()
	p, running := &reads.pending, r.current()
	if last := p.from.request; p.awaitsReply && last != nil && !last.ended && running.request != nil &&
		!last.isWithin(running.request) && !running.request.isWithin(last) {
		p.shared = true
	}
	if running.request != nil || !p.awaitsReply {
		p.from.progress, p.awaitsReply = progress{running.request, running.trail, now()}, true
	}
}

// EndRequest records a request's status or outcome, and where its time went. Later calls do nothing.
func (r *Recorder) EndRequest(q *Request, status int, outcome string) {
	if q.ended {
		return
	}
	r.nameJob()
	at := now()
	r.endRequest(q, r.trailOf(q, at), at, status, outcome)
	if r.current().request == q && q.kind == Sent {
		r.WorkFor(q.within)
	}
}

func (r *Recorder) endRequest(q *Request, trail *wait, at Micros, status int, outcome string) {
	q.ended, q.latest = true, progress{}
	delete(r.requests.open, q.id)
	r.emit(Event{
		Type: RequestEnd, Time: at, Run: r.current().number, Task: q.task(), Duration: at - q.started, Within: q.within.number(),
		Peer: q.peer, Status: status, Text: outcome, Parts: trail.parts(q.started, at), Busy: q.busy,
	})
}

// abandonRequests accounts for those that the thread's end cuts short.
func (r *Recorder) abandonRequests() {
	at := now()
	for _, q := range slices.SortedFunc(maps.Values(r.requests.open), func(a, b *Request) int { return cmp.Compare(a.id, b.id) }) {
		r.endRequest(q, q.latest.trail.then(Part{Kind: OtherPart, Name: "something that had not come"}, q.latest.at, at), at, 0, "unfinished")
	}
}
