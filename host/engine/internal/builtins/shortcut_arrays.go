package builtins

import (
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// goja's fast paths for these methods never run, since they expect a kind of
// Array.prototype that it no longer has.
func (b *Builtins) speedUpArrays() {
	b.arraySpecies = raw.AsProperty(raw.Own(b.arrayClass, goja.SymSpecies)).GetterFunc
	b.fastPath("push", push)
	b.fastPath("pop", pop)
	b.fastPath("shift", shift)
	b.fastPath("unshift", unshift)
	b.fastPath("slice", b.slice)
	b.fastPath("splice", b.splice)
	b.Wrap(b.arrayPrototype, "fill", b.fill)
}

// fastPath tries quick first on ordinary arrays. It returns nil to decline.
func (b *Builtins) fastPath(name unistring.String, quick func(array *raw.Array, args []goja.Value) goja.Value) {
	b.Wrap(b.arrayPrototype, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
		if array := b.ordinary(call.This); array != nil && array.ObjCount == len(array.Values) && int(array.Length) == len(array.Values) {
			if result := quick(array, call.Arguments); result != nil {
				return result
			}
		}
		return original(call)
	})
}

// ordinary returns v if it is an array whose elements can change unobserved.
func (b *Builtins) ordinary(v goja.Value) *raw.Array {
	array := raw.Cast[raw.Array](v, raw.TypeArray)
	if array == nil || array.Prototype != b.arrayPrototype || !array.Extensible || array.PropValueCount != 0 || !array.LengthProp.Writable {
		return nil
	}
	// goja does not count down when an array is cut short. Holes that this hides move about as they should.
	array.ObjCount = min(array.ObjCount, len(array.Values))
	if inherited := raw.As[raw.Base](b.arrayPrototype); inherited.HasIndices() ||
		inherited.Prototype != b.ObjectPrototype || raw.As[raw.Base](b.ObjectPrototype).HasIndices() {
		return nil
	}
	return array
}

func push(array *raw.Array, args []goja.Value) goja.Value {
	array.SetValues(append(array.Values, args...))
	return raw.Int(len(array.Values))
}

func pop(array *raw.Array, _ []goja.Value) goja.Value {
	last := len(array.Values) - 1
	if last < 0 {
		return goja.Undefined()
	}
	value := raw.Defined(array.Values[last])
	array.Values[last] = nil
	array.SetValues(array.Values[:last])
	return value
}

// shift moves the start of the slice. The space before it is freed when the array next grows.
func shift(array *raw.Array, _ []goja.Value) goja.Value {
	if len(array.Values) <= 1 {
		return pop(array, nil)
	}
	value := raw.Defined(array.Values[0])
	array.Values[0] = nil
	array.SetValues(array.Values[1:])
	return value
}

func unshift(array *raw.Array, args []goja.Value) goja.Value {
	array.SetValues(slices.Insert(array.Values, 0, args...))
	return raw.Int(len(array.Values))
}

// position reads args[i] as an index that counts from the end when negative.
// It fails for values whose conversion could run a script.
func position(args []goja.Value, i, fallback, length int) (index int, ok bool) {
	if i >= len(args) || goja.IsUndefined(args[i]) {
		return fallback, true
	}
	if !goja.IsNumber(args[i]) {
		return 0, false
	}
	at := args[i].ToInteger()
	if at < 0 {
		return int(max(at+int64(length), 0)), true
	}
	return int(min(at, int64(length))), true
}

// makesPlainArrays reports whether the species of array is Array itself.
func (b *Builtins) makesPlainArrays(array *raw.Array) bool {
	if len(array.PropNames) != 1 || raw.OwnData(b.arrayPrototype, "constructor") != goja.Value(b.arrayClass) {
		return false
	}
	species := raw.Own(b.arrayClass, goja.SymSpecies)
	return species != nil && raw.AsProperty(species) != nil && raw.AsProperty(species).GetterFunc == b.arraySpecies
}

func (b *Builtins) slice(array *raw.Array, args []goja.Value) goja.Value {
	length := len(array.Values)
	start, startOK := position(args, 0, 0, length)
	end, endOK := position(args, 1, length, length)
	if !startOK || !endOK || !b.makesPlainArrays(array) {
		return nil
	}
	return b.Array(slices.Clone(array.Values[start:max(start, end)])...)
}

func (b *Builtins) splice(array *raw.Array, args []goja.Value) goja.Value {
	length := len(array.Values)
	start, ok := position(args, 0, 0, length)
	if !ok || len(args) == 0 || len(args) > 1 && !goja.IsNumber(args[1]) || !b.makesPlainArrays(array) {
		return nil
	}
	end, items := length, []goja.Value(nil)
	if len(args) > 1 {
		end, items = start+int(min(max(args[1].ToInteger(), 0), int64(length-start))), args[2:]
	}
	removed := b.Array(slices.Clone(array.Values[start:end])...)
	if start == 0 && len(items) == 0 && end < length {
		clear(array.Values[:end])
		array.SetValues(array.Values[end:])
	} else {
		array.SetValues(slices.Replace(array.Values, start, end, items...))
	}
	return removed
}

// fill is quick for `new Array(n).fill(x)`, where the array is all holes.
func (b *Builtins) fill(call goja.FunctionCall, original raw.Native) goja.Value {
	array := b.ordinary(call.This)
	if array == nil || len(call.Arguments) != 1 || len(array.Values) != 0 {
		return original(call)
	}
	array.SetValues(slices.Repeat(call.Arguments, int(array.Length)))
	return call.This
}
