package engine

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Functions that goja does not export. Its public counterparts go through
// reflection, or set up an error handler for every call.

//go:linkname assertCallable github.com/dop251/goja.assertCallable
func assertCallable(v goja.Value) (func(goja.FunctionCall) goja.Value, bool)

//go:linkname newNativeFunc github.com/dop251/goja.(*Runtime).newNativeFunc
func newNativeFunc(vm *goja.Runtime, fn func(goja.FunctionCall) goja.Value, name unistring.String, length int) *goja.Object

//go:linkname newArrayValues github.com/dop251/goja.(*Runtime).newArrayValues
func newArrayValues(vm *goja.Runtime, values []goja.Value) *goja.Object

//go:linkname newUint8ArrayObject github.com/dop251/goja.(*Runtime).newUint8ArrayObject
func newUint8ArrayObject(vm *goja.Runtime, buffer unsafe.Pointer, offset, length int, prototype *goja.Object) *typedArrayLayout

//go:linkname getUint8Array github.com/dop251/goja.(*Runtime).getUint8Array
func getUint8Array(vm *goja.Runtime) *goja.Object

//go:linkname getError github.com/dop251/goja.(*Runtime).getError
func getError(vm *goja.Runtime) *goja.Object

//go:linkname getTypeError github.com/dop251/goja.(*Runtime).getTypeError
func getTypeError(vm *goja.Runtime) *goja.Object

//go:linkname getRangeError github.com/dop251/goja.(*Runtime).getRangeError
func getRangeError(vm *goja.Runtime) *goja.Object

//go:linkname getSyntaxError github.com/dop251/goja.(*Runtime).getSyntaxError
func getSyntaxError(vm *goja.Runtime) *goja.Object

//go:linkname getReferenceError github.com/dop251/goja.(*Runtime).getReferenceError
func getReferenceError(vm *goja.Runtime) *goja.Object

//go:linkname getURIError github.com/dop251/goja.(*Runtime).getURIError
func getURIError(vm *goja.Runtime) *goja.Object

//go:linkname intToValue github.com/dop251/goja.intToValue
func intToValue(i int64) goja.Value

//go:linkname floatToValue github.com/dop251/goja.floatToValue
func floatToValue(f float64) goja.Value

//go:linkname newStringValue github.com/dop251/goja.newStringValue
func newStringValue(s string) goja.String
