package host

// Timers for built-ins.

import "time"

// A Timeout is a built-in's timer. It waits in the lists of setTimeout, so that
// it keeps its order among the script's, and it never holds the loop open.
type Timeout interface {
	// Start begins the wait anew.
	Start(delay time.Duration)
	Stop()
}

// NewTimeout makes a stopped Timeout, whose callback runs in a callback scope.
func (rt *Runtime) NewTimeout(cause Cause, callback func()) Timeout {
	if rt.makeTimeout == nil {
		rt.Require("timers")
	}
	return rt.makeTimeout(cause, callback)
}

// ProvideTimeouts is how the timers module serves NewTimeout.
func (rt *Runtime) ProvideTimeouts(provider func(Cause, func()) Timeout) { rt.makeTimeout = provider }
