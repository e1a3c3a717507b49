package host

// Uncaught exceptions.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/host/trace"
)

// Uncaught reports an exception that no script can catch any more. Unless a
// listener takes it, the program ends and Uncaught does not return.
func (rt *Runtime) Uncaught(thrown goja.Value, fromPromise bool) {
	// Rethrown, an error gives back the stack at which it was made.
	rt.uncaught(thrown, rt.ThrowStack(rt.Try(func() { panic(thrown) })), fromPromise)
}

func (rt *Runtime) uncaught(thrown goja.Value, stack []engine.Frame, fromPromise bool) {
	rt.noteUncaught(thrown, stack, fromPromise)
	if rt.Platform != nil {
		rt.Platform.Report(thrown, stack)
		return
	}
	handled := false
	if again := rt.Try(func() { handled = rt.offerUncaught(thrown, fromPromise) }); again != nil {
		rt.reportFatal(again.Value(), rt.ThrowStack(again))
		if rt.Options.OnFatal != nil {
			rt.end(exitFailure, "an 'uncaughtException' listener threw")
		}
		rt.end(exitListenerThrew, "an 'uncaughtException' listener threw")
	}
	if handled {
		// One more turn of the loop, to run the ticks that the throw left queued.
		rt.CallMethod(rt.Require("timers"), "setImmediate", rt.Func("", 0, func(goja.FunctionCall) goja.Value { return nil }))
		return
	}
	if !rt.Process.Exiting {
		rt.Process.Exiting, rt.Process.ExitCode = true, engine.Int(exitFailure)
		_ = rt.Try(func() { rt.EmitProcess("exit", rt.Process.ExitCode) })
	}
	rt.reportFatal(thrown, stack)
	if rt.Process.ExitCode == nil {
		rt.Process.ExitCode = engine.Int(exitFailure)
	}
	if rt.Trace != nil {
		rt.Trace.Dying()
	}
	if fromPromise {
		rt.end(rt.exitCode(), "a rejection was not handled")
	}
	reason := "an exception was not caught"
	if at := slices.IndexFunc(stack, func(frame engine.Frame) bool { return !frame.IsBuiltin() }); at >= 0 && rt.Trace != nil {
		reason = "an exception from " + new(trace.Site(stack[at])).String() + " was not caught"
	}
	rt.end(rt.exitCode(), reason)
}

func (rt *Runtime) offerUncaught(thrown goja.Value, fromPromise bool) (handled bool) {
	origin := engine.String("uncaughtException")
	if fromPromise {
		origin = engine.String("unhandledRejection")
	}
	rt.EmitProcess("uncaughtExceptionMonitor", thrown, origin)
	if capture := rt.Process.CaptureUncaught; capture != nil {
		rt.Call(capture, nil, thrown)
		return true
	}
	return rt.EmitProcess("uncaughtException", thrown, origin)
}

func (rt *Runtime) reportFatal(thrown goja.Value, stack []engine.Frame) {
	if rt.Options.OnFatal != nil {
		_ = rt.Try(func() { rt.Options.OnFatal(thrown) })
		return
	}
	var report strings.Builder
	for _, frame := range stack {
		if !frame.IsBuiltin() && !rt.Loader.HasExcerpt(thrown) {
			report.WriteString(rt.Loader.Excerpt(frame) + "\n")
			break
		}
	}
	fmt.Fprintf(&report, "%s\n\nminijs v%s (Node.js v%s)\n", rt.describeThrown(thrown), Version, NodeVersion)
	_ = rt.WriteStdio(unix.Stderr, []byte(report.String()))
}

// describeThrown makes do with less when inspecting the value throws too.
func (rt *Runtime) describeThrown(thrown goja.Value) string {
	text := "<toString() threw exception>"
	if goja.IsString(thrown) {
		return thrown.String()
	}
	if rt.Try(func() { text = rt.Inspect(thrown, 5) }) != nil {
		_ = rt.Try(func() {
			if stack, ok := ownStack(thrown); ok {
				thrown = stack
			}
			text = thrown.String()
		})
	}
	// An error raised before any script ran has no frames, and inspect brackets those.
	_ = rt.Try(func() {
		if stack, ok := ownStack(thrown); ok {
			if rest, bracketed := strings.CutPrefix(text, "["+stack.String()+"]"); bracketed {
				text = stack.String() + strings.Replace(rest, " ", "\n", 1)
			}
		}
	})
	return text
}
