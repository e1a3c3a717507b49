package trace

// Finds the line on which a slow callback spends its time.

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A Sampler gets the running script's stack for another goroutine.
type Sampler interface {
	Ask()
	// Take returns the stack, innermost first, once the script has answered.
	Take() (stack []Site, answered bool)
}

// sampleInterval gives a callback several samples before it counts as blocking.
const sampleInterval = 10 * time.Millisecond

// A busyWatch samples any callback that it finds running twice in a row.
type busyWatch struct {
	// running is the number of the outermost run, or 0.
	running atomic.Uint64
	done    chan struct{}

	mutex   sync.Mutex
	sampler Sampler
	// sampled is the run that lines is about, and asked is how often the next answer was asked for.
	sampled uint64
	asked   int
	lines   []busyLine
}

type busyLine struct {
	at      *Site
	stack   []Site
	samples int
}

// Watch lets warnings name the line that blocked the loop. The watch ends with the record.
func (r *Recorder) Watch(sampler Sampler) {
	r.busy.sampler, r.busy.done = sampler, make(chan struct{})
	go r.busy.watch()
}

func (w *busyWatch) stop() {
	if w.done != nil {
		close(w.done)
	}
}

func (w *busyWatch) watch() {
	ticker := time.NewTicker(sampleInterval)
	defer ticker.Stop()
	for seen := uint64(0); ; {
		select {
		case <-w.done:
			return
		case <-ticker.C:
		}
		running := w.running.Load()
		if running != 0 && running == seen {
			w.sample(running)
		}
		seen = running
	}
}

func (w *busyWatch) sample(running uint64) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.collect(); running != w.sampled {
		w.sampled, w.asked, w.lines = running, 0, nil
	}
	w.asked++
	w.sampler.Ask()
}

// collect counts an answer once for each asking, because a long native call gives only one.
func (w *busyWatch) collect() {
	stack, answered := w.sampler.Take()
	if !answered {
		return
	}
	samples := w.asked
	if w.asked = 0; len(stack) == 0 {
		return
	}
	at := &stack[max(slices.IndexFunc(stack, func(site Site) bool { return site.isScripts() }), 0)]
	if known := slices.IndexFunc(w.lines, func(line busyLine) bool { return line.at.Line == at.Line && line.at.File == at.File }); known >= 0 {
		w.lines[known].samples += samples
	} else {
		w.lines = append(w.lines, busyLine{at, stack, samples})
	}
}

// during returns the script's own line, or failing that a package's, that a run was on most. It may be nil.
func (w *busyWatch) during(run uint64) (at *Site, stack []Site) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.sampled != run {
		return nil, nil
	}
	if w.collect(); len(w.lines) == 0 {
		return nil, nil
	}
	most := slices.MaxFunc(w.lines, func(a, b busyLine) int { return a.samples - b.samples })
	return most.at, most.stack
}
