// Package raw reaches into goja: it repeats the memory layout of private
// structs and links to private functions. Its tests compare both with the
// version of goja in use, so an upgrade that moves something fails plainly.
package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Object is goja.Object.
type Object struct {
	Self        Interface
	Runtime     *goja.Runtime
	WeakMapRefs unsafe.Pointer
}

// Interface is an interface value taken apart.
type Interface struct{ Table, Data unsafe.Pointer }

// Base is baseObject, with which nearly every kind of object starts.
type Base struct {
	Class      string
	Val        *goja.Object
	Prototype  *goja.Object
	Extensible bool

	Values    map[unistring.String]goja.Value
	PropNames []unistring.String

	LastSortedPropLen, IdxPropCount int

	SymValues       *OrderedMap
	PrivateElements map[unsafe.Pointer]unsafe.Pointer
}

// Property is valueProperty: any property but a plain enumerable one.
type Property struct {
	Value                                        goja.Value
	Writable, Configurable, Enumerable, Accessor bool
	GetterFunc, SetterFunc                       *goja.Object
}

// Array is arrayObject. A nil value is a hole.
type Array struct {
	Base
	Values                   []goja.Value
	Length                   uint32
	ObjCount, PropValueCount int
	LengthProp               Property
}

// ArrayBuffer is arrayBufferObject.
type ArrayBuffer struct {
	Base
	Detached bool
	Data     []byte
}

// TypedArray is typedArrayObject. Length and Offset count elements.
type TypedArray struct {
	Base
	ViewedArrayBuf           *ArrayBuffer
	DefaultCtor              *goja.Object
	Length, Offset, ElemSize int
	TypedArray               Interface
}

// DataView is dataViewObject.
type DataView struct {
	Base
	ViewedArrayBuf      *ArrayBuffer
	ByteLen, ByteOffset int
}

// StringBox is stringObject.
type StringBox struct {
	Base
	Value goja.String
}

// Box is primitiveValueObject.
type Box struct {
	Base
	PValue goja.Value
}

// Date is dateObject.
type Date struct {
	Base
	Msec int64
}

// Proxy is proxyObject. Target is nil once it is revoked.
type Proxy struct {
	Base
	Target *goja.Object
}

// Collection is mapObject and setObject.
type Collection struct {
	Base
	M *OrderedMap
}

// CollectionIterator is mapIterObject and setIterObject.
type CollectionIterator struct {
	Base
	Iter *OrderedMapIter
	Kind int
}

// The values of CollectionIterator.Kind.
const (
	IterateKeys = iota
	IterateValues
	IterateEntries
)

// OrderedMap is orderedMap.
type OrderedMap struct {
	Hash, HashTable     unsafe.Pointer
	IterFirst, IterLast *MapEntry
	Size                int
}

// MapEntry is mapEntry.
type MapEntry struct {
	Key, Value         goja.Value
	IterPrev, IterNext *MapEntry
}

// OrderedMapIter is orderedMapIter.
type OrderedMapIter struct {
	M   *OrderedMap
	Cur *MapEntry
}

// NativeFunction is nativeFuncObject.
type NativeFunction struct {
	Base
	LenProp   Property
	F         Native
	Construct Constructor
}

// IteratorNext is iteratorNextFunction.
type IteratorNext struct {
	NativeFunction
	GetNextResult func(iterator *goja.Object) Stepper
}

// A Stepper returns an iterator's next value, if it has one.
type Stepper = func(sent goja.Value) (goja.Value, bool)

// RegExpIterator is regExpStringIterObject.
type RegExpIterator struct {
	Base
	Matcher             *goja.Object
	S                   goja.String
	Global, FullUnicode bool
}

// BoundFunction is boundFuncObject.
type BoundFunction struct {
	NativeFunction
	Wrapped *goja.Object
}

// Function is baseJsFuncObject, with which every compiled function starts.
type Function struct {
	Base
	LenProp        Property
	Stash, PrivEnv unsafe.Pointer
	Prg            *Program
	Src            string
	Strict         bool
}

// Native is the Go side of a function.
type Native = func(call goja.FunctionCall) goja.Value

// Constructor is the Go side of `new`.
type Constructor = func(args []goja.Value, newTarget *goja.Object) *goja.Object

// Open shows the fields of o.
func Open(o *goja.Object) *Object { return (*Object)(unsafe.Pointer(o)) }

// TemplateStrings is taggedTemplateArray, the one kind of object besides the dynamic ones that starts with no Base.
type TemplateStrings struct{ ArrayObject *Array }

// As shows the implementation of o as T, which the caller has checked with [TypeOf].
// A shaped object loses its shape by it.
func As[T any](o *goja.Object) *T {
	if IsOwnBody(o) {
		expand(o)
	}
	return (*T)(Open(o).Self.Data)
}

// Split takes a value apart.
func Split(v goja.Value) Interface { return *(*Interface)(unsafe.Pointer(&v)) }

// Join is the reverse of [Split].
func Join(parts Interface) goja.Value { return *(*goja.Value)(unsafe.Pointer(&parts)) }

// RegExp is regexpObject.
type RegExp struct {
	Base
	Pattern  *RegExpPattern
	Source   goja.String
	Standard bool
}

// RegExpPattern is regexpPattern.
type RegExpPattern struct {
	Src                                                    string
	Global, IgnoreCase, Multiline, DotAll, Sticky, Unicode bool
	Regexp2Wrapper                                         unsafe.Pointer
}
