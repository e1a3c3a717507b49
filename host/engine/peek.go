package engine

import (
	"iter"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/builtins"
	"minijs/host/engine/internal/raw"
)

// These functions look inside objects without calling getters or anything that
// a script may have patched. Only a proxy's traps still run.

// A Property describes an own property. Value is nil for an accessor.
type Property struct {
	Value                              goja.Value
	Getter, Setter                     *goja.Object
	Writable, Enumerable, Configurable bool
}

// OwnProperty is Object.getOwnPropertyDescriptor. key is a string, number or symbol.
func OwnProperty(object *goja.Object, key goja.Value) (Property, bool) {
	stored := raw.Own(object, key)
	if stored == nil {
		return Property{}, false
	}
	p := raw.AsProperty(stored)
	if p == nil {
		return Property{Value: stored, Writable: true, Enumerable: true, Configurable: true}, true
	}
	property := Property{Enumerable: p.Enumerable, Configurable: p.Configurable}
	if p.Accessor {
		property.Getter, property.Setter = p.GetterFunc, p.SetterFunc
	} else {
		property.Value, property.Writable = OrUndefined(p.Value), p.Writable
	}
	return property, true
}

// OwnKeys is Reflect.ownKeys.
func OwnKeys(object *goja.Object) []goja.Value { return raw.Keys(object) }

// EnumerableKeys is Object.keys.
func EnumerableKeys(object *goja.Object) []goja.Value { return raw.EnumerableNames(object) }

// NamedKeys is OwnKeys without array indices. For an array or typed array its
// cost does not grow with the length.
func NamedKeys(object *goja.Object) []goja.Value {
	var keys []goja.Value
	switch raw.TypeOf(object) {
	case raw.TypeArray, raw.TypeSparseArray, raw.TypeTypedArray:
		base := raw.As[raw.Base](object)
		for _, name := range base.PropNames {
			keys = append(keys, raw.StringFromName(name))
		}
		for symbol := range entriesOf(base.SymValues) {
			keys = append(keys, symbol)
		}
	default:
		for _, key := range OwnKeys(object) {
			if !goja.IsString(key) || !raw.IsIndex(raw.Name(key)) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// ProxyParts takes a proxy apart. A revoked one has neither target nor handler.
func ProxyParts(v goja.Value) (target, handler *goja.Object, isProxy bool) {
	if KindOf(v) != KindProxy {
		return nil, nil, false
	}
	proxy := v.Export().(goja.Proxy)
	return proxy.Target(), builtins.ScriptHandler(proxy.Handler()), true
}

// Unbox returns the primitive in a Number, String, Boolean, BigInt or Symbol
// object, or nil for any other value.
func Unbox(v goja.Value) goja.Value {
	return raw.Unbox(v)
}

// PromiseOf returns the state of a promise, or nil for any other value.
func PromiseOf(v goja.Value) *goja.Promise { return raw.Cast[goja.Promise](v, raw.TypePromise) }

func tableOf(collection *goja.Object) *raw.OrderedMap {
	if typ := raw.TypeOf(collection); typ == raw.TypeMap || typ == raw.TypeSet {
		return raw.As[raw.Collection](collection).M
	}
	return nil
}

// CollectionSize returns the size of a Map or Set.
func CollectionSize(collection *goja.Object) int {
	if table := tableOf(collection); table != nil {
		return table.Size
	}
	return 0
}

// CollectionEntries yields the entries of a Map, or each member of a Set twice.
// The collection may change meanwhile.
func CollectionEntries(collection *goja.Object) iter.Seq2[goja.Value, goja.Value] {
	return entriesOf(tableOf(collection))
}

func entriesOf(table *raw.OrderedMap) iter.Seq2[goja.Value, goja.Value] {
	return entriesAfter(raw.OrderedMapIter{M: table})
}

func entriesAfter(start raw.OrderedMapIter) iter.Seq2[goja.Value, goja.Value] {
	return func(yield func(key, value goja.Value) bool) {
		cursor := start
		for entry := raw.NextEntry(&cursor); entry != nil; entry = raw.NextEntry(&cursor) {
			value := entry.Value
			if value == nil {
				value = entry.Key
			}
			if !yield(entry.Key, value) {
				return
			}
		}
	}
}

// IteratorPreview returns what a Map or Set iterator has yet to yield, without
// advancing it. When paired, keys and values alternate.
func IteratorPreview(iterator *goja.Object) (values []goja.Value, paired bool) {
	if typ := raw.TypeOf(iterator); typ != raw.TypeMapIterator && typ != raw.TypeSetIterator {
		return nil, false
	}
	state := raw.As[raw.CollectionIterator](iterator)
	if state.Iter != nil {
		for key, value := range entriesAfter(*state.Iter) {
			if state.Kind != raw.IterateValues {
				values = append(values, key)
			}
			if state.Kind != raw.IterateKeys {
				values = append(values, value)
			}
		}
	}
	return values, state.Kind == raw.IterateEntries
}

// FormerClassName returns the class that an object had when a script took its prototype away, or "Object".
func FormerClassName(object *goja.Object) string {
	if name := builtins.FormerClass.Get(object); name != nil {
		return *name
	}
	return "Object"
}

// LastIndexOfFunction finds the last element of a plain array of plain functions that is fn, or whose
// property of that name is. It runs no script: ok is false where only a script could tell.
func LastIndexOfFunction(list *goja.Object, fn goja.Value, property string) (index int, ok bool) {
	array, name := raw.Cast[raw.Array](list, raw.TypeArray), unistring.NewFromString(property)
	if array == nil || int(array.Length) != len(array.Values) {
		return 0, false
	}
	var lacking *goja.Object // a prototype that has nothing of that name
	for at, element := range slices.Backward(array.Values) {
		function, _ := element.(*goja.Object)
		if function == nil || !raw.TypeOf(function).IsCompiled() && raw.TypeOf(function) != raw.TypeNativeFunction {
			return 0, false
		}
		held := raw.OwnNamed(function, name)
		if element == fn || held == fn {
			return at, true
		}
		if held != nil && raw.AsProperty(held) != nil || function.Prototype() != lacking && !raw.Lacks(function.Prototype(), name) {
			return 0, false
		}
		lacking = function.Prototype()
	}
	return -1, true
}
