package timers

// The timers of other built-ins.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host"
)

// A builtinTimeout is a [host.Timeout]: an unref'd timeout that no script sees.
type builtinTimeout struct {
	timeouts *timeouts
	*timeout
}

func (ts *timeouts) newBuiltin(cause host.Cause, callback func()) host.Timeout {
	object, t := ts.class.New()
	*t = timeout{object: object, cause: cause, unref: true, callback: ts.rt.Func("", 0, func(goja.FunctionCall) goja.Value {
		callback()
		return nil
	})}
	return builtinTimeout{ts, t}
}

func (b builtinTimeout) Start(delay time.Duration) {
	b.delay, b.finished = float64(max(delay.Milliseconds(), 1)), false
	b.timeouts.enqueue(b.timeout, b.timeouts.rt.Loop.UpdateTime())
}

func (b builtinTimeout) Stop() { b.unlink() }
