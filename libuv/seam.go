package libuv

// The seam through which the outside world reaches a loop.

import (
	"net/netip"
	"time"
)

// A Seam stands between a loop and everything whose timing the loop does not
// decide. It may hold an event back, but the loop still serves each in its phase.
type Seam interface {
	// Wait takes the place of poll's sleep. It returns those of [Loop.Arrivals]
	// that this poll is to serve, in order. The rest are listed again next time.
	Wait(l *Loop, timeout time.Duration) []Arrival
	// Observe hears of what a stream has just done, and to how many bytes.
	Observe(s *Stream, act Act, bytes int)
	// Aim hears of the address that a stream is about to try: for ActListen or ActConnect.
	Aim(act Act, address Address)
	// ObserveUDP hears of ActListen and ActSend. A connected socket sends to the zero address.
	ObserveUDP(u *UDP, act Act, to netip.AddrPort)
	// ReadLimit returns the most bytes that the read about to be made may take.
	ReadLimit(s *Stream, room int) int
	// Spawn may amend the environment of a child that is about to start.
	Spawn(options *ProcessOptions) (started func(*Process))
	// Inner returns the seam of a loop that runs while this one stands still.
	Inner() Seam
}

// An Act is something that a stream does.
type Act uint8

// The acts that a [Seam] observes.
const (
	ActOpen Act = iota
	ActListen
	ActConnect
	ActAccept
	ActSend
	ActReceive
	ActShutDown
	ActClose
)

// An ArrivalKind says what is waiting for the loop.
type ArrivalKind uint8

// The kinds of arrival.
const (
	ArrivedConnection ArrivalKind = iota // a client, at a listener
	ArrivedAnswer                        // the outcome of a connect
	ArrivedInput                         // bytes, their end or an error
	ArrivedRoom                          // room for queued writes
	ArrivedOther                         // a datagram, or a descriptor that is not a stream
	ArrivedWakeUp                        // finished jobs and other Asyncs
	ArrivedExit
	ArrivedSignal
)

// An Arrival is something that a poll could serve now.
type Arrival struct {
	Kind ArrivalKind
	// These say what it is for, where that is known.
	Stream   *Stream
	Process  *Process
	UDP      *UDP
	Datagram *Datagram
	// Before, when the Seam sets it, runs just before the arrival is served.
	Before func()

	event event
}

// Arrivals lists what is waiting, in the order of a poll, without serving any of it.
func (l *Loop) Arrivals() (arrivals []Arrival) {
	for _, e := range l.pollOnce(0) {
		if e.fd != wakeUp && l.watchers[e.fd] != nil {
			arrivals = l.watchers[e.fd].appendArrivals(arrivals, e)
		}
	}
	arrivals = append(arrivals, l.waitingDatagrams()...)
	if l.wakeups.sent.Load() {
		arrivals = append(arrivals, Arrival{Kind: ArrivedWakeUp})
	}
	for _, p := range l.children.running {
		if p.active && p.reap() {
			arrivals = append(arrivals, Arrival{Kind: ArrivedExit, Process: p})
		}
	}
	if l.caught.waiting.Load() {
		arrivals = append(arrivals, Arrival{Kind: ArrivedSignal})
	}
	return arrivals
}

// appendArrivals parts a stream's two directions, since each has its own timing.
func (w *watcher) appendArrivals(arrivals []Arrival, e event) []Arrival {
	add := func(kind ArrivalKind, ready readiness) {
		if ready&w.wanted != 0 {
			arrivals = append(arrivals, Arrival{Kind: kind, Stream: w.stream, event: event{e.fd, ready}})
		}
	}
	switch s := w.stream; {
	case w.udp != nil:
		if e.ready&w.wanted&readable != 0 {
			w.udp.setDatagramsAside()
		}
		add(ArrivedOther, e.ready&writable)
	case s == nil:
		add(ArrivedOther, e.ready)
	case s.onAccept != nil:
		add(ArrivedConnection, e.ready)
	case s.onConnect != nil:
		add(ArrivedAnswer, e.ready)
	default:
		add(ArrivedInput, e.ready&^writable)
		add(ArrivedRoom, e.ready&writable)
	}
	return arrivals
}

// pollThroughSeam is the wait and the serving of a poll, when the loop has a Seam.
func (l *Loop) pollThroughSeam(timeout time.Duration) {
	l.utilization.fallAsleep(SystemClock{}.Now())
	arrivals, descriptors := l.Seam.Wait(l, timeout), 0
	l.utilization.wakeUp()
	for _, a := range arrivals {
		if a.Kind <= ArrivedOther {
			descriptors++
		}
	}
	if l.Hooks != nil && l.Hooks.PollEnd != nil {
		l.Hooks.PollEnd(l.woken(descriptors))
	}
	l.metrics.Events += uint64(len(arrivals))
	for _, a := range arrivals {
		if a.Before != nil {
			a.Before()
		}
		switch {
		case a.Datagram != nil:
			l.serveDatagram(a)
		case a.Kind == ArrivedWakeUp:
			l.wakeups.sent.Store(false)
			l.runAsyncs()
		case a.Kind == ArrivedExit:
			a.Process.reportExit()
		case a.Kind == ArrivedSignal:
			l.runSignals()
		default:
			l.serveAll([]event{a.event})
		}
	}
}

// NewInnerLoop makes a loop to run while l stands still, as for a synchronous child.
func (l *Loop) NewInnerLoop() (*Loop, error) {
	if l.Seam == nil {
		return NewLoop(nil)
	}
	inner, err := NewLoop(l.clock)
	if err == nil {
		inner.Seam = l.Seam.Inner()
	}
	return inner, err
}

func (s *Stream) did(act Act, bytes int) {
	if seam := s.loop.Seam; seam != nil {
		seam.Observe(s, act, bytes)
	}
}

func (s *Stream) aims(act Act, address Address) {
	if seam := s.loop.Seam; seam != nil {
		seam.Aim(act, address)
	}
}
