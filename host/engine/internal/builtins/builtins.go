// Package builtins adds the standard objects that goja lacks, fixes wrong ones, guards
// those that can end the process, and gives slow ones shortcuts. Files are named by which.
package builtins

import (
	"embed"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/promises"
	"minijs/host/engine/internal/raw"
	"minijs/host/shortcuts"
)

// Builtins holds the state behind a realm's added objects.
type Builtins struct {
	*raw.Realm
	// Post runs a task on the realm's goroutine, later. It is called from any goroutine.
	Post func(task func())
	// Hold keeps the realm alive for the tasks that are posted.
	Hold func()
	// Interrupted is closed to wake a realm that is blocked in Atomics.wait.
	Interrupted chan struct{}
	// IsWatched is set by WatchPromises.
	IsWatched bool
	// Sleep, when set, does the waiting of Atomics.wait.
	Sleep func(limit time.Duration, woken func() bool)

	arrayClass, arrayPrototype, arraySpecies *goja.Object

	scripts         *raw.Scripts
	hasResizables   bool
	sharedClass     *goja.Object
	suppressedError func() *goja.Object
	// kept holds the targets of WeakRefs that the current job has touched.
	kept map[goja.Value]struct{}
}

// Install mends a realm. suppressedError returns the class of that name.
func Install(r *raw.Realm, suppressedError func() *goja.Object) *Builtins {
	b := &Builtins{Realm: r, suppressedError: suppressedError, Post: func(func()) {}, Hold: func() {}, Interrupted: make(chan struct{})}
	b.arrayClass, b.arrayPrototype = r.Intrinsic("Array"), r.PrototypeOf("Array")
	b.arrayPrototype.Prototype() // goja fills the field in on first use
	// Each group wraps those before it.
	b.add()
	b.fix()
	if shortcuts.On() {
		b.speedUp()
	}
	b.guard()
	return b
}

// add supplies what goja lacks.
func (b *Builtins) add() {
	b.addWeakReferences()
	b.addSharedMemory()
	b.MendGlobal("ArrayBuffer", b.mendArrayBuffer)
	b.MendGlobal("DataView", func(class *goja.Object) { trackViews(class, 1) })
	b.addIteratorDisposal()
	b.addScripted()
	b.rememberFormerClasses()
}

// fix corrects wrong results.
func (b *Builtins) fix() {
	b.fixHoles()
	b.fixSort()
	b.fixTypedArrays()
	b.fixSealedViews()
	b.fixBoxedStrings()
	b.fixOrphanedClasses()
	b.fixNarrowIntegers()
	b.fixRadix()
	b.mendMath()
	b.mendProxy()
	b.MendGlobal("Reflect", b.fixReflectSet)
	b.mendWeakCollections()
	b.fixRetainedText()
	b.MendGlobal("Promise", func(class *goja.Object) { promises.InstallCombinators(b.Realm, class) })
	// goja gives every bigint a length and a name.
	bigint := b.PrototypeOf("BigInt")
	raw.DeleteKey(bigint, raw.ASCII("length"), false)
	raw.DeleteKey(bigint, raw.ASCII("name"), false)
	for _, class := range [...]*goja.Object{raw.GetAsyncFunction(b.Runtime), raw.GetGeneratorFunction(b.Runtime)} {
		raw.Check(class.SetPrototype(b.Intrinsic("Function")))
	}
}

// speedUp changes no result.
func (b *Builtins) speedUp() {
	b.speedUpArrays()
	b.shareViews()
	b.mendKeyOrder()
	b.MendGlobal("Promise", func(class *goja.Object) { promises.SpeedUp(b.Realm, class) })
}

// guard throws where goja would end the process. See also [Builtins.GuardRecursion].
func (b *Builtins) guard() {
	b.mendSizes()
	b.Method(b.arrayPrototype, "flat", 0, b.flat)
	b.guardNesting(raw.GetGeneratorPrototype(b.Runtime), "next") // yield* calls it from Go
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

func (b *Builtins) addIteratorDisposal() {
	generators := raw.GetGeneratorPrototype(b.Runtime)
	b.SymbolMethod(generators.Prototype(), raw.SymDispose, 0, func(call goja.FunctionCall) goja.Value {
		if finish := raw.GetNamed(call.This.ToObject(b.Runtime), "return"); !raw.IsNullish(finish) {
			b.Call(finish, call.This)
		}
		return goja.Undefined()
	})
}

//go:embed *.js
var files embed.FS

// addScripted adds what is best said in JavaScript, because it awaits. Each
// file is compiled on first use.
func (b *Builtins) addScripted() {
	scripts := &raw.Scripts{Realm: b.Realm, Files: files, Bind: b.bind}
	b.scripts = scripts
	symbol := raw.GetSymbol(b.Runtime)
	raw.Put(symbol, "dispose", raw.SymDispose, false, false, false)
	raw.Put(symbol, "asyncDispose", raw.SymAsyncDispose, false, false, false)
	b.AddGlobal("DisposableStack", func() *goja.Object { return scripts.Export("disposable.js", "DisposableStack") })
	b.AddGlobal("AsyncDisposableStack", func() *goja.Object { return scripts.Export("disposable.js", "AsyncDisposableStack") })
	b.Method(b.Intrinsic("Array"), "fromAsync", 1, func(call goja.FunctionCall) goja.Value {
		return b.Call(scripts.Export("promises.js", "fromAsync"), call.This, call.Arguments...)
	})
	b.MendGlobal("Promise", func(promise *goja.Object) {
		b.Method(promise, "try", 1, func(call goja.FunctionCall) goja.Value {
			return b.Call(scripts.Export("promises.js", "try"), call.This, call.Arguments...)
		})
	})
}

func (b *Builtins) bind(binding *goja.Object) {
	b.bindViews(binding)
	raw.SetHidden(binding, "SuppressedError", b.suppressedError())
	b.Method(binding, "isConstructor", 1, func(call goja.FunctionCall) goja.Value {
		return raw.Bool(raw.ConstructorOf(call.Argument(0)) != nil)
	})
}
