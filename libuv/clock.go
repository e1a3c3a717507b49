package libuv

// The loop's time.

import "time"

// A Clock tells a loop the time. Replacing it makes timers reproducible.
type Clock interface {
	// Now returns the time since a fixed point. It never goes back.
	Now() time.Duration
}

var processStart = time.Now()

// SystemClock is the monotonic time since the process started.
type SystemClock struct{}

// Now implements [Clock].
func (SystemClock) Now() time.Duration { return time.Since(processStart) }

// Origin returns the wall time at which the clock read zero.
func (SystemClock) Origin() time.Time { return processStart }

// Now returns the time of the last UpdateTime, in whole milliseconds.
func (l *Loop) Now() time.Duration { return l.now }

// UpdateTime reads the clock afresh and returns what Now will.
func (l *Loop) UpdateTime() time.Duration {
	l.now = l.clock.Now().Truncate(time.Millisecond)
	return l.now
}

// PreciseNow reads the loop's clock in full, and leaves Now as it is.
func (l *Loop) PreciseNow() time.Duration { return l.clock.Now() }
