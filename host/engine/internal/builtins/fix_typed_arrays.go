// Methods of typed arrays that stray outside their view.

package builtins

import (
	"math"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) fixTypedArrays() {
	prototype := b.PrototypeOf("Uint8Array").Prototype()
	b.Wrap(prototype, "copyWithin", copyWithinView)
	b.Wrap(prototype, "forEach", b.forEachElement)
	b.Wrap(prototype, "set", b.setFromSameBuffer)
}

// copyWithinView shortens the copy, which goja carries on past the view's end.
func copyWithinView(call goja.FunctionCall, original raw.Native) goja.Value {
	view := raw.Cast[raw.TypedArray](call.This, raw.TypeTypedArray)
	if view == nil || view.ViewedArrayBuf.Detached {
		return original(call)
	}
	length := view.Length
	target, start := relativeIndex(call.Argument(0), 0, length), relativeIndex(call.Argument(1), 0, length)
	count := min(relativeIndex(call.Argument(2), length, length)-start, length-target)
	if count <= 0 {
		return call.This
	}
	count = min(count, view.Length-max(start, target)) // converting an argument may have shrunk the buffer
	return original(goja.FunctionCall{This: call.This, Arguments: []goja.Value{raw.Int(target), raw.Int(start), raw.Int(start + max(count, 0))}})
}

// relativeIndex converts an index that counts from the end when negative.
func relativeIndex(given goja.Value, fallback, length int) int {
	if goja.IsUndefined(given) {
		return fallback
	}
	index := math.Trunc(raw.ToFloat(given))
	if math.IsNaN(index) {
		return 0
	}
	return fromEitherEnd(int(min(max(index, -float64(length)), float64(length))), length)
}

// setFromSameBuffer copies a source of another type first, since the two may overlap.
func (b *Builtins) setFromSameBuffer(call goja.FunctionCall, original raw.Native) goja.Value {
	target, source := raw.Cast[raw.TypedArray](call.This, raw.TypeTypedArray), raw.Cast[raw.TypedArray](call.Argument(0), raw.TypeTypedArray)
	if target == nil || source == nil || target.ViewedArrayBuf != source.ViewedArrayBuf || target.DefaultCtor == source.DefaultCtor {
		return original(call)
	}
	offset := call.Argument(1).ToNumber()
	apart := raw.ConstructorOf(source.DefaultCtor)([]goja.Value{source.Val}, source.DefaultCtor)
	return original(goja.FunctionCall{This: call.This, Arguments: []goja.Value{apart, offset}})
}

// forEachElement gives the callback undefined once it has detached the buffer, where goja gives it Go's nil.
func (b *Builtins) forEachElement(call goja.FunctionCall, original raw.Native) goja.Value {
	callback, ok := raw.AssertCallable(call.Argument(0))
	if !ok {
		return original(call)
	}
	guarded := b.Function("", 0, func(visit goja.FunctionCall) goja.Value {
		visit.Arguments[0] = raw.Defined(visit.Arguments[0])
		return callback(visit)
	})
	return original(goja.FunctionCall{This: call.This, Arguments: []goja.Value{guarded, call.Argument(1)}})
}
