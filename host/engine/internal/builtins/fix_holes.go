// goja takes an array for one without holes when its count of elements equals its length.
// But the count only ever errs upwards, after a pop, a cut or a redefinition, and goja's
// quick ways also keep a length that converting an argument can change.

package builtins

import (
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) fixHoles() {
	always := func(*raw.Array, []goja.Value) bool { return true }
	// positionsFrom is for a method whose arguments from that one on are converted to numbers.
	positionsFrom := func(first int) func(*raw.Array, []goja.Value) bool {
		return func(_ *raw.Array, args []goja.Value) bool { return hasObject(args[min(first, len(args)):]) }
	}
	copying := func(array *raw.Array, args []goja.Value) bool { return hasObject(args) || hasHole(array) }
	for name, isMisled := range map[unistring.String]func(*raw.Array, []goja.Value) bool{
		"slice": always, "splice": always, "sort": always, "toSorted": always, "toLocaleString": always,
		"indexOf": positionsFrom(1), "lastIndexOf": positionsFrom(1), "fill": positionsFrom(1), "copyWithin": positionsFrom(0),
		"with": copying, "toSpliced": copying, "toReversed": copying, "reverse": copying,
		"includes": func(_ *raw.Array, args []goja.Value) bool {
			return len(args) == 0 || goja.IsUndefined(args[0]) || hasObject(args[1:])
		},
	} {
		b.Wrap(b.arrayPrototype, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if array := raw.Cast[raw.Array](call.This, raw.TypeArray); array != nil && isMisled(array, call.Arguments) {
				defer hideCount(array)()
			}
			return original(call)
		})
	}
	b.Wrap(b.arrayPrototype, "with", b.withConvertedIndex)
	b.Wrap(b.Intrinsic("Object"), "getOwnPropertyDescriptors", func(call goja.FunctionCall, original raw.Native) goja.Value {
		// goja brings the property up to date only when asked for it by name.
		if array, ok := call.Argument(0).(*goja.Object); ok && !isProxy(array) && raw.IsArray(array) {
			raw.OwnNamed(array, "length")
		}
		return original(call)
	})
	b.recountArgument(b.PrototypeOf("Function"), "apply", 1)
	b.recountArgument(b.arrayClass, "from", 0)
	b.MendGlobal("Set", func(class *goja.Object) {
		native := raw.As[raw.NativeFunction](class)
		construct := native.Construct
		native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
			recount(goja.FunctionCall{Arguments: args}.Argument(0))
			return construct(args, newTarget)
		}
	})
	b.MendGlobal("Reflect", func(reflect *goja.Object) {
		b.recountArgument(reflect, "apply", 2)
		b.recountArgument(reflect, "construct", 1)
	})
}

func hasHole(array *raw.Array) bool { return slices.Contains(array.Values, nil) }

func hasObject(args []goja.Value) bool {
	return slices.ContainsFunc(args, func(arg goja.Value) bool { return raw.ValueType(arg) == raw.TypeObject })
}

// hideCount sends goja the general way, until restore is called.
func hideCount(array *raw.Array) (restore func()) {
	const farOff = 1 << 30
	if array.ObjCount < 0 {
		return func() {} // it is hidden already
	}
	array.ObjCount -= farOff
	return func() { array.ObjCount = min(array.ObjCount+farOff, len(array.Values)) }
}

// recountArgument mends a method that reads the whole of a list at a position.
func (b *Builtins) recountArgument(o *goja.Object, method unistring.String, position int) {
	b.Wrap(o, method, func(call goja.FunctionCall, original raw.Native) goja.Value {
		recount(call.Argument(position))
		return original(call)
	})
}

func recount(list goja.Value) {
	if array := raw.Cast[raw.Array](list, raw.TypeArray); array != nil && hasHole(array) {
		array.ObjCount = min(array.ObjCount, len(array.Values)-1)
	}
}

// withConvertedIndex reads the length before it converts the index, and not after.
func (b *Builtins) withConvertedIndex(call goja.FunctionCall, original raw.Native) goja.Value {
	source, isObject := call.This.(*goja.Object)
	if !isObject || raw.ValueType(call.Argument(0)) != raw.TypeObject {
		return original(call)
	}
	length, given := raw.LengthOf(source), call.Argument(0).ToNumber()
	index := given.ToInteger()
	if index < 0 {
		index += length
	}
	if index < 0 || index >= length || length > raw.MaxElements {
		panic(b.RangeError("Invalid index : %s", given))
	}
	values := make([]goja.Value, length)
	for at := range length {
		if values[at] = call.Argument(1); at != index {
			values[at] = raw.Defined(source.GetIdx(at))
		}
	}
	return b.Array(values...)
}
