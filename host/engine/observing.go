package engine

// Lets a trace see where a script is busy, and which reactions are skipped.

import (
	"sync/atomic"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/stack"
)

// A Sampler lets one other goroutine at a time ask where the script is. The
// script's own thread answers, once its current instruction is done.
type Sampler struct{ tracker *raw.Tracker }

// StartSampling hides the realm from goja's profiler, whose place it takes.
func (e *Engine) StartSampling() *Sampler {
	sampler := &Sampler{new(raw.Tracker)}
	if e.interpreter != nil {
		sampler.tracker = e.interpreter.Tracker()
	}
	*raw.Field[*raw.Tracker](e.VM, "vm", "profTracker") = sampler.tracker
	return sampler
}

// Ask requests a sample, unless one is waiting to be taken.
func (s *Sampler) Ask() {
	atomic.CompareAndSwapInt32(&s.tracker.Req, raw.SampleNone, raw.SampleWanted)
}

// Take returns the calls outside the runtime's own modules, innermost first, if the answer has come.
func (s *Sampler) Take() (frames []Frame, answered bool) {
	if atomic.LoadInt32(&s.tracker.Req) != raw.SampleReady {
		return nil, false
	}
	for _, at := range stack.Sampled(s.tracker) {
		if site := (Site{at}); !site.IsBuiltin() {
			frames = append(frames, site.Frame())
		}
	}
	atomic.StoreInt32(&s.tracker.Req, raw.SampleNone)
	return frames, true
}

// SkippedBy returns what the AsyncContextTracker grabbed for a job's reaction, if
// that has no handler for the way in which its promise settled. goja tells the
// tracker nothing of those.
func SkippedBy(job func()) (grabbed any) {
	if reaction := raw.ReactionOf(job); reaction != nil && reaction.Handler == nil {
		return reaction.AsyncCtx
	}
	return nil
}
