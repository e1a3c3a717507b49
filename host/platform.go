package host

// Where a loop with other rules than Node's plugs in.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A Platform replaces the rules that are Node's own, as the browser's loop does.
type Platform interface {
	// QueueTask runs body in a callback scope of its own, when its turn comes.
	QueueTask(cause Cause, body func())
	// Report takes an uncaught exception, after which the program goes on.
	Report(thrown goja.Value, stack []engine.Frame)
}

// Task is Scope for a callback that a browser would put in its task queue.
func (rt *Runtime) Task(cause Cause, body func()) bool {
	if rt.Platform == nil {
		return rt.Scope(cause, body)
	}
	rt.Platform.QueueTask(cause, body)
	return true
}
