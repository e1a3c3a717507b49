package builtins

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// mendProxy lets apply and construct traps keep their array of arguments.
// goja's is a view of its own stack, which later calls overwrite.
func (b *Builtins) mendProxy() {
	// goja faults on a revoked one.
	b.Wrap(b.PrototypeOf("Function"), "toString", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if raw.Cast[raw.Proxy](call.This, raw.TypeProxy) != nil && raw.IsCallable(call.This) {
			return raw.ASCII("function () { [native code] }")
		}
		return original(call)
	})
	b.MendGlobal("Proxy", func(class *goja.Object) {
		native := raw.As[raw.NativeFunction](class)
		construct := native.Construct
		native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
			return construct(b.withCopyingHandler(args), newTarget)
		}
		b.Wrap(class, "revocable", func(call goja.FunctionCall, original raw.Native) goja.Value {
			call.Arguments = b.withCopyingHandler(call.Arguments)
			return original(call)
		})
	})
}

func (b *Builtins) withCopyingHandler(args []goja.Value) []goja.Value {
	if len(args) > 1 && raw.IsCallable(args[0]) {
		if handler, ok := args[1].(*goja.Object); ok {
			return []goja.Value{args[0], b.NewDynamicObject(copyingHandler{realm: b.Realm, handler: handler})}
		}
	}
	return args
}

// A copyingHandler stands before a script's handler. goja only reads traps from it.
type copyingHandler struct {
	goja.DynamicObject
	realm   *raw.Realm
	handler *goja.Object
}

func (h copyingHandler) Get(name string) goja.Value {
	trap := h.handler.Get(name)
	if !raw.IsCallable(trap) {
		return trap
	}
	return h.realm.Function("", 0, func(call goja.FunctionCall) goja.Value {
		switch name {
		case "apply":
			ownValues(call.Argument(2))
		case "construct":
			ownValues(call.Argument(1))
		}
		return h.realm.Call(trap, h.handler, call.Arguments...)
	})
}

func ownValues(list goja.Value) {
	array := raw.Cast[raw.Array](list, raw.TypeArray)
	array.Values = slices.Clone(array.Values)
}

// ScriptHandler returns the handler that a script gave for the one that a proxy holds.
func ScriptHandler(held *goja.Object) *goja.Object {
	if held != nil && raw.TypeOf(held) == raw.TypeDynamic {
		if standIn, ok := held.Export().(copyingHandler); ok {
			return standIn.handler
		}
	}
	return held
}
