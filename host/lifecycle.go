package host

// A program from its entry to its exit status.

import (
	"slices"
	"sync/atomic"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// Node's exit codes.
const (
	exitFailure        = 1
	exitListenerThrew  = 7
	exitUnsettledAwait = 13
)

// Process is the state that the host shares with the `process` object.
type Process struct {
	// Object is nil until a script touches `process`, and so has no listeners.
	Object *goja.Object
	// ExitCode is process.exitCode: an integer, or nil when unset.
	ExitCode goja.Value
	// Exiting is true once 'exit' has begun.
	Exiting bool
	// CaptureUncaught, when set, takes the place of 'uncaughtException'.
	CaptureUncaught goja.Value
	// StdioMade says, by descriptor, whether process.stdin, stdout or stderr has
	// been read or replaced. Until then, console can write without a stream.
	StdioMade [3]bool
}

// An ending is how a program ended, and why, in the trace's words.
type ending struct {
	status int
	reason string
	// stopped says that it came from outside.
	stopped bool
}

type lifecycle struct {
	// ending is set once, by whichever comes first of the program and a Stop.
	ending   atomic.Pointer[ending]
	stop     *libuv.Async
	cleanups []func()
}

// Run runs the entry and then the loop until the program ends, frees what the
// Runtime holds, and returns the exit status. It may be called once.
func (rt *Runtime) Run(entry Entry) int {
	return rt.RunFunc(func() { rt.Loader.Run(entry) })
}

// RunFunc is Run with a Go function in place of the entry script.
func (rt *Runtime) RunFunc(main func()) int {
	rt.startTrace()
	rt.attachDirector()
	rt.Engine.Run(func() {
		rt.Invoke(rt.NewCause(trace.Script, "main", nil), func() {
			for _, module := range rt.Options.Modules {
				if module.Start != nil {
					module.Start(rt)
				}
			}
			main()
		})
		if !rt.Drain() {
			rt.drainInFirstPoll()
		}
		for alive := true; alive; alive = rt.Loop.Alive() {
			rt.Loop.Run()
			rt.flushWatcher()
			rt.emitLifecycle("beforeExit")
		}
		rt.finish()
	})
	end := rt.lifecycle.ending.Load()
	if end.stopped {
		rt.ExplainAlive()
	}
	if rt.Trace != nil {
		rt.Trace.LeaveAll()
	}
	for _, cleanup := range slices.Backward(rt.lifecycle.cleanups) {
		cleanup()
	}
	rt.Loop.Close()
	if rt.Trace != nil {
		rt.Trace.End(end.status, end.reason)
	}
	return end.status
}

// drainInFirstPoll resumes the ticks that a throw in the entry's drain left queued.
// Node's first poll runs at least this many tasks of V8's own, and drains after each.
func (rt *Runtime) drainInFirstPoll() {
	const startUpTasks = 3
	wakeup := libuv.NewAsync(rt.Loop, func() {
		for range startUpTasks {
			rt.Drain()
		}
	})
	wakeup.Unref()
	wakeup.Send()
}

// finish ends a program whose loop ran empty.
func (rt *Runtime) finish() {
	reason := "nothing was left to wait for"
	rt.explainAbandoned()
	if at, waiting := rt.Loader.Unsettled(); waiting && rt.Process.ExitCode == nil {
		rt.Process.ExitCode = engine.Int(exitUnsettledAwait)
		reason = "nothing was left that could settle the top-level await at " + new(trace.Site(at)).String()
		if !rt.Options.Warnings.NoWarnings {
			_ = rt.WriteStdio(unix.Stderr, []byte("Warning: Detected unsettled top-level await at "+rt.Loader.Excerpt(at)+"\n\n"))
		}
	}
	rt.Process.Exiting = true
	rt.emitLifecycle("exit")
	rt.end(rt.exitCode(), reason)
}

func (rt *Runtime) emitLifecycle(event string) {
	if rt.Process.Object == nil {
		rt.Drain()
		return
	}
	cause := Cause{life: noLife} // untraced, when nothing listens
	if rt.Trace != nil && rt.hasListener(event) {
		cause = rt.NewCause(trace.Lifecycle, event, nil)
	}
	rt.Scope(cause, func() { rt.EmitProcess(event, engine.Int(rt.exitCode())) })
}

func (rt *Runtime) hasListener(event string) (has bool) {
	_ = rt.Try(func() { has = rt.CallMethod(rt.Process.Object, "listenerCount", engine.String(event)).ToBoolean() })
	return has
}

func (rt *Runtime) exitCode() int {
	if rt.Process.ExitCode == nil {
		return 0
	}
	return int(rt.Process.ExitCode.ToInteger())
}

// EmitProcess is process.emit. It reports whether the event had listeners.
func (rt *Runtime) EmitProcess(event string, args ...goja.Value) bool {
	if rt.Process.Object == nil {
		return false
	}
	return rt.CallMethod(rt.Process.Object, "emit", append([]goja.Value{engine.String(event)}, args...)...).ToBoolean()
}

// Exit ends the program now: it unwinds to Run, which returns status. It emits
// no event, and ends only this Runtime, never the Go process.
func (rt *Runtime) Exit(status int) {
	reason := "process.exit() was called"
	if rt.Trace != nil && !rt.Caller().IsZero() {
		reason += " at " + rt.scriptSite().String()
	}
	rt.end(status, reason)
}

func (rt *Runtime) end(status int, reason string) {
	rt.lifecycle.ending.CompareAndSwap(nil, &ending{status: status, reason: reason})
	rt.Halt()
}

// Stop ends the program as soon as it can, even in a busy loop. It is safe from
// any goroutine.
func (rt *Runtime) Stop() { rt.StopWith(exitFailure, "it was terminated") }

// StopWith is Stop with the status for Run to return, and a reason for the trace.
func (rt *Runtime) StopWith(status int, reason string) {
	rt.lifecycle.ending.CompareAndSwap(nil, &ending{status, reason, true})
	rt.Interrupt()
	rt.lifecycle.stop.Send()
	if rt.Options.Director != nil {
		rt.Options.Director.Interrupt()
	}
}

// OnClose adds a function for Run to call once JavaScript has ended, however it
// ended. They run newest first. Loop handles need none: Run closes them.
func (rt *Runtime) OnClose(cleanup func()) {
	rt.lifecycle.cleanups = append(rt.lifecycle.cleanups, cleanup)
}
