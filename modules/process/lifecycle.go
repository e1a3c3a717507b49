package process

// nextTick, exit and uncaught exceptions.

import (
	"math"
	"syscall"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/errcode"
	"minijs/libuv"
)

// defineLifecycle adds what keeps the program going, and what ends it.
func (p process) defineLifecycle() {
	p.set("nextTick", p.rt.Require("internal/runtime").Get("nextTick"))
	p.method("getActiveResourcesInfo", 0, func(goja.FunctionCall) goja.Value {
		var types []string
		for _, resource := range p.rt.Resources(false) {
			if resource.Type != "" {
				types = append(types, resource.Type)
			}
		}
		return p.rt.StringArray(types)
	})
	p.defineExit()
	p.defineUncaughtCapture()
}

func (p process) defineExit() {
	p.rt.SetAccessor(p.object, "exitCode", true,
		func(goja.FunctionCall) goja.Value { return p.rt.Process.ExitCode },
		func(call goja.FunctionCall) goja.Value {
			p.setExitCode(call.Argument(0))
			return nil
		})
	p.rt.SetAccessor(p.object, "_exiting", true,
		func(goja.FunctionCall) goja.Value { return engine.Bool(p.rt.Process.Exiting) },
		func(call goja.FunctionCall) goja.Value {
			p.rt.Process.Exiting = call.Argument(0).ToBoolean()
			return nil
		})
	status := func() goja.Value { return engine.Int(engine.OrUndefined(p.rt.Process.ExitCode).ToInteger()) }
	p.method("exit", 1, func(call goja.FunctionCall) goja.Value {
		if len(call.Arguments) > 0 {
			p.setExitCode(call.Argument(0))
		}
		if !p.rt.Process.Exiting {
			p.rt.Process.Exiting = true
			p.rt.EmitProcess("exit", status())
		}
		return p.rt.CallMethod(p.object, "reallyExit", status()) // which packages wrap
	})
	p.method("reallyExit", 1, func(call goja.FunctionCall) goja.Value {
		p.rt.Exit(int(call.Argument(0).ToInteger()))
		return nil
	})
	abort := func(goja.FunctionCall) goja.Value {
		libuv.DieBySignal(syscall.SIGABRT)
		return nil
	}
	p.mainThreadMethod("abort", 0, abort)
}

func (p process) setExitCode(code goja.Value) {
	if engine.IsNullish(code) {
		p.rt.Process.ExitCode = nil
		return
	}
	if goja.IsString(code) && code.String() != "" && !math.IsNaN(code.ToFloat()) {
		code = code.ToNumber()
	}
	p.rt.Process.ExitCode = engine.Int(int32(p.rt.Errors.CheckInteger(code, "code", -errcode.MaxSafeInteger, errcode.MaxSafeInteger)))
}

func (p process) defineUncaughtCapture() {
	p.method("setUncaughtExceptionCaptureCallback", 1, func(call goja.FunctionCall) goja.Value {
		switch fn := call.Argument(0); {
		case goja.IsNull(fn):
			p.rt.Process.CaptureUncaught = nil
		case !engine.IsCallable(fn):
			panic(p.rt.Errors.InvalidArgType("fn", fn, "Function", "null"))
		case p.rt.Process.CaptureUncaught != nil:
			panic(p.rt.Errors.New(engine.Error, "ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET",
				"`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active"))
		default:
			p.rt.Process.CaptureUncaught = fn
		}
		return nil
	})
	p.method("hasUncaughtExceptionCaptureCallback", 0, func(goja.FunctionCall) goja.Value {
		return engine.Bool(p.rt.Process.CaptureUncaught != nil)
	})
}
