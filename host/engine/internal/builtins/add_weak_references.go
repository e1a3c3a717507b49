package builtins

import (
	"runtime"
	"weak"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// A weakValue points at an object or a symbol without keeping it alive. It is comparable.
type weakValue struct {
	object weak.Pointer[goja.Object]
	symbol weak.Pointer[goja.Symbol]
}

func (b *Builtins) weaken(v goja.Value, invalid string) weakValue {
	if object, ok := v.(*goja.Object); ok {
		return weakValue{object: weak.Make(object)}
	}
	if symbol, ok := v.(*goja.Symbol); ok && !raw.IsRegisteredSymbol(b.Runtime, symbol) {
		return weakValue{symbol: weak.Make(symbol)}
	}
	panic(b.TypeError("Invalid %s: %s", invalid, raw.Describe(v)))
}

func (w weakValue) value() goja.Value {
	if object := w.object.Value(); object != nil {
		return object
	}
	if symbol := w.symbol.Value(); symbol != nil {
		return symbol
	}
	return goja.Undefined()
}

// ReleaseKept lets go of the targets that WeakRefs have shown. They must live
// until the microtask queue is empty.
func (b *Builtins) ReleaseKept() { b.kept = nil }

func (b *Builtins) keep(target goja.Value) goja.Value {
	if b.kept == nil {
		b.kept = map[goja.Value]struct{}{}
		*b.Jobs = append(*b.Jobs, func() {}) // so that the queue is drained
	}
	b.kept[target] = struct{}{}
	return target
}

func (b *Builtins) addWeakReferences() {
	b.AddGlobal("WeakRef", b.weakRefClass)
	b.AddGlobal("FinalizationRegistry", b.registryClass)
}

var (
	weakRefs   raw.Slot[weakValue]
	registries raw.Slot[registry]
)

// IsWeakRef reports whether o is a WeakRef.
func IsWeakRef(o *goja.Object) bool { return weakRefs.Get(o) != nil }

// IsRegistry reports whether o is a FinalizationRegistry.
func IsRegistry(o *goja.Object) bool { return registries.Get(o) != nil }

func (b *Builtins) weakRefClass() *goja.Object {
	class, prototype := b.Class("WeakRef", 1, func(call goja.FunctionCall, prototype *goja.Object) *goja.Object {
		target, reference := b.weaken(call.Argument(0), "WeakRef constructor: invalid target"), b.CreateObject(prototype)
		b.keep(call.Argument(0))
		weakRefs.Set(reference, &target)
		return reference
	})
	b.Method(prototype, "deref", 0, func(call goja.FunctionCall) goja.Value {
		return b.keep(raw.Receiver(b.Realm, &weakRefs, call.This, "WeakRef.prototype.deref").value())
	})
	return class
}

type registry struct {
	callback goja.Value
	// entries are grouped by the token that unregisters them.
	entries map[weakValue]map[*registration]struct{}
}

type registration struct {
	registry *registry
	held     goja.Value
	token    weakValue
	cleanup  runtime.Cleanup
}

func (b *Builtins) registryClass() *goja.Object {
	class, prototype := b.Class("FinalizationRegistry", 1, func(call goja.FunctionCall, prototype *goja.Object) *goja.Object {
		if !raw.IsCallable(call.Argument(0)) {
			panic(b.TypeError("FinalizationRegistry: cleanup must be callable"))
		}
		object := b.CreateObject(prototype)
		registries.Set(object, &registry{callback: call.Argument(0), entries: map[weakValue]map[*registration]struct{}{}})
		return object
	})
	b.Method(prototype, "register", 2, b.register)
	b.Method(prototype, "unregister", 1, func(call goja.FunctionCall) goja.Value {
		r := raw.Receiver(b.Realm, &registries, call.This, "FinalizationRegistry.prototype.unregister")
		token := b.weaken(call.Argument(0), "unregisterToken")
		entries := r.entries[token]
		delete(r.entries, token)
		for entry := range entries {
			entry.cleanup.Stop()
		}
		return raw.Bool(len(entries) > 0)
	})
	return class
}

func (b *Builtins) register(call goja.FunctionCall) goja.Value {
	r := raw.Receiver(b.Realm, &registries, call.This, "FinalizationRegistry.prototype.register")
	target, entry := call.Argument(0), &registration{registry: r, held: call.Argument(1)}
	b.weaken(target, "FinalizationRegistry.prototype.register: invalid target")
	if target.SameAs(entry.held) {
		panic(b.TypeError("FinalizationRegistry.prototype.register: target and holdings must not be same"))
	}
	if token := call.Argument(2); !goja.IsUndefined(token) {
		entry.token = b.weaken(token, "unregisterToken")
	}
	if r.entries[entry.token] == nil {
		r.entries[entry.token] = map[*registration]struct{}{}
	}
	r.entries[entry.token][entry] = struct{}{}
	if object, ok := target.(*goja.Object); ok {
		entry.cleanup = runtime.AddCleanup(object, collected, weakEntry{weak.Make(b), weak.Make(entry)})
	} else {
		entry.cleanup = runtime.AddCleanup(target.(*goja.Symbol), collected, weakEntry{weak.Make(b), weak.Make(entry)})
	}
	return goja.Undefined()
}

// A weakEntry is all that Go's collector holds, so that a pending cleanup keeps
// neither its registry nor its realm alive.
type weakEntry struct {
	builtins weak.Pointer[Builtins]
	entry    weak.Pointer[registration]
}

func collected(pending weakEntry) {
	b, entry := pending.builtins.Value(), pending.entry.Value()
	if b == nil || entry == nil {
		return
	}
	b.Post(func() {
		r := entry.registry
		if _, registered := r.entries[entry.token][entry]; registered {
			if delete(r.entries[entry.token], entry); len(r.entries[entry.token]) == 0 {
				delete(r.entries, entry.token)
			}
			b.Call(r.callback, goja.Undefined(), entry.held)
		}
	})
}
