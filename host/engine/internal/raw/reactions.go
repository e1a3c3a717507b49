// Who waits for a promise.

package raw

import (
	"reflect"
	"unsafe"

	"github.com/dop251/goja"
)

// PromiseReaction is promiseReaction. An await has an AsyncRunner, and a then a Capability.
type PromiseReaction struct {
	Capability  *Capability
	Typ         int
	Handler     *Handler
	AsyncRunner *AsyncRunner
	AsyncCtx    any
}

// Handler is jobCallback.
type Handler struct{ Callback Native }

// AsyncRunner is asyncRunner: one call of an async function.
type AsyncRunner struct {
	Gen        Coroutine
	PromiseCap *Capability
	F          *goja.Object
	VMCall     func(*Machine, int)
}

// Coroutine is generator: a call that can be suspended.
type Coroutine struct {
	Ctx                                    Suspended
	VM                                     *Machine
	Returning                              goja.Value
	TryStackLen, IterStackLen, RefStackLen uint32
}

// Suspended is execCtx. Its Stack starts with the function and its receiver.
type Suspended struct {
	Context
	Stack                         []goja.Value
	TryStack, IterStack, RefStack []struct{}
}

// Generator is generatorObject.
type Generator struct {
	Base
	Gen Coroutine
}

// A Capture reads one pointer out of the Go closures that one function literal or method makes.
type Capture[T any] struct {
	code uintptr
	word int
}

// FindCapture learns where the Go compiler put a pointer, from a closure that has captured known.
func FindCapture[T, F any](sample F, known *T) Capture[T] {
	words := *(*unsafe.Pointer)(unsafe.Pointer(&sample))
	for word := 1; word < 4; word++ {
		if *(*unsafe.Pointer)(unsafe.Add(words, word*int(unsafe.Sizeof(words)))) == unsafe.Pointer(known) {
			return Capture[T]{reflect.ValueOf(sample).Pointer(), word}
		}
	}
	panic("a closure of goja's no longer captures a " + reflect.TypeFor[T]().String())
}

// Captured returns the pointer, or nil for a closure of other code than the sample's.
func Captured[T, F any](c Capture[T], closure F) *T {
	words := *(*unsafe.Pointer)(unsafe.Pointer(&closure))
	if words == nil || *(*uintptr)(words) != c.code {
		return nil
	}
	return *(**T)(unsafe.Add(words, c.word*int(unsafe.Sizeof(words))))
}
