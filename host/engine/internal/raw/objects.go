package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// The well-known symbols that goja lacks.
var (
	SymDispose      = goja.NewSymbol("Symbol.dispose")
	SymAsyncDispose = goja.NewSymbol("Symbol.asyncDispose")
)

// plainObject is an ordinary object in one allocation.
type plainObject struct {
	base   Base
	object Object
}

// NewPlain makes an ordinary object that owns names and values.
func (r *Realm) NewPlain(names []unistring.String, values map[unistring.String]goja.Value) *goja.Object {
	parts := new(plainObject)
	object := (*goja.Object)(unsafe.Pointer(&parts.object))
	parts.base = Base{Class: "Object", Val: object, Prototype: r.ObjectPrototype, Extensible: true, Values: values, PropNames: names}
	parts.object = Object{Runtime: r.Runtime, Self: Interface{Table: r.baseTable, Data: unsafe.Pointer(parts)}}
	return object
}

// WeakMapField returns the field in which goja would keep o's entries in weak collections.
func WeakMapField[T any](o *goja.Object) **T { return (**T)(unsafe.Pointer(&Open(o).WeakMapRefs)) }

// UnwrapTemplateStrings turns a [TemplateStrings] into the ordinary array that it wraps.
func UnwrapTemplateStrings(o *goja.Object) {
	table := Open(NewArrayValues(Open(o).Runtime, nil)).Self.Table
	Open(o).Self = Interface{Table: table, Data: unsafe.Pointer(As[TemplateStrings](o).ArrayObject)}
}

// SetValues replaces the elements of an array that has no holes.
func (a *Array) SetValues(values []goja.Value) {
	a.Values, a.Length, a.ObjCount = values, uint32(len(values)), len(values)
}

// A Carrier is an object and Go state of the engine's, in one allocation. Body
// is one of goja's kinds of object, and so starts with a [Base].
type Carrier[Body, State any] struct {
	Body   Body
	object Object
	State  State
}

// Init makes c an object with the method table of its body's kind. The caller fills in the body.
func (c *Carrier[Body, State]) Init(vm *goja.Runtime, table unsafe.Pointer) *goja.Object {
	c.object = Object{Runtime: vm, Self: Interface{Table: table, Data: unsafe.Pointer(c)}}
	return (*goja.Object)(unsafe.Pointer(&c.object))
}

// OpenArrayBuffer shows the fields of a buffer.
func OpenArrayBuffer(buffer goja.ArrayBuffer) *ArrayBuffer {
	return *(**ArrayBuffer)(unsafe.Pointer(&buffer))
}

// Outer returns the struct of ours whose first field is at inner.
func Outer[T, First any](inner *First) *T { return (*T)(unsafe.Pointer(inner)) }

// AsStored returns a property as an object stores it.
func AsStored(p *Property) goja.Value { return p.stored() }
