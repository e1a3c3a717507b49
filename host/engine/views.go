package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

func typedArrayOf(v goja.Value) *raw.TypedArray {
	if object, ok := v.(*goja.Object); ok {
		return raw.Cast[raw.TypedArray](object, raw.TypeTypedArray)
	}
	return nil
}

// ElementSize returns a typed array's BYTES_PER_ELEMENT, or 0 for any other value.
func ElementSize(v goja.Value) int {
	if view := typedArrayOf(v); view != nil {
		return view.ElemSize
	}
	return 0
}

// Uint8ArrayBytes is Bytes for Uint8Arrays alone, which include Buffers.
func Uint8ArrayBytes(v goja.Value) (data []byte, ok bool) {
	if view := typedArrayOf(v); view == nil || view.TypedArray.TypeName() != "uint8Array" {
		return nil, false
	}
	return Bytes(v)
}

// ViewBytes is Bytes for typed arrays and DataViews, but not ArrayBuffers.
func ViewBytes(v goja.Value) (data []byte, ok bool) {
	if buffer, _, _ := viewOf(v); buffer == nil || buffer.Val == v {
		return nil, false
	}
	return Bytes(v)
}

// ArrayBufferBytes is Bytes for ArrayBuffers alone, shared or not.
func ArrayBufferBytes(v goja.Value) (data []byte, ok bool) {
	if buffer, _, _ := viewOf(v); buffer != nil && buffer.Val == v {
		return buffer.Data, true
	}
	return nil, false
}

// Uint8View makes a Uint8Array that shares the bytes from start to end of
// source, which Bytes accepts. The caller checks the range.
func (e *Engine) Uint8View(source *goja.Object, start, end int, prototype *goja.Object) *goja.Object {
	raw.GetUint8Array(e.VM) // goja takes it to exist by now
	buffer, offset, _ := viewOf(source)
	return raw.NewUint8ArrayObject(e.VM, buffer, offset+start, end-start, prototype).Val
}
