package trace

// Hands every thread's events to the writers.

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// flushInterval is the longest that a writer may sit on an event.
const flushInterval = 100 * time.Millisecond

// A Writer renders events. A Session never calls it from two goroutines at once.
type Writer interface {
	// Write must not keep the pointer.
	Write(*Event)
	// Flush is called now and then, even while the script is stuck.
	Flush(now Micros)
	// Close returns the first error that the writer met.
	Close() error
}

// A Session gathers the events of all a process's threads.
type Session struct {
	// Browser says that the threads run the browser's loop.
	Browser bool
	// WhyAlive makes the host explain what keeps the program from ending.
	WhyAlive bool
	// Profiled says that the profiler samples the threads, which the trace then cannot.
	Profiled bool

	lastTask, lastRun, lastRequest atomic.Uint64
	// detailed adds call stacks and source text to the events, which a page wants.
	detailed bool

	mutex   sync.Mutex
	writers []Writer
	closed  chan struct{}
}

// NewSession starts a session. Without writers, it only remembers where tasks
// came from.
func NewSession(writers ...Writer) *Session {
	s := &Session{writers: writers, closed: make(chan struct{})}
	if len(writers) > 0 {
		s.detailed = hasPage(writers)
		go s.flushOften()
	}
	return s
}

func (s *Session) flushOften() {
	ticker := time.NewTicker(flushInterval)
	defer ticker.Stop()
	for {
		select {
		case <-s.closed:
			return
		case <-ticker.C:
			s.mutex.Lock()
			for _, w := range s.writers {
				w.Flush(now())
			}
			s.mutex.Unlock()
		}
	}
}

// HasWriters reports whether anything will see the events.
func (s *Session) HasWriters() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.writers) > 0
}

func (s *Session) write(event *Event) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, w := range s.writers {
		w.Write(event)
	}
}

// Close completes every writer. It is safe from any goroutine, and later events
// are dropped.
func (s *Session) Close() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.writers) > 0 {
		close(s.closed)
	}
	var failures []error
	for _, w := range s.writers {
		failures = append(failures, w.Close())
	}
	s.writers = nil
	return errors.Join(failures...)
}

// Abandon is Close for a main thread that is stuck, and cannot write its own exit.
func (s *Session) Abandon(status int, reason string) error {
	s.write(&Event{Type: Exit, Time: now(), Text: reason, Summary: &Summary{Status: status}})
	return s.Close()
}

// An outputHolder shares its destination with some of the script's output, and
// can keep the two in order.
type outputHolder interface {
	// Hold reports whether the writer has taken over writing data to fd.
	Hold(thread, fd int, data []byte) bool
	// Release writes all that was held, because other output is on its way.
	Release(thread int)
}

func (s *Session) eachHolder(visit func(outputHolder)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, w := range s.writers {
		if holder, ok := w.(outputHolder); ok {
			visit(holder)
		}
	}
}
