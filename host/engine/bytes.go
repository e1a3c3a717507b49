package engine

import (
	"unsafe"

	"github.com/dop251/goja"
)

// Bytes returns the memory behind a typed array, DataView or ArrayBuffer,
// without copying. A detached one has no bytes.
func Bytes(v goja.Value) (data []byte, ok bool) {
	object, ok := v.(*goja.Object)
	if !ok {
		return nil, false
	}
	self := layoutOf(object).self.data
	switch implementationType(object).String() {
	case "*goja.typedArrayObject":
		view := (*typedArrayLayout)(self)
		return view.viewedArrayBuf.window(view.offset*view.elemSize, view.length*view.elemSize), true
	case "*goja.dataViewObject":
		view := (*dataViewLayout)(self)
		return view.viewedArrayBuf.window(view.byteOffset, view.byteLen), true
	case "*goja.arrayBufferObject":
		return (*arrayBufferLayout)(self).data, true
	}
	return nil, false
}

func (buffer *arrayBufferLayout) window(start, length int) []byte {
	end := start + length
	if end > len(buffer.data) {
		return nil
	}
	return buffer.data[start:end:end]
}

// Uint8Array wraps data without copying. A nil prototype means Uint8Array's own.
func (e *Engine) Uint8Array(data []byte, prototype *goja.Object) *goja.Object {
	if e.uint8ArrayPrototype == nil {
		e.uint8ArrayPrototype = getUint8Array(e.VM).Get("prototype").(*goja.Object)
	}
	if prototype == nil {
		prototype = e.uint8ArrayPrototype
	}
	buffer := e.VM.NewArrayBuffer(data)
	return newUint8ArrayObject(e.VM, *(*unsafe.Pointer)(unsafe.Pointer(&buffer)), 0, len(data), prototype).baseObject.val
}
