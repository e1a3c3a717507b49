package process

// process.kill(), and signals as events.

import (
	"strings"
	"syscall"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

func (p process) defineSignals() {
	p.method("_kill", 2, func(call goja.FunctionCall) goja.Value {
		err := libuv.SendSignal(int(call.Argument(0).ToInteger()), syscall.Signal(call.Argument(1).ToInteger()))
		if errno, failed := err.(syscall.Errno); failed { //nolint:errorlint // kill(2) wraps nothing
			return engine.Int(-int(errno))
		}
		return engine.Int(0)
	})
	p.method("kill", 2, p.kill)
	if p.rt.Options.ThreadID == 0 {
		p.watchSignalListeners()
	}
}

func (p process) kill(call goja.FunctionCall) goja.Value {
	pid, signal := call.Argument(0), call.Argument(1)
	if !pid.Equals(engine.Int(int32(pid.ToInteger()))) {
		panic(p.rt.Errors.InvalidArgType("pid", pid, "number"))
	}
	if !signal.StrictEquals(engine.Int(int32(signal.ToInteger()))) {
		if !signal.ToBoolean() {
			signal = engine.String("SIGTERM")
		}
		number := unix.SignalNum(signal.String())
		if number == 0 {
			panic(p.rt.Errors.New(engine.TypeError, "ERR_UNKNOWN_SIGNAL", "Unknown signal: "+signal.String()))
		}
		signal = engine.Int(int(number))
	}
	if status := p.rt.CallMethod(p.object, "_kill", pid, signal).ToInteger(); status != 0 {
		panic(p.rt.Errors.Errno(syscall.Errno(-status), "kill", ""))
	}
	return engine.Bool(true)
}

// watchSignalListeners catches a signal for as long as it has a listener.
func (p process) watchSignalListeners() {
	watched := map[string]*libuv.Signal{}
	causes := map[string]host.Cause{}
	onSignalEvent := func(event, function string, action func(name string, number syscall.Signal)) {
		p.rt.CallMethod(p.object, "on", engine.String(event), p.rt.Func(function, 1, func(call goja.FunctionCall) goja.Value {
			if name := call.Argument(0); goja.IsString(name) && strings.HasPrefix(name.String(), "SIG") {
				if number := unix.SignalNum(name.String()); number != 0 {
					action(name.String(), number)
				}
			}
			return nil
		}))
	}
	onSignalEvent("newListener", "startListeningIfSignal", func(name string, number syscall.Signal) {
		if watched[name] != nil {
			return
		}
		cause := p.rt.NewCause(trace.Signal, name, nil)
		handle, err := libuv.NewSignal(p.rt.Loop, number, func() {
			if number == syscall.SIGINT {
				p.rt.ExplainAlive()
			}
			p.rt.Scope(cause, func() { p.rt.EmitProcess(name, engine.String(name), engine.Int(int(number))) })
		})
		if err != nil {
			panic(p.rt.Errors.Errno(err, "uv_signal_start", ""))
		}
		handle.Unref()
		watched[name] = handle
		causes[name] = cause
	})
	onSignalEvent("removeListener", "stopListeningIfSignal", func(name string, _ syscall.Signal) {
		if handle := watched[name]; handle != nil && p.rt.CallMethod(p.object, "listenerCount", engine.String(name)).ToInteger() == 0 {
			cause := causes[name]
			handle.Close(func() { p.rt.Retire(cause) })
			delete(watched, name)
		}
	})
}
