package raw

import (
	"unsafe"

	"github.com/dop251/goja"
)

// A Slot is a Go value that any object can carry, unseen by scripts. It lives
// where goja keeps private class fields.
type Slot[T any] struct{ _ byte }

// Get returns what o carries, or nil.
func (s *Slot[T]) Get(o *goja.Object) *T {
	if TypeOf(o) == TypeDynamic {
		return nil
	}
	return (*T)(As[Base](o).PrivateElements[unsafe.Pointer(s)])
}

// Set makes o carry value. Dynamic objects cannot.
func (s *Slot[T]) Set(o *goja.Object, value *T) {
	if TypeOf(o) == TypeDynamic {
		return
	}
	base := As[Base](o)
	if base.PrivateElements == nil {
		base.PrivateElements = map[unsafe.Pointer]unsafe.Pointer{}
	}
	base.PrivateElements[unsafe.Pointer(s)] = unsafe.Pointer(value)
}
