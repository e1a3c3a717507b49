// ArrayBuffers that can change their length. goja's views have a fixed one, so a
// buffer knows its views and refits them. A view that no longer fits looks detached.

package builtins

import (
	"math"
	"slices"
	"weak"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

type resizable struct {
	buffer    *raw.ArrayBuffer
	maxLength int
	views     []weak.Pointer[window]
	// gone is what views that do not fit look at.
	gone raw.ArrayBuffer
}

// A window is the part of a resizable buffer that a view asked for, in bytes.
type window struct {
	*resizable
	view           *goja.Object
	offset, length int
	// followsEnd is true for a view that was made without a length.
	followsEnd bool
}

var (
	resizables raw.Slot[resizable]
	windows    raw.Slot[window]
)

func resizableOf(v goja.Value) *resizable {
	if buffer := raw.Cast[raw.ArrayBuffer](v, raw.TypeArrayBuffer); buffer != nil {
		return resizables.Get(buffer.Val)
	}
	return nil
}

func (b *Builtins) makeResizable(object *goja.Object, maxLength int) {
	if !b.hasResizables {
		b.hasResizables = true
		b.divertViewMethods()
	}
	r := &resizable{buffer: raw.As[raw.ArrayBuffer](object), maxLength: maxLength}
	r.gone.Val, r.gone.Detached = object, true
	resizables.Set(object, r)
}

func (b *Builtins) resize(call goja.FunctionCall) goja.Value {
	r := resizableOf(call.This)
	if r == nil {
		panic(b.Incompatible("ArrayBuffer.prototype.resize", call.This))
	}
	length := math.Trunc(raw.ToFloat(call.Argument(0)))
	if r.buffer.Detached && !(length < 0) {
		panic(b.TypeError("Cannot perform ArrayBuffer.prototype.resize on a detached ArrayBuffer"))
	}
	if length < 0 || length > float64(r.maxLength) || !CanAllocate(length) {
		panic(b.RangeError("ArrayBuffer.prototype.resize: Invalid length parameter"))
	}
	// The memory never shrinks, since a method that is under way may still reach into it.
	data, wanted := r.buffer.Data, int(raw.FloatToValue(length).ToInteger())
	r.buffer.Data = append(data[:min(wanted, len(data))], make([]byte, max(wanted-len(data), 0))...)
	r.views = slices.DeleteFunc(r.views, func(view weak.Pointer[window]) bool {
		w := view.Value()
		if w != nil {
			w.refit()
		}
		return w == nil
	})
	return goja.Undefined()
}

func (w *window) refit() {
	buffer, length := w.buffer, w.length
	if w.followsEnd {
		length = max(len(buffer.Data)-w.offset, 0)
	}
	if w.offset+length > len(buffer.Data) {
		buffer, length = &w.gone, 0
	}
	if array := raw.Cast[raw.TypedArray](w.view, raw.TypeTypedArray); array != nil {
		array.ViewedArrayBuf, array.Length = buffer, length/array.ElemSize
	} else {
		view := raw.As[raw.DataView](w.view)
		view.ViewedArrayBuf, view.ByteLen = buffer, length
	}
}

// trackViews mends the constructor of a kind of view. DataView's elements are bytes.
func trackViews(class *goja.Object, elementSize int) {
	native := raw.As[raw.NativeFunction](class)
	construct := native.Construct
	native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		call := goja.FunctionCall{Arguments: args}
		r := resizableOf(call.Argument(0))
		if r == nil {
			return construct(args, newTarget)
		}
		offset, length := call.Argument(1).ToNumber(), raw.Int(0)
		w := &window{resizable: r, offset: int(offset.ToInteger()), followsEnd: goja.IsUndefined(call.Argument(2))}
		if !w.followsEnd {
			length = call.Argument(2).ToNumber()
		}
		w.view, w.length = construct([]goja.Value{args[0], offset, length}, newTarget), int(length.ToInteger())*elementSize
		windows.Set(w.view, w)
		w.refit()
		if len(r.views) == cap(r.views) {
			r.views = slices.DeleteFunc(r.views, func(view weak.Pointer[window]) bool { return view.Value() == nil })
			r.views = slices.Grow(r.views, len(r.views))
		}
		r.views = append(r.views, weak.Make(w))
		return w.view
	}
}

// divertViewMethods gives views of resizable buffers the methods in resizable_views.js,
// since goja's own expect a length that no callback or conversion can change.
func (b *Builtins) divertViewMethods() {
	prototype, methods := b.PrototypeOf("Uint8Array").Prototype(), b.scripts.Export("resizable_views.js", "methods")
	for _, key := range raw.EnumerableNames(methods) {
		name := raw.Name(key)
		if raw.Cast[raw.NativeFunction](raw.Defined(raw.OwnData(prototype, name)), raw.TypeNativeFunction) == nil {
			continue // a script has replaced it
		}
		b.Wrap(prototype, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if view, ok := call.This.(*goja.Object); !ok || windows.Get(view) == nil {
				return original(call)
			}
			return b.Call(raw.GetNamed(methods, name), goja.Undefined(), call.This, b.Array(slices.Clone(call.Arguments)...), b.Function(name, 0, original))
		})
	}
}

func (b *Builtins) bindViews(binding *goja.Object) {
	// windowOf(view) returns { length, fits, start, followsEnd }, where start counts bytes even if it does not fit.
	b.Method(binding, "windowOf", 1, func(call goja.FunctionCall) goja.Value {
		array := raw.Cast[raw.TypedArray](call.Argument(0), raw.TypeTypedArray)
		w, fits := windows.Get(array.Val), !array.ViewedArrayBuf.Detached
		described := map[unistring.String]goja.Value{
			"length": raw.Int(0), "fits": raw.Bool(fits), "start": raw.Int(w.offset), "followsEnd": raw.Bool(w.followsEnd),
		}
		if fits {
			described["length"] = raw.Int(array.Length)
		}
		return b.NewPlain([]unistring.String{"length", "fits", "start", "followsEnd"}, described)
	})
	b.Method(binding, "speciesOf", 1, func(call goja.FunctionCall) goja.Value {
		array := raw.Cast[raw.TypedArray](call.Argument(0), raw.TypeTypedArray)
		return raw.SpeciesConstructor(b.Runtime, array.Val, array.DefaultCtor)
	})
	b.Method(binding, "classOf", 1, func(call goja.FunctionCall) goja.Value {
		return raw.Cast[raw.TypedArray](call.Argument(0), raw.TypeTypedArray).DefaultCtor
	})
}
