package util

// util.types.

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/util/internal/inspect"
)

// newTypes makes util.types.
func newTypes(rt *host.Runtime) *goja.Object {
	types := rt.VM.NewObject()
	define := func(name string, test func(goja.Value) bool) {
		rt.SetFunc(types, "is"+name, 1, func(call goja.FunctionCall) goja.Value { return engine.Bool(test(call.Argument(0))) })
	}
	byKind := func(name string, kinds ...engine.Kind) {
		define(name, func(v goja.Value) bool { return slices.Contains(kinds, engine.KindOf(v)) })
	}
	byKind("AnyArrayBuffer", engine.KindArrayBuffer, engine.KindSharedArrayBuffer)
	byKind("ArgumentsObject", engine.KindArguments)
	byKind("ArrayBuffer", engine.KindArrayBuffer)
	byKind("ArrayBufferView", engine.KindTypedArray, engine.KindDataView)
	byKind("AsyncFunction", engine.KindAsyncFunction, engine.KindAsyncGeneratorFunction)
	byKind("BoxedPrimitive", engine.KindBoxed)
	byKind("DataView", engine.KindDataView)
	byKind("Date", engine.KindDate)
	byKind("External") // only native addons make these
	byKind("GeneratorFunction", engine.KindGeneratorFunction, engine.KindAsyncGeneratorFunction)
	byKind("GeneratorObject", engine.KindGenerator, engine.KindAsyncGenerator)
	byKind("Map", engine.KindMap)
	byKind("MapIterator", engine.KindMapIterator)
	byKind("ModuleNamespaceObject", engine.KindModuleNamespace)
	byKind("NativeError", engine.KindError)
	byKind("Promise", engine.KindPromise)
	byKind("Proxy", engine.KindProxy)
	byKind("RegExp", engine.KindRegExp)
	byKind("Set", engine.KindSet)
	byKind("SetIterator", engine.KindSetIterator)
	byKind("SharedArrayBuffer", engine.KindSharedArrayBuffer)
	byKind("TypedArray", engine.KindTypedArray)
	byKind("WeakMap", engine.KindWeakMap)
	byKind("WeakSet", engine.KindWeakSet)
	for name := range strings.FieldsSeq("BigInt Boolean Number String Symbol") {
		define(name+"Object", func(v goja.Value) bool {
			return engine.KindOf(v) == engine.KindBoxed && strings.EqualFold(inspect.TypeOf(engine.Unbox(v)), name)
		})
	}
	for element := range strings.FieldsSeq("Int8 Int16 Int32 Uint8 Uint8Clamped Uint16 Uint32 Float16 Float32 Float64 BigInt64 BigUint64") {
		name := element + "Array"
		define(name, func(v goja.Value) bool {
			return engine.KindOf(v) == engine.KindTypedArray && engine.TypedArrayName(v.(*goja.Object)) == name
		})
	}
	// The tag is checked first, so that other values never load crypto.
	byClass := func(name string, class func() goja.Value) {
		define(name, func(v goja.Value) bool {
			object, ok := v.(*goja.Object)
			if !ok || !engine.String(name).SameAs(engine.OrUndefined(object.GetSymbol(goja.SymToStringTag))) {
				return false
			}
			constructor, ok := class().(*goja.Object)
			return ok && rt.VM.InstanceOf(object, constructor)
		})
	}
	byClass("KeyObject", func() goja.Value { return rt.Require("crypto").Get("KeyObject") })
	byClass("CryptoKey", func() goja.Value { return rt.VM.Get("CryptoKey") })
	return types
}
