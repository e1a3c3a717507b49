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
