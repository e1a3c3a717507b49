package raw

import (
	"unsafe"

	"github.com/dop251/goja"
)

// A Slot is a Go value that any object can carry, unseen by scripts. It lives
// where goja keeps private class fields.
type Slot[T any] struct{ _ byte }

// BaseOf returns what nearly every object starts with, or nil for a dynamic object.
func BaseOf(o *goja.Object) *Base {
	switch TypeOf(o) {
	case TypeDynamic:
		return nil
	case TypeTemplateStrings:
		return &As[TemplateStrings](o).ArrayObject.Base
	}
	return As[Base](o)
}

// Get returns what o carries, or nil.
func (s *Slot[T]) Get(o *goja.Object) *T {
	if IsOwnBody(o) {
		return (*T)(methods(o).getPrivateEnv(unsafe.Pointer(s), false))
	}
	if base := BaseOf(o); base != nil {
		return (*T)(base.PrivateElements[unsafe.Pointer(s)])
	}
	return nil
}

// Set makes o carry value. Dynamic objects cannot.
func (s *Slot[T]) Set(o *goja.Object, value *T) {
	base := BaseOf(o)
	if base == nil {
		return
	}
	if base.PrivateElements == nil {
		base.PrivateElements = map[unsafe.Pointer]unsafe.Pointer{}
	}
	base.PrivateElements[unsafe.Pointer(s)] = unsafe.Pointer(value)
}
