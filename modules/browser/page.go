package browser

// Decides when a script is over. A page never ends, so here it does once none
// of its threads has anything pending, and no message is on its way.

import (
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/trace"
)

// A page is the main thread and its workers.
type page struct {
	mutex sync.Mutex
	// threads has nil for a worker that is still starting.
	threads map[int]*loop
	done    bool
}

func (p *page) join(thread int, l *loop) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.threads[thread] = l
}

func (p *page) leave(thread int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	delete(p.threads, thread)
	if main := p.threads[0]; main != nil {
		main.open.Send() // so that it looks again
	}
}

// wake comes before a thread serves its wake-ups, so that a message is always
// either pending or with a thread that is not resting.
func (p *page) wake(l *loop) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	l.resting = false
}

// rest notes that a thread has nothing pending, and reports whether it may end.
// The main thread ends last.
func (p *page) rest(l *loop) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	l.resting = true
	if !p.done && p.isQuiet() {
		p.done = true
		for _, other := range p.threads {
			if other != l {
				other.open.Send()
			}
		}
	}
	return p.done && (l != p.threads[0] || len(p.threads) == 1)
}

func (p *page) isQuiet() bool {
	for _, l := range p.threads {
		if l == nil || !l.resting || l.rt.Loop.WakeUpPending() {
			return false
		}
	}
	return true
}

// pending lists, for --why-alive, what the loop does not know of.
func (l *loop) pending(yield func(host.Resource) bool) {
	var causes []host.Cause
	for _, id := range slices.Sorted(maps.Keys(l.timers.byID)) {
		causes = append(causes, l.timers.byID[id].cause)
	}
	for _, list := range []map[int64]*request{l.frames.byID, l.idle.byID} {
		for _, id := range slices.Sorted(maps.Keys(list)) {
			causes = append(causes, list[id].cause)
		}
	}
	for _, thread := range slices.Sorted(maps.Keys(l.workers)) {
		causes = append(causes, l.workers[thread])
	}
	for _, cause := range causes {
		if !yield(host.Resource{Cause: cause}) {
			return
		}
	}
}

func (l *loop) bindPage(binding *goja.Object) {
	l.workers = map[int]host.Cause{}
	l.rt.TrackAll(l.pending)
	l.rt.SetFunc(binding, "expectWorker", 1, func(call goja.FunctionCall) goja.Value {
		thread := int(call.Argument(0).ToInteger())
		l.workers[thread] = l.rt.NewCause(trace.Message, "worker", nil)
		l.page.join(thread, nil)
		return nil
	})
	// A worker that never started cannot leave by itself.
	l.rt.SetFunc(binding, "forgetWorker", 1, func(call goja.FunctionCall) goja.Value {
		thread := int(call.Argument(0).ToInteger())
		delete(l.workers, thread)
		l.page.leave(thread)
		return nil
	})
	l.rt.SetFunc(binding, "closeWorker", 0, func(goja.FunctionCall) goja.Value {
		// Ahead of every other task, so that the current one is the last.
		l.post(&task{rank: math.MinInt, run: func() {
			l.rt.StopWith(0, "it called close()")
			l.rt.Halt()
		}}, 0)
		return nil
	})
}
