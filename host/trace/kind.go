// Package trace records why each callback ran when it did, and writes that
// record for people and tools.
package trace

// A Kind says which queue a callback came from.
type Kind string

// The kinds of callback.
const (
	Script    Kind = "script"
	Tick      Kind = "tick"
	Microtask Kind = "microtask"
	Timer     Kind = "timer"
	Immediate Kind = "immediate"
	IO        Kind = "io"
	Close     Kind = "close"
	Message   Kind = "message"
	Signal    Kind = "signal"
	// Lifecycle is a process event such as 'beforeExit' or 'unhandledRejection'.
	Lifecycle Kind = "event"
)
