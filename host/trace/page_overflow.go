package trace

// Chooses what a full page still keeps: the warnings, the errors and the slowest
// requests, each with the whole of its callbacks.

import (
	"cmp"
	"maps"
	"slices"
)

const (
	lateRequests = 100
	lateWarnings = 200
	// One request or callback keeps at most storyEvents, and all of them together lateEvents.
	storyEvents = 20_000
	lateEvents  = 1_000_000
)

type lateEvent struct {
	order int
	rows  []row
}

// A story is the events of a request and of those that it made.
type story struct {
	request uint64
	events  []*lateEvent
	took    Micros
	// members are the ids that lead to it, and ends counts those of them that ended past the limit.
	members []uint64
	ends    int

	hasEnded, isCut, isPinned bool
}

// A lateRun is a thread's latest callback.
type lateRun struct {
	events  []*lateEvent
	stories []*story
	depth   int
	// isKept says that a warning or an error has to do with it.
	isKept bool
}

type overflow struct {
	// stories are by the id of each open request, and runs by thread.
	stories map[uint64]*story
	runs    map[int]*lateRun
	// slowest is in order. pinned are those that a warning names.
	slowest, pinned []*story
	kept            []*lateEvent

	offered, held, requests, warnings int
}

// leftOut counts what a page has dropped.
type leftOut struct {
	Events   int `json:"leftOut"`
	Requests int `json:"requestsLeftOut,omitempty"`
	Warnings int `json:"warningsLeftOut,omitempty"`
	// Cut are the requests that were kept, but too long to keep whole.
	Cut []uint64 `json:"cut,omitempty"`
}

// followRequests sees every event, so that a request that straddles the limit is known.
func (o *overflow) followRequests(e *Event, isFull bool) {
	if o.stories == nil {
		o.stories, o.runs = map[uint64]*story{}, map[int]*lateRun{}
	}
	switch {
	case e.Type == RequestStart && len(o.stories) < lateEvents:
		s := o.stories[e.Within]
		if s == nil {
			s = &story{request: e.Request}
		}
		o.stories[e.Request] = s
		if len(s.members) < storyEvents {
			s.members = append(s.members, e.Request)
		}
	case e.Type == RequestEnd && !isFull:
		delete(o.stories, e.Request)
	}
}

func (o *overflow) offer(e *Event, rows []row) {
	o.offered++
	event, s, run := &lateEvent{o.offered, rows}, o.stories[e.Request], o.runs[e.Thread]
	if run == nil || e.Type == Enter && run.depth == 0 {
		run = o.nextRun(e.Thread)
	}
	switch e.Type {
	case Enter:
		run.depth++
	case Warning, Uncaught:
		o.keepWarning(event, run, s, e.Run != 0)
	case Exit:
		o.kept = append(o.kept, event)
	case RequestEnd:
		if o.requests++; s != nil {
			s.ends++
			s.events, o.held = append(s.events, event), o.held+1
			if s.request == e.Request {
				s.hasEnded, s.took = true, e.Duration
			} else {
				delete(o.stories, e.Request)
			}
		}
	case Job:
		o.add(s, event)
	}
	if s != nil && (run.depth > 0 || s.hasEnded) && !slices.Contains(run.stories, s) {
		run.stories = append(run.stories, s)
	}
	if run.depth == 0 {
		return
	}
	if len(run.events) < storyEvents || e.Type == Leave {
		run.events = append(run.events, event)
	}
	if e.Type == Leave {
		run.depth--
	}
}

func (o *overflow) add(s *story, events ...*lateEvent) {
	switch {
	case s == nil:
	case len(s.events)+len(events) > storyEvents || o.held > lateEvents:
		s.isCut = true
	default:
		s.events, o.held = append(s.events, events...), o.held+len(events)
	}
}

func (o *overflow) keepWarning(event *lateEvent, run *lateRun, s *story, isAboutRun bool) {
	if o.warnings++; o.warnings > lateWarnings {
		return
	}
	o.kept, run.isKept = append(o.kept, event), run.isKept || isAboutRun
	if s != nil && !s.isPinned {
		s.isPinned, o.pinned = true, append(o.pinned, s)
	}
}

// nextRun files a thread's last callback. That waits until now because warnings about it come after its end.
func (o *overflow) nextRun(thread int) *lateRun {
	run := cmp.Or(o.runs[thread], new(lateRun))
	if run.isKept {
		o.kept = append(o.kept, run.events...)
	}
	for _, s := range run.stories {
		if o.add(s, run.events...); s.hasEnded {
			o.rank(s)
		}
	}
	*run = lateRun{events: run.events[:0], stories: run.stories[:0]}
	o.runs[thread] = run
	return run
}

func (o *overflow) rank(s *story) {
	for _, id := range s.members {
		delete(o.stories, id)
	}
	if s.isPinned {
		return
	}
	at, _ := slices.BinarySearchFunc(o.slowest, s.took, func(other *story, took Micros) int { return cmp.Compare(took, other.took) })
	if o.slowest = slices.Insert(o.slowest, at, s); len(o.slowest) > lateRequests {
		o.held -= len(o.slowest[lateRequests].events)
		o.slowest = slices.Delete(o.slowest, lateRequests, lateRequests+1)
	}
}

// finish returns the events that are kept, each once and in no order.
func (o *overflow) finish() ([]*lateEvent, leftOut) {
	for _, thread := range slices.Sorted(maps.Keys(o.runs)) {
		o.nextRun(thread)
	}
	dropped := leftOut{Requests: o.requests, Warnings: max(o.warnings-lateWarnings, 0)}
	kept := map[*lateEvent]bool{}
	for _, s := range slices.Concat(o.slowest, o.pinned) {
		o.kept = append(o.kept, s.events...)
		if dropped.Requests -= s.ends; s.isCut {
			dropped.Cut = append(dropped.Cut, s.request)
		}
	}
	for _, event := range o.kept {
		kept[event] = true
	}
	dropped.Events = o.offered - len(kept)
	return slices.Collect(maps.Keys(kept)), dropped
}
