// Async functions. goja gives each call two resolving functions that no script
// sees, and each await a promise and two reactions of its own.

package interpreter

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// promises is what the interpreter keeps for async functions, from the first call of one.
type promises struct {
	class, prototype *goja.Object
	constructor      *site
	// settled stands for the promise of each awaited value that is none. goja reads it at once, and keeps nothing of it.
	settled *raw.Promise
}

func (r *Interpreter) ensurePromises() *promises {
	if r.promises == nil {
		r.allocate()
		vm := r.machine.R
		r.promises = &promises{class: raw.GetPromise(vm), prototype: raw.GetPromisePrototype(vm), constructor: r.newSite("constructor")}
		r.promises.settled = raw.As[raw.Promise](raw.Fulfilled(vm, goja.Undefined()))
	}
	return r.promises
}

// isPlainPromise reports whether await would take a promise as it is, without asking any script.
func (r *Interpreter) isPlainPromise(promise *raw.Promise) bool {
	p := r.ensurePromises()
	if len(promise.PropNames) > 0 || promise.Prototype != p.prototype {
		return false
	}
	constructor := r.inherited(p.constructor, p.prototype)
	return constructor.GetterFunc == nil && constructor.Value == goja.Value(p.class)
}

// await suspends a function on a promise or a primitive.
func (r *Interpreter) await(o *op) bool {
	m, instruction := r.machine, r.current.instructions[o.right]
	if value := *r.top(0); value.Kind != raw.KindObject {
		settled := r.ensurePromises().settled
		if !r.isPlainPromise(settled) {
			return false
		}
		settled.Result, m.Stack[m.SP-1] = value.Value(), settled.Val
	} else if raw.TypeOf(value.Object()) != raw.TypePromise {
		return false
	}
	instruction.Exec(m)
	return true
}

// An asyncCall is one call of an async function. It hands itself over to goja's runner at the first unusual await.
type asyncCall struct {
	runner      raw.AsyncRunner
	capability  raw.Capability
	interpreter *Interpreter
	// reactions serve every await, since only one is pending at a time.
	reactions *reactions
}

type reactions struct {
	fulfilled, rejected     raw.PromiseReaction
	onFulfilled, onRejected raw.Handler
}

var isAsyncArrow = byKind[bool]{learn: func(body raw.Interface) bool { return body.TypeName() == "asyncArrowFuncObject" }}

// callAsync has the receiver, the function and count arguments on the stack.
func (r *Interpreter) callAsync(count int) bool {
	m, callee := r.machine, r.top(count)
	if callee.Kind != raw.KindObject || raw.TypeOf(callee.Object()) != raw.TypeAsyncFunction || raw.Open(callee.Object()).Runtime != m.R {
		return false
	}
	c := &asyncCall{interpreter: r}
	c.capability.Promise = r.realm.NewPromise(r.ensurePromises().prototype)
	c.runner.Gen.VM, c.runner.PromiseCap, c.runner.F = m, &c.capability, callee.Object()
	bottom := m.SP - count - 2
	c.start(count)
	m.SP = bottom
	return r.pushMade(c.capability.Promise)
}

func (c *asyncCall) start(count int) {
	coroutine, function := &c.runner.Gen, c.runner.F
	defer raw.LeaveCoroutine(coroutine, raw.EnterCoroutine(coroutine))
	if *isAsyncArrow.of(raw.Open(function).Self) {
		raw.EnterArrow(raw.Body[raw.Arrow](function), coroutine.VM, count)
	} else {
		raw.EnterCompiled(raw.Body[raw.Function](function), coroutine.VM, count)
	}
	c.proceed(raw.RunCoroutine(coroutine))
}

// proceed takes over when the function has returned, thrown or come to an await.
func (c *asyncCall) proceed(value goja.Value, stop raw.Stop, thrown *goja.Exception) {
	promise := raw.Body[raw.Promise](c.capability.Promise)
	awaited := raw.Cast[raw.Promise](value, raw.TypePromise)
	switch {
	case thrown != nil:
		raw.Reject(promise, thrown.Value())
	case stop == raw.Returned && awaited == nil && raw.IsThenless(value):
		raw.Fulfill(promise, value)
	case stop != raw.Returned && awaited != nil && c.interpreter.isPlainPromise(awaited):
		c.waitFor(awaited)
	default:
		c.capability.ResolveObj, c.capability.RejectObj = raw.ResolvingFunctions(promise)
		_ = raw.ProceedAsync(&c.runner, value, stop == raw.Returned, nil)
	}
}

func (c *asyncCall) waitFor(awaited *raw.Promise) {
	if c.reactions == nil {
		both := &reactions{onFulfilled: raw.Handler{Callback: c.onFulfilled}, onRejected: raw.Handler{Callback: c.onRejected}}
		both.fulfilled = raw.PromiseReaction{Handler: &both.onFulfilled, AsyncRunner: &c.runner}
		both.rejected = raw.PromiseReaction{Handler: &both.onRejected, AsyncRunner: &c.runner, Typ: raw.ReactsToRejection}
		c.reactions = both
	}
	raw.AddReactions(awaited, &c.reactions.fulfilled, &c.reactions.rejected)
}

func (c *asyncCall) onFulfilled(call goja.FunctionCall) goja.Value {
	c.runner.Gen.VM.SetResumed(&c.runner)
	defer c.runner.Gen.VM.SetResumed(nil)
	c.proceed(raw.ResumeCoroutine(&c.runner.Gen, call.Argument(0)))
	return goja.Undefined()
}

func (c *asyncCall) onRejected(call goja.FunctionCall) goja.Value {
	c.runner.Gen.VM.SetResumed(&c.runner)
	defer c.runner.Gen.VM.SetResumed(nil)
	c.proceed(raw.ThrowIntoCoroutine(&c.runner.Gen, call.Argument(0)))
	return goja.Undefined()
}
