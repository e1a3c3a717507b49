package engine

import (
	"reflect"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// These structs repeat the memory layout of goja's private ones. A test checks
// them field by field, so an upgrade that moves a field fails plainly.

type objectLayout struct {
	self        implementation
	runtime     *goja.Runtime
	weakMapRefs unsafe.Pointer
}

// implementation is an interface value taken apart.
type implementation struct{ table, data unsafe.Pointer }

type baseObjectLayout struct {
	class      string
	val        *goja.Object
	prototype  *goja.Object
	extensible bool

	values    map[unistring.String]goja.Value
	propNames []unistring.String

	lastSortedPropLen, idxPropCount int

	symValues       unsafe.Pointer
	privateElements unsafe.Pointer
}

type arrayBufferLayout struct {
	baseObject baseObjectLayout
	detached   bool
	data       []byte
}

type typedArrayLayout struct {
	baseObject               baseObjectLayout
	viewedArrayBuf           *arrayBufferLayout
	defaultCtor              *goja.Object
	length, offset, elemSize int
	typedArray               implementation
}

type dataViewLayout struct {
	baseObject          baseObjectLayout
	viewedArrayBuf      *arrayBufferLayout
	byteLen, byteOffset int
}

func layoutOf(o *goja.Object) *objectLayout { return (*objectLayout)(unsafe.Pointer(o)) }

// implementationType returns the private type behind an object, such as
// *goja.typedArrayObject.
func implementationType(o *goja.Object) reflect.Type {
	return reflect.TypeOf(*(*interface{ className() string })(unsafe.Pointer(o)))
}
