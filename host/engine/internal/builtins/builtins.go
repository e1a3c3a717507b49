// Package builtins adds the standard objects that goja lacks, and replaces the
// methods that are slow or can end the process.
package builtins

import (
	"embed"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// Builtins holds the state behind a realm's added objects.
type Builtins struct {
	*raw.Realm
	// Post runs a task on the realm's goroutine, later. It is called from any goroutine.
	Post func(task func())
	// Interrupted is closed to wake a realm that is blocked in Atomics.wait.
	Interrupted chan struct{}
	// IsWatched is set by WatchPromises.
	IsWatched bool
	// Sleep, when set, does the waiting of Atomics.wait.
	Sleep func(limit time.Duration, woken func() bool)

	arrayClass, arrayPrototype, arraySpecies *goja.Object

	sharedClass     *goja.Object
	suppressedError func() *goja.Object
	// kept holds the targets of WeakRefs that the current job has touched.
	kept map[goja.Value]struct{}
}

// Install mends a realm. suppressedError returns the class of that name.
func Install(r *raw.Realm, suppressedError func() *goja.Object) *Builtins {
	b := &Builtins{Realm: r, suppressedError: suppressedError, Post: func(func()) {}, Interrupted: make(chan struct{})}
	b.mendArray()
	b.mendSizes()
	b.shareSubstrings()
	b.mendDate()
	b.mendMath()
	b.mendProxy()
	b.mendIteration()
	b.mendKeyOrder()
	b.rememberFormerClasses()
	b.mendWeakCollections()
	b.addWeakReferences()
	b.addSharedMemory()
	b.addScripted()
	// goja gives every bigint a length and a name.
	bigint := r.PrototypeOf("BigInt")
	raw.DeleteKey(bigint, raw.ASCII("length"), false)
	raw.DeleteKey(bigint, raw.ASCII("name"), false)
	return b
}

func (b *Builtins) mendKeyOrder() {
	for _, name := range [...]unistring.String{"keys", "values", "entries"} {
		b.Wrap(b.Intrinsic("Object"), name, func(call goja.FunctionCall, original raw.Native) goja.Value {
			raw.OrderKeys(call.Argument(0))
			return original(call)
		})
	}
}

// FormerClass is the name that V8 still knows for an object whose prototype became null.
var FormerClass raw.Slot[string]

func (b *Builtins) rememberFormerClasses() {
	b.Wrap(b.Intrinsic("Object"), "setPrototypeOf", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if object := raw.Cast[raw.Base](call.Argument(0), raw.TypeBase); object != nil && goja.IsNull(call.Argument(1)) {
			if name := raw.ClassName(object.Val); name != "Object" {
				FormerClass.Set(object.Val, &name)
			}
		}
		return original(call)
	})
}

func (b *Builtins) mendIteration() {
	generators := raw.GetGeneratorPrototype(b.Runtime)
	b.guardNesting(generators, "next") // yield* calls it from Go
	b.SymbolMethod(generators.Prototype(), raw.SymDispose, 0, func(call goja.FunctionCall) goja.Value {
		if finish := raw.GetNamed(call.This.ToObject(b.Runtime), "return"); !raw.IsNullish(finish) {
			b.Call(finish, call.This)
		}
		return goja.Undefined()
	})
}

func (b *Builtins) guardNesting(o *goja.Object, method unistring.String) {
	b.Wrap(o, method, func(call goja.FunctionCall, original raw.Native) goja.Value {
		b.Nest()
		defer b.Unnest()
		return original(call)
	})
}

//go:embed *.js
var files embed.FS

// addScripted adds what is best said in JavaScript, because it awaits. Each
// file is compiled on first use.
func (b *Builtins) addScripted() {
	scripts := &raw.Scripts{Realm: b.Realm, Files: files, Bind: b.bind}
	symbol := raw.GetSymbol(b.Runtime)
	raw.Put(symbol, "dispose", raw.SymDispose, false, false, false)
	raw.Put(symbol, "asyncDispose", raw.SymAsyncDispose, false, false, false)
	b.AddGlobal("DisposableStack", func() *goja.Object { return scripts.Export("disposable.js", "DisposableStack") })
	b.AddGlobal("AsyncDisposableStack", func() *goja.Object { return scripts.Export("disposable.js", "AsyncDisposableStack") })
	b.Method(b.Intrinsic("Array"), "fromAsync", 1, func(call goja.FunctionCall) goja.Value {
		return b.Call(scripts.Export("promises.js", "fromAsync"), call.This, call.Arguments...)
	})
	b.MendGlobal("Promise", func(promise *goja.Object) {
		b.speedUpPromises(promise)
		// goja's AggregateError has neither a message nor a stack of ours.
		b.Method(promise, "any", 1, func(call goja.FunctionCall) goja.Value {
			return b.Call(scripts.Export("promises.js", "any"), call.This, call.Arguments...)
		})
		b.Method(promise, "try", 1, func(call goja.FunctionCall) goja.Value {
			return b.Call(scripts.Export("promises.js", "try"), call.This, call.Arguments...)
		})
	})
}

func (b *Builtins) bind(binding *goja.Object) {
	raw.SetHidden(binding, "SuppressedError", b.suppressedError())
	raw.SetHidden(binding, "AggregateError", b.Intrinsic("AggregateError"))
	b.Method(binding, "isConstructor", 1, func(call goja.FunctionCall) goja.Value {
		return raw.Bool(raw.ConstructorOf(call.Argument(0)) != nil)
	})
}
