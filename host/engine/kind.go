package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/builtins"
	"minijs/host/engine/internal/raw"
)

// A Kind is what a value is on the inside, whatever its prototype or
// Symbol.toStringTag say.
type Kind uint8

// The kinds of value.
const (
	KindPrimitive Kind = iota
	KindObject
	KindArray
	KindArguments
	KindBoxed
	KindDate
	KindRegExp
	KindError
	KindPromise
	KindProxy
	KindMap
	KindSet
	KindWeakMap
	KindWeakSet
	KindWeakRef
	KindFinalizationRegistry
	KindMapIterator
	KindSetIterator
	KindGenerator
	KindAsyncGenerator
	KindArrayBuffer
	KindSharedArrayBuffer
	KindTypedArray
	KindDataView
	KindModuleNamespace
	KindFunction
	KindClass
	KindAsyncFunction
	KindGeneratorFunction
	KindAsyncGeneratorFunction
)

var kindOfType = [...]Kind{
	raw.TypeArray: KindArray, raw.TypeSparseArray: KindArray, raw.TypeTemplatedArray: KindArray, raw.TypeTemplateStrings: KindArray,
	raw.TypeArguments: KindArguments, raw.TypeBox: KindBoxed, raw.TypeStringBox: KindBoxed,
	raw.TypeDate: KindDate, raw.TypeRegExp: KindRegExp,
	raw.TypeError: KindError, raw.TypePromise: KindPromise, raw.TypeProxy: KindProxy,
	raw.TypeMap: KindMap, raw.TypeSet: KindSet, raw.TypeWeakMap: KindWeakMap, raw.TypeWeakSet: KindWeakSet,
	raw.TypeMapIterator: KindMapIterator, raw.TypeSetIterator: KindSetIterator, raw.TypeGenerator: KindGenerator,
	raw.TypeArrayBuffer: KindArrayBuffer, raw.TypeTypedArray: KindTypedArray, raw.TypeDataView: KindDataView,
	raw.TypeNativeFunction: KindFunction, raw.TypeTemplatedFunction: KindFunction, raw.TypeBoundFunction: KindFunction,
	raw.TypeFunction: KindFunction, raw.TypeMethod: KindFunction, raw.TypeArrow: KindFunction, raw.TypeClass: KindClass,
	raw.TypeAsyncFunction: KindAsyncFunction, raw.TypeGeneratorFunction: KindGeneratorFunction,
}

var markedKind raw.Slot[Kind]

// KindOf classifies v without running any script.
func KindOf(v goja.Value) Kind {
	object, ok := v.(*goja.Object)
	if !ok {
		return KindPrimitive
	}
	if marked := markedKind.Get(object); marked != nil {
		return *marked
	}
	typ := raw.TypeOf(object)
	switch {
	case typ == raw.TypeArrayBuffer && raw.As[raw.Base](object).Class == builtins.SharedClassName:
		return KindSharedArrayBuffer
	case int(typ) < len(kindOfType) && kindOfType[typ] != KindPrimitive:
		return kindOfType[typ]
	case typ != raw.TypeBase:
		return KindObject
	case object.ClassName() == "Arguments":
		return KindArguments
	case builtins.IsWeakRef(object):
		return KindWeakRef
	case builtins.IsRegistry(object):
		return KindFinalizationRegistry
	}
	return KindObject
}

// MarkKind makes [KindOf] report kind for an object that stands in for
// something goja lacks, such as a module namespace or an async generator. It
// works on anything but goja's dynamic objects.
func MarkKind(object *goja.Object, kind Kind) { markedKind.Set(object, &kind) }
