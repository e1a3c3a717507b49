package vm

// The options timeout and breakOnSigint.

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

// An interruption is the error that a call ends with when it is cut short.
type interruption struct{ code, message string }

// callInterruptibly calls fn, and stops it after a timeout other than 0, or on Ctrl-C.
func callInterruptibly(rt *host.Runtime, fn goja.Value, milliseconds int64, onSigint bool) goja.Value {
	var settle sync.Once
	var cause *interruption
	interruptWith := func(code, message string) func() {
		return func() {
			settle.Do(func() {
				cause = &interruption{code, message}
				rt.VM.Interrupt(cause)
			})
		}
	}
	if milliseconds > 0 {
		expire := interruptWith("ERR_SCRIPT_EXECUTION_TIMEOUT", fmt.Sprintf("Script execution timed out after %dms", milliseconds))
		defer time.AfterFunc(time.Duration(milliseconds)*time.Millisecond, expire).Stop()
	}
	if onSigint {
		defer libuv.InterceptSignal(unix.SIGINT, interruptWith("ERR_SCRIPT_EXECUTION_INTERRUPTED", "Script execution was interrupted by `SIGINT`"))()
	}
	call, _ := goja.AssertFunction(fn)
	result, err := call(goja.Undefined())
	settle.Do(func() {})
	if interrupt, ok := errors.AsType[*goja.InterruptedError](err); cause == nil || ok && interrupt.Value() != cause {
		engine.Check(err)
		return result
	}
	rt.VM.ClearInterrupt()
	panic(rt.Errors.Plain(engine.Error, cause.code, cause.message))
}
