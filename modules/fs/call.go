package fs

// Runs an operation at once, with a callback, or as a promise.

import (
	"errors"
	"slices"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
)

// A style is the way in which a call waits and reports its outcome.
type style uint8

const (
	syncStyle style = iota
	callbackStyle
	promiseStyle
)

// A call is one use of an operation. Each step of it runs on the loop, and either
// asks for a trip, or leaves the call to end with its result or failure.
type call struct {
	*fileSystem
	style style
	args  []goja.Value

	next trip
	// outcome is what the trip's work returned.
	outcome error

	result, failure goja.Value
	// callbackArgs, when set, replaces what a callback receives.
	callbackArgs []goja.Value

	callback        goja.Value
	promise         goja.Value
	resolve, reject func(any) error
	request         host.Request

	// forks counts the calls that must end before the next trip. Each has this one as its parent.
	forks  int
	parent *call
}

// A trip is some blocking work, and the step that follows it.
type trip struct {
	name string
	work func() error
	then func(error)
}

// function makes the JavaScript function for an operation in one style.
func (f *fileSystem) function(op operation, s style) *goja.Object {
	switch s {
	case syncStyle:
		return f.rt.Func(op.name+"Sync", op.required, func(js goja.FunctionCall) goja.Value { return f.callSync(op, js.Arguments) })
	case callbackStyle:
		return f.rt.Func(op.name, op.required+1, func(js goja.FunctionCall) goja.Value { return f.callBack(op, js.Arguments) })
	default:
		return f.rt.Func(op.name, op.required, func(js goja.FunctionCall) goja.Value { return f.callPromised(op, js.Arguments) })
	}
}

func (f *fileSystem) callSync(op operation, args []goja.Value) goja.Value {
	c := &call{fileSystem: f, args: slices.Clone(args)}
	for c.start(op); c.next.work != nil; c.step() {
		c.work()
	}
	if c.failure != nil {
		panic(c.failure)
	}
	return c.result
}

func (f *fileSystem) callBack(op operation, args []goja.Value) goja.Value {
	c := &call{fileSystem: f, style: callbackStyle, args: slices.Clone(args)}
	for at := len(args) - 1; at >= op.required && c.callback == nil; at-- {
		if engine.IsCallable(args[at]) {
			c.callback, c.args = args[at], c.args[:at]
		}
	}
	c.start(op)
	if c.callback == nil {
		c.refuseMissingCallback(op)
	}
	// Node refuses an aborted call, or a bad path to exists, before it returns.
	// Its realpath sets out in a tick.
	if c.next.work == nil && c.failure == nil && op.name != "exists" || c.next.name == "lstat" && op.name == "realpath" {
		f.rt.NextTick(f.rt.Func("", 0, func(goja.FunctionCall) goja.Value { c.proceed(); return nil }))
	} else {
		c.proceed()
	}
	return nil
}

// refuseMissingCallback throws, except for close, which may go without.
func (c *call) refuseMissingCallback(op operation) {
	misplaced, name := c.arg(max(len(c.args)-1, op.required)), "cb"
	if op.name == "opendir" {
		name = "callback"
	}
	if op.name != "close" || !goja.IsUndefined(misplaced) {
		c.rt.Errors.CheckFunction(misplaced, name)
	}
}

func (f *fileSystem) callPromised(op operation, args []goja.Value) goja.Value {
	c := &call{fileSystem: f, style: promiseStyle, args: slices.Clone(args)}
	var promise *goja.Promise
	promise, c.resolve, c.reject = f.rt.VM.NewPromise()
	c.promise = f.rt.VM.ToValue(promise)
	if thrown := f.rt.Try(func() { c.start(op) }); thrown != nil {
		c.failure, c.next = thrown.Value(), trip{}
	}
	c.proceed()
	return c.promise
}

func (c *call) start(op operation) {
	c.rt.NoteFileCall(op.name, c.style == syncStyle)
	op.start(c)
}

// work makes the trip. A close is never repeated: its descriptor is gone.
func (c *call) work() {
	for c.outcome = c.next.work(); errors.Is(c.outcome, unix.EINTR) && c.next.name != "close"; {
		c.outcome = c.next.work()
	}
}

func (c *call) step() {
	then := c.next.then
	c.next = trip{}
	then(c.outcome)
}

// proceed sends the next trip to the pool, or reports how the call ended.
func (c *call) proceed() {
	if c.next.work == nil && c.callback != nil {
		c.rt.NoteCall(nil, c.callback)
	}
	switch {
	case c.forks > 0:
	case c.next.work != nil:
		c.submit()
	case c.parent != nil:
		c.parent.forks--
		c.parent.proceed()
	case c.style == promiseStyle && c.request.Work == nil:
		c.settle()
	case c.style == promiseStyle:
		// Node's answer passes through two more promises on its way out.
		c.rt.QueueJob(func() { c.rt.QueueJob(c.settle) })
	case c.callback == nil:
		if c.failure != nil {
			panic(c.failure)
		}
	case c.callbackArgs != nil:
		c.rt.Call(c.callback, nil, c.callbackArgs...)
	case c.failure != nil:
		c.rt.Call(c.callback, nil, c.failure)
	case c.result == nil:
		c.rt.Call(c.callback, nil, goja.Null())
	default:
		c.rt.Call(c.callback, nil, goja.Null(), c.result)
	}
}

// fork runs part of an asynchronous call beside its other parts. start must ask for a trip.
func (c *call) fork(start func(*call)) {
	part := &call{fileSystem: c.fileSystem, style: callbackStyle, parent: c}
	c.forks++
	start(part)
	part.proceed()
}

func (c *call) settle() {
	if c.failure != nil {
		c.rt.AddWaiters(c.failure, c.promise)
		engine.Check(c.reject(c.failure))
	} else {
		engine.Check(c.resolve(engine.OrUndefined(c.result)))
	}
}

func (c *call) submit() {
	if c.request.Work == nil {
		c.request = host.Request{Type: "FSReqCallback", Work: c.work, Done: c.resume}
		if c.style == promiseStyle {
			c.request.Type = "FSReqPromise"
		}
	}
	c.request.Name = "fs." + c.next.name
	c.rt.Submit(c.request)
}

func (c *call) resume() {
	if thrown := c.rt.Try(c.step); thrown != nil {
		c.failure = thrown.Value()
	}
	c.proceed()
}

// trip asks for work to be done, away from the loop if the call is asynchronous.
func (c *call) trip(name string, work func() error, then func(error)) {
	c.next = trip{name, work, then}
}

// syscall is a last trip. Its error names paths; result, if not nil, makes the
// call's value.
func (c *call) syscall(name string, work func() error, result func() goja.Value, paths ...string) {
	c.trip(name, work, func(err error) {
		if !c.failed(err, name, paths...) && result != nil {
			c.result = result()
		}
	})
}

// failed makes err, if there is one, the call's failure, unless it has one already.
func (c *call) failed(err error, syscall string, paths ...string) bool {
	if err != nil && c.failure == nil {
		c.failure = c.rt.Errors.Syscall(err, syscall, paths...)
	}
	return err != nil
}

// aborted fails the call if signal, which may be nil, has been aborted.
func (c *call) aborted(signal *goja.Object) bool {
	if signal == nil || c.style == syncStyle || !engine.Get(signal, "aborted").ToBoolean() {
		return false
	}
	c.failure = c.rt.CallMethod(c.rt.Require("internal/errors"), "abortError", engine.Get(signal, "reason"))
	return true
}

func (c *call) arg(at int) goja.Value {
	if at < len(c.args) {
		return c.args[at]
	}
	return goja.Undefined()
}
