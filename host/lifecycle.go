package host

import (
	"fmt"
	"slices"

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

type lifecycle struct {
	status   int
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
	rt.lifecycle.status = exitFailure // unless the program gets to choose
	rt.Engine.Run(func() {
		rt.Invoke(rt.NewCause(trace.Script, "main", nil), func() {
			for _, module := range rt.Options.Modules {
				if module.Start != nil {
					module.Start(rt)
				}
			}
			main()
		})
		rt.Drain()
		for alive := true; alive; alive = rt.Loop.Alive() {
			rt.Loop.Run()
			rt.emitLifecycle("beforeExit")
		}
		rt.finish()
	})
	for _, cleanup := range slices.Backward(rt.lifecycle.cleanups) {
		cleanup()
	}
	rt.Loop.Close()
	return rt.lifecycle.status
}

// finish ends a program whose loop ran empty.
func (rt *Runtime) finish() {
	if at, waiting := rt.Loader.Unsettled(); waiting && rt.Process.ExitCode == nil {
		rt.Process.ExitCode = engine.Int(exitUnsettledAwait)
		if !rt.Options.Warnings.NoWarnings {
			_, _ = fmt.Fprintf(rt.stdio(unix.Stderr), "Warning: Detected unsettled top-level await at %s\n\n", rt.Loader.Excerpt(at))
		}
	}
	rt.Process.Exiting = true
	rt.emitLifecycle("exit")
	rt.lifecycle.status = rt.exitCode()
}

func (rt *Runtime) emitLifecycle(event string) {
	if rt.Process.Object == nil {
		rt.Drain()
		return
	}
	rt.Scope(rt.NewCause(trace.Lifecycle, event, nil), func() { rt.EmitProcess(event, engine.Int(rt.exitCode())) })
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
	rt.lifecycle.status = status
	rt.Halt()
}

// Stop ends the program as soon as it can, even in a busy loop. It is safe from
// any goroutine.
func (rt *Runtime) Stop() {
	rt.Interrupt()
	rt.lifecycle.stop.Send()
}

// OnClose adds a function for Run to call once JavaScript has ended, however it
// ended. They run newest first. Loop handles need none: Run closes them.
func (rt *Runtime) OnClose(cleanup func()) {
	rt.lifecycle.cleanups = append(rt.lifecycle.cleanups, cleanup)
}
