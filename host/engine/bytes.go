package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// Bytes returns the memory behind a typed array, DataView or ArrayBuffer,
// without copying. A detached one has no bytes.
func Bytes(v goja.Value) (data []byte, ok bool) {
	buffer, start, length := viewOf(v)
	if buffer == nil {
		return nil, false
	}
	end := start + length
	if end > len(buffer.Data) {
		return nil, true
	}
	return buffer.Data[start:end:end], true
}

func viewOf(v goja.Value) (buffer *raw.ArrayBuffer, start, length int) {
	object, ok := v.(*goja.Object)
	if !ok {
		return nil, 0, 0
	}
	switch raw.TypeOf(object) {
	case raw.TypeTypedArray:
		view := raw.As[raw.TypedArray](object)
		return view.ViewedArrayBuf, view.Offset * view.ElemSize, view.Length * view.ElemSize
	case raw.TypeDataView:
		view := raw.As[raw.DataView](object)
		return view.ViewedArrayBuf, view.ByteOffset, view.ByteLen
	case raw.TypeArrayBuffer:
		buffer := raw.As[raw.ArrayBuffer](object)
		return buffer, 0, len(buffer.Data)
	}
	return nil, 0, 0
}

// ViewParts returns the buffer behind a typed array or DataView, and the bytes
// of it that are in view. The buffer is nil for other values.
func ViewParts(view goja.Value) (buffer *goja.Object, byteOffset, byteLength int) {
	viewed, start, length := viewOf(view)
	if viewed == nil {
		return nil, 0, 0
	}
	return viewed.Val, start, length
}

// IsDetached reports whether v is, or views, a detached ArrayBuffer.
func IsDetached(v goja.Value) bool {
	buffer, _, _ := viewOf(v)
	return buffer != nil && buffer.Detached
}

// Detach takes the memory out of an ArrayBuffer. It fails for any other value,
// and for a buffer that is shared or already detached.
func Detach(v goja.Value) (data []byte, ok bool) {
	if KindOf(v) != KindArrayBuffer || IsDetached(v) {
		return nil, false
	}
	buffer, _, _ := viewOf(v)
	data, buffer.Data, buffer.Detached = buffer.Data, nil, true
	return data, true
}

// TypedArrayName returns the built-in class of a typed array, such as "Uint8Array".
func TypedArrayName(array *goja.Object) string {
	if view := raw.Cast[raw.TypedArray](array, raw.TypeTypedArray); view != nil {
		name := view.TypedArray.TypeName()
		return string(name[0]-'a'+'A') + name[1:]
	}
	return ""
}

// TypedArrayLength returns the number of elements in a typed array.
func TypedArrayLength(array *goja.Object) int {
	if view := raw.Cast[raw.TypedArray](array, raw.TypeTypedArray); view != nil && !view.ViewedArrayBuf.Detached {
		return view.Length
	}
	return 0
}

// Uint8Array wraps data without copying. A nil prototype means Uint8Array's own.
func (e *Engine) Uint8Array(data []byte, prototype *goja.Object) *goja.Object {
	if e.uint8ArrayPrototype == nil {
		e.uint8ArrayPrototype = raw.GetUint8Array(e.VM).Get("prototype").(*goja.Object)
	}
	if prototype == nil {
		prototype = e.uint8ArrayPrototype
	}
	buffer := e.VM.NewArrayBuffer(data)
	return raw.NewUint8ArrayObject(e.VM, raw.OpenArrayBuffer(buffer), 0, len(data), prototype).Val
}
