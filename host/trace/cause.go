package trace

// Remembers what led to each callback: who scheduled it, or settled its promise.

import "slices"

// A Link is one callback of a chain, each of which led to the one before it.
type Link struct {
	Run      uint64 `json:"run"`
	Kind     Kind   `json:"kind"`
	Name     string `json:"name"`
	Function string `json:"fn,omitempty"`
	// At is where it was scheduled.
	At *Site `json:"at,omitempty"`
	// Resolved says that the next link settled its promise, and Cut that the links from there on are forgotten.
	Resolved bool `json:"resolved,omitempty"`
	Cut      bool `json:"cut,omitempty"`
}

// A chain is a Link with those that led to it. Chains share their tails, and never change.
type chain struct {
	Link
	// name is what the callback's children call it.
	name   string
	cause  *chain
	length int
}

// chainKept is how many links a chain keeps, so that an endless one takes no more memory.
const chainKept = 16

// cut returns a copy of the chain's first links.
func (c *chain) cut(length int) *chain {
	copied := *c
	if copied.length = length; length == 1 {
		copied.cause, copied.Cut = nil, true
	} else {
		copied.cause = c.cause.cut(length - 1)
	}
	return &copied
}

func (c *chain) links() (links []Link) {
	if c != nil && c.length > chainKept {
		c = c.cut(chainKept)
	}
	for ; c != nil; c = c.cause {
		links = append(links, c.Link)
	}
	return links
}

// chain returns the run and what led to it, passing over the runtime's own ticks and microtasks.
func (r *run) chain() *chain {
	if r.task == nil || r.isPlumbing() && r.cause != nil {
		return r.cause
	}
	if r.link == nil {
		link := Link{Run: r.number, Kind: r.task.Kind, Name: r.task.Name, Function: r.task.Function, At: r.task.ownSite(), Resolved: r.resolved}
		if r.called != nil && link.Function == "" {
			link.Function = r.called.Function
		}
		if r.link = (&chain{Link: link, name: r.name(), cause: r.cause, length: 1}); r.cause != nil {
			r.link.length += r.cause.length
		}
		if r.link.length == 2*chainKept {
			r.link = r.link.cut(chainKept)
		}
	}
	return r.link
}

// A Moment is a point in a callback's run, from which later work stems.
type Moment struct {
	progress
	chain *chain
}

// Moment returns the present one.
func (r *Recorder) Moment() Moment {
	r.nameJob()
	return r.current().moment(now())
}

func (r *run) moment(at Micros) Moment { return Moment{progress{r.request, r.trail, at}, r.chain()} }

// pending is what a task needs to know when it comes to run.
type pending struct {
	from Moment
	// due is the earliest that it can run, and lastRun when it last did.
	due, lastRun Micros
	// These are for a socket's reads: see [Recorder.ExpectReply].
	awaitsReply, shared bool
	// trip is set for a job of the pool's.
	trip *PoolTrip
}

// ran makes the task's next run, if it has one, follow from this one.
func (p *pending) ran(ended *run, at Micros) {
	if p.lastRun = ended.started; ended.request == p.from.request {
		p.from.trail, p.from.at = ended.trail, at
	}
}

// jobOrigins holds, for each queued microtask, the moment that queued it. For a
// reaction, that is when its promise settled.
type jobOrigins struct {
	queued []Moment
	// current is for the job that is running.
	current Moment
}

// catchUp gives the run every job that was queued since the last call.
func (j *jobOrigins) catchUp(waiting int, running *run, at Micros) {
	if missing := waiting - len(j.queued); missing > 0 {
		j.queued = slices.Grow(j.queued, missing)
		for moment := running.moment(at); len(j.queued) < waiting; {
			j.queued = append(j.queued, moment)
		}
	}
}

// begin is for a job that has just left the queue, with so many behind it.
func (j *jobOrigins) begin(waiting int) {
	if len(j.queued) <= waiting {
		j.catchUp(waiting+1, &run{}, now())
	}
	taken := len(j.queued) - waiting
	j.current = j.queued[taken-1]
	clear(j.queued[:taken])
	j.queued = j.queued[taken:]
}

// followJob ties a microtask to whatever queued it, and returns the moment that its request goes on from.
func (r *Recorder) followJob(started *run, enter *Event) Moment {
	queued, attached := r.jobs.current, started.task.pending.from
	if started.task.ID == 0 { // the engine's own, which nobody attached
		started.cause = queued.chain
		return queued
	}
	if queued.chain != nil && queued.chain.Run != started.task.Parent && queued.chain != attached.chain {
		started.cause, started.resolved = queued.chain, true
		enter.Resolver, enter.ResolverName = queued.chain.Run, queued.chain.name
	}
	if request := attached.request.successor(); request != nil && queued.request.isWithin(request) {
		return Moment{progress: queued.liftedTo(request)}
	}
	return attached
}

// Uncaught records an error that no catch took, and the callbacks that led to it.
func (r *Recorder) Uncaught(headline string, stack []Site, isRejection bool) {
	r.nameJob()
	running := r.current()
	event := Event{Type: Uncaught, Run: running.number, Code: "exception", Text: headline, Stack: r.withSources(stack, nil), Chain: running.chain().links()}
	if event.Request = running.request.number(); len(stack) > 0 {
		event.At = &stack[0]
	} else if running.task != nil {
		event.At = running.task.At
		r.withSources(nil, event.At)
	}
	if isRejection {
		event.Code = "rejection"
	}
	r.emit(event)
}
