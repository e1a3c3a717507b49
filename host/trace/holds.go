package trace

// Remembers who has held the loop, so that a request that waited can name them.

import "slices"

// A hold is an unbroken stretch of work for one request, or of one callback and its drain for none.
type hold struct {
	request    *Request
	start, end Micros
	// run is its longest callback.
	run     uint64
	task    *Task
	longest Micros
}

// A longHold is a hold that is worth naming. It keeps no request or task alive.
type longHold struct {
	Part
	start, end Micros
}

type holds struct {
	latest hold
	// long is in order of time.
	long []longHold
}

// leastHold is how long a hold must be to get named.
const leastHold Micros = 5_000

const (
	// holdsKept is how many of those are remembered.
	holdsKept = 512
	// leastShare spares the names of those that had under a twentieth of a wait.
	leastShare = 20
)

// add records that a run has worked from start to end. polled is when the latest poll ended.
func (h *holds) add(running *run, start, end, polled Micros) {
	last := &h.latest
	if last.request != running.request || last.start < polled || running.request == nil && !running.task.Kind.drains() {
		h.keepIfLong()
		*last = hold{request: running.request, start: start}
	}
	if last.end = end; end-start >= last.longest {
		last.run, last.task, last.longest = running.number, running.task, end-start
	}
}

func (h *holds) keepIfLong() {
	if h.latest.end-h.latest.start < leastHold {
		return
	}
	if len(h.long) == 2*holdsKept {
		h.long = slices.Delete(h.long, 0, holdsKept)
	}
	h.long = append(h.long, h.latest.named())
}

func (h *hold) named() longHold {
	part := Part{Kind: LoopPart, Run: h.run}
	if h.request != nil {
		part.Request, part.RequestName = h.request.id, h.request.name
	} else {
		part.Name, part.At = h.task.Label(), h.task.ownSite()
	}
	return longHold{part, h.start, h.end}
}

// addWaits adds a request's wait for the loop to its trail. While it held the loop itself, it was not waiting.
// purpose, if any, says what it wanted of the loop.
func (h *holds) addWaits(trail *wait, request *Request, purpose string, from, until Micros) *wait {
	unblamed := Part{Kind: LoopPart, Name: purpose}
	isOwn := h.latest.request.isWithin(request)
	if isOwn && h.latest.end > from {
		until = h.latest.start
	}
	least := max((until-from)/leastShare, leastHold/2)
	blame := func(held longHold) {
		start, end := max(held.start, from), min(held.end, until)
		if end-start < least {
			return
		}
		if trail = trail.then(unblamed, from, start); held.Request != request.id {
			trail = trail.then(held.Part, start, end)
		}
		from = end
	}
	if until-from >= least {
		first, _ := slices.BinarySearchFunc(h.long, from, func(held longHold, at Micros) int { return int(held.end - at) })
		for _, held := range h.long[first:] {
			blame(held)
		}
		if !isOwn && h.latest.task != nil {
			blame(h.latest.named())
		}
	}
	return trail.then(unblamed, from, until)
}
