package libuv

// Routes the process's signals to the loops that watch them.

import (
	"os"
	"os/signal"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/sys/unix"
)

// A Signal runs its callback at the end of poll, once for each time that the
// process received a signal.
type Signal struct {
	Handle
	callback func()
}

// caughtSignals wait for their loop, in the order in which they came.
type caughtSignals struct {
	mutex sync.Mutex
	queue []*Signal
	// waiting is to signals what wakeups.sent is to Asyncs.
	waiting atomic.Bool
}

func (c *caughtSignals) add(s *Signal) {
	c.mutex.Lock()
	c.queue = append(c.queue, s)
	c.waiting.Store(true)
	c.mutex.Unlock()
	if s.loop.wakeups.asleep.Load() {
		s.loop.wake()
	}
}

func (l *Loop) runSignals() {
	l.caught.mutex.Lock()
	batch := l.caught.queue
	l.caught.queue = nil
	l.caught.waiting.Store(false)
	l.caught.mutex.Unlock()
	for _, s := range batch {
		if !s.closing {
			s.callback()
		}
	}
}

// signals routes the process's signals to the loops that watch them.
var signals struct {
	mutex     sync.Mutex
	watchers  map[syscall.Signal][]*Signal
	fallbacks map[syscall.Signal]func()
	// interceptors come before both.
	interceptors map[syscall.Signal]func()
	arrivals     chan os.Signal
}

// NewSignal starts to watch for number. Closing the last Signal for a number
// restores its default action.
func NewSignal(l *Loop, number syscall.Signal, callback func()) (*Signal, error) {
	if number == unix.SIGKILL || number == unix.SIGSTOP {
		return nil, unix.EINVAL
	}
	s := &Signal{callback: callback}
	s.init(l, func() { unwatchSignal(number, s) })
	s.setActive(true)

	signals.mutex.Lock()
	defer signals.mutex.Unlock()
	catchSignal(number)
	signals.watchers[number] = append(signals.watchers[number], s)
	return s, nil
}

// SetSignalFallback replaces a signal's default action: while no Signal watches
// number, it calls action, on any goroutine. action must not block.
func SetSignalFallback(number syscall.Signal, action func()) {
	signals.mutex.Lock()
	defer signals.mutex.Unlock()
	catchSignal(number)
	signals.fallbacks[number] = action
}

// InterceptSignal gives number to action alone, on any goroutine, until stop is
// called. It reaches code that is too busy to poll. action must not block.
func InterceptSignal(number syscall.Signal, action func()) (stop func()) {
	signals.mutex.Lock()
	defer signals.mutex.Unlock()
	catchSignal(number)
	outer := signals.interceptors[number]
	signals.interceptors[number] = action
	return func() {
		signals.mutex.Lock()
		defer signals.mutex.Unlock()
		signals.interceptors[number] = outer
		releaseSignal(number)
	}
}

func catchSignal(number syscall.Signal) {
	if signals.arrivals == nil {
		signals.watchers, signals.fallbacks = map[syscall.Signal][]*Signal{}, map[syscall.Signal]func(){}
		signals.interceptors = map[syscall.Signal]func(){}
		signals.arrivals = make(chan os.Signal, 1024)
		go func() {
			for arrival := range signals.arrivals {
				deliverSignal(arrival.(syscall.Signal))
			}
		}()
	}
	// Go interrupts its own threads with SIGURG, and cannot tell those from others.
	if number != unix.SIGURG {
		signal.Notify(signals.arrivals, number)
	}
}

func unwatchSignal(number syscall.Signal, s *Signal) {
	signals.mutex.Lock()
	defer signals.mutex.Unlock()
	signals.watchers[number] = slices.DeleteFunc(signals.watchers[number], func(other *Signal) bool { return other == s })
	releaseSignal(number)
}

// releaseSignal restores the default action, unless something still wants the signal.
func releaseSignal(number syscall.Signal) {
	if len(signals.watchers[number]) == 0 && signals.fallbacks[number] == nil && signals.interceptors[number] == nil {
		restoreSignal(number)
	}
}

// deliverSignal reports whether anything takes the signal.
func deliverSignal(number syscall.Signal) bool {
	signals.mutex.Lock()
	defer signals.mutex.Unlock()
	if intercept := signals.interceptors[number]; intercept != nil {
		intercept()
		return true
	}
	watchers, fallback := signals.watchers[number], signals.fallbacks[number]
	for _, s := range watchers {
		s.loop.caught.add(s)
	}
	if len(watchers) == 0 && fallback != nil {
		fallback()
	} else if len(watchers) == 0 && endsProcess(number) {
		DieBySignal(number)
	}
	return len(watchers) > 0 || fallback != nil
}

// SendSignal is kill(2). A signal to this process is pending for the next poll
// by the time it returns, which Go's own delivery would not promise.
func SendSignal(pid int, number syscall.Signal) error {
	if pid == os.Getpid() && deliverSignal(number) {
		return nil
	}
	return unix.Kill(pid, number)
}
