package builtins

// Tells a watcher of each promise's life. None of it is installed until one asks.

import (
	"reflect"
	"runtime"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// A PromiseWatcher hears what V8's promise hooks do.
type PromiseWatcher interface {
	// Init announces a promise. One that stands for a reaction has a parent.
	Init(promise, parent *goja.Object)
	// Before and After surround a reaction.
	Before(promise *goja.Object)
	After(promise *goja.Object)
	Settled(promise *goja.Object)
}

// ReactionStacks knows who is attaching a reaction. Package stack has it.
type ReactionStacks interface {
	AtReaction(body func())
	ForgetAwait()
}

type promiseWatch struct {
	*Builtins
	PromiseWatcher
	class, prototype *goja.Object
	stacks           ReactionStacks
	inner            goja.AsyncContextTracker
	// chained is the result of the then() that is attaching its reaction.
	chained *goja.Object
	// awaited is the latest promise whose constructor was read, as await does first.
	awaited *goja.Object
	running watchedReaction
}

type watchedReaction struct {
	grabbed   any
	promise   *goja.Object
	isChained bool
}

// WatchPromises may be called once, after the realm has its AsyncContextTracker.
func (b *Builtins) WatchPromises(watcher PromiseWatcher, stacks ReactionStacks) {
	b.Get("Promise") // whose first use installs the short cuts, which must not come out on top
	w := &promiseWatch{
		Builtins: b, PromiseWatcher: watcher, stacks: stacks,
		class: b.Intrinsic("Promise"), prototype: raw.GetPromisePrototype(b.Runtime),
		inner: *raw.Field[goja.AsyncContextTracker](b.Runtime, "asyncContextTracker"),
	}
	b.IsWatched = true
	b.SetAsyncContextTracker(w)
	w.watchConstructor()
	w.watchStatics()
	w.watchAwaited()
	w.wrap(w.prototype, "then", w.then)
}

func (w *promiseWatch) function(length int, fn func(argument goja.Value) goja.Value) *goja.Object {
	return w.Function("", length, func(call goja.FunctionCall) goja.Value { return fn(call.Argument(0)) })
}

// reporting returns resolving functions that tell of their first call, and then call done.
func (w *promiseWatch) reporting(c *raw.Capability, done func()) *raw.Capability {
	isResolved := false
	wrap := func(settle *goja.Object) *goja.Object {
		return w.function(1, func(value goja.Value) goja.Value {
			if !isResolved {
				isResolved = true
				w.Settled(c.Promise)
			}
			w.Call(settle, goja.Undefined(), value)
			w.watchThenableJob(c.Promise)
			done()
			return goja.Undefined()
		})
	}
	return &raw.Capability{Promise: c.Promise, ResolveObj: wrap(c.ResolveObj), RejectObj: wrap(c.RejectObj)}
}

// watchThenableJob makes the newest job count as promise's, if it calls the then of a thenable.
func (w *promiseWatch) watchThenableJob(promise *goja.Object) {
	jobs := *w.Jobs
	if len(jobs) == 0 || jobs[len(jobs)-1] == nil {
		return
	}
	job := jobs[len(jobs)-1]
	if strings.Contains(runtime.FuncForPC(reflect.ValueOf(job).Pointer()).Name(), "newPromiseResolveThenableJob") {
		jobs[len(jobs)-1] = func() {
			w.Before(promise)
			job()
			w.After(promise)
		}
	}
}

func (w *promiseWatch) watchConstructor() {
	class := raw.As[raw.NativeFunction](w.class)
	construct, idle := class.Construct, w.function(2, func(goja.Value) goja.Value { return goja.Undefined() })
	class.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		executor := goja.FunctionCall{Arguments: args}.Argument(0)
		if _, ok := raw.AssertCallable(executor); !ok {
			return construct(args, newTarget)
		}
		c := &raw.Capability{Promise: construct([]goja.Value{idle}, newTarget)}
		c.ResolveObj, c.RejectObj = raw.ResolvingFunctions(raw.As[raw.Promise](c.Promise))
		w.Init(c.Promise, nil)
		c = w.reporting(c, func() {})
		if thrown := raw.Try(w.Machine, func() { w.Call(executor, goja.Undefined(), c.ResolveObj, c.RejectObj) }); thrown != nil {
			w.Call(c.RejectObj, goja.Undefined(), thrown.Value())
		}
		return c.Promise
	}
}

// watchStatics hands them a stand-in for Promise, since for the real one goja
// makes promises without calling the constructor.
func (w *promiseWatch) watchStatics() {
	standIn := w.ToValue(func(call goja.ConstructorCall) *goja.Object {
		return raw.As[raw.NativeFunction](w.class).Construct(call.Arguments, w.class)
	}).(*goja.Object)
	raw.SetHidden(standIn, "resolve", w.function(1, func(value goja.Value) goja.Value {
		return w.Call(raw.GetNamed(w.class, "resolve"), w.class, value)
	}))
	for _, name := range [...]unistring.String{"resolve", "reject", "all", "allSettled", "any", "race", "try", "withResolvers"} {
		w.wrap(w.class, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
			given := raw.Cast[raw.Promise](call.Argument(0), raw.TypePromise)
			if call.This == w.class && (name != "resolve" || given == nil) {
				call.This = standIn
			}
			defer func() { w.awaited = nil }()
			return original(call)
		})
	}
}

// watchAwaited gives Promise.prototype.constructor a getter, while it still looks like data.
func (w *promiseWatch) watchAwaited() {
	property := raw.AsProperty(raw.OwnNamed(w.prototype, "constructor"))
	if property == nil || property.Accessor {
		return
	}
	property.GetterFunc = w.Function("", 0, func(call goja.FunctionCall) goja.Value {
		if promise := raw.Cast[raw.Promise](call.This, raw.TypePromise); promise != nil {
			w.awaited = promise.Val
		}
		return property.Value
	})
}

// wrap leaves alone a method that a script has replaced.
func (w *promiseWatch) wrap(o *goja.Object, name unistring.String, fn func(goja.FunctionCall, raw.Native) goja.Value) {
	if raw.Cast[raw.NativeFunction](raw.Defined(raw.OwnData(o, name)), raw.TypeNativeFunction) != nil {
		w.Wrap(o, name, fn)
	}
}

func (w *promiseWatch) then(call goja.FunctionCall, original raw.Native) goja.Value {
	parent := raw.Cast[raw.Promise](call.This, raw.TypePromise)
	if parent == nil {
		return original(call)
	}
	species := raw.SpeciesConstructor(w.Runtime, parent.Val, w.class)
	result := raw.NewCapability(w.Runtime, species)
	promise := result.Promise
	if species == w.class { // else the constructor has announced it
		w.stacks.AtReaction(func() { w.Init(promise, parent.Val) })
	}
	// goja tells nobody of a reaction that has no handler.
	onFulfilled, onRejected := call.Argument(0), call.Argument(1)
	if _, ok := raw.AssertCallable(onFulfilled); !ok {
		onFulfilled = w.function(1, func(value goja.Value) goja.Value { return value })
	}
	if _, ok := raw.AssertCallable(onRejected); !ok {
		onRejected = w.function(1, func(reason goja.Value) goja.Value { panic(reason) })
	}
	w.chained = promise
	return raw.PerformThen(w.Runtime, parent, onFulfilled, onRejected, w.reporting(result, func() { w.After(promise) }))
}

// Grab runs when a reaction is attached. As in V8, an await has a promise that no script sees.
func (w *promiseWatch) Grab() any {
	reaction, parent := watchedReaction{promise: w.chained, isChained: w.chained != nil}, w.awaited
	w.chained, w.awaited = nil, nil
	if !reaction.isChained {
		reaction.promise = raw.Fulfilled(w.Runtime, goja.Undefined())
		w.stacks.AtReaction(func() {
			if parent == nil { // the awaited value was no promise, and gets one
				parent = raw.Fulfilled(w.Runtime, goja.Undefined())
				w.watchThenableJob(parent)
				w.Init(parent, nil)
				w.Settled(parent)
			}
			w.Init(reaction.promise, parent)
		})
	}
	reaction.grabbed = w.inner.Grab()
	w.stacks.ForgetAwait()
	return reaction
}

func (w *promiseWatch) Resumed(grabbed any) {
	reaction, isWatched := grabbed.(watchedReaction)
	if !isWatched {
		reaction = watchedReaction{grabbed: grabbed, promise: raw.Fulfilled(w.Runtime, goja.Undefined())}
	}
	w.running, w.awaited = reaction, nil
	w.inner.Resumed(reaction.grabbed)
	w.Before(reaction.promise)
}

// Exited ends an await. A then() goes on until its promise is resolved.
func (w *promiseWatch) Exited() {
	w.inner.Exited()
	if reaction := w.running; reaction.promise != nil && !reaction.isChained {
		w.watchThenableJob(reaction.promise) // of an async function that has returned one
		w.Settled(reaction.promise)
		w.After(reaction.promise)
	}
	w.running = watchedReaction{}
}
