package raw

import (
	"unsafe"

	"github.com/dop251/goja"
)

// Promise is goja.Promise.
type Promise struct {
	Base
	State                             goja.PromiseState
	Result                            goja.Value
	FulfillReactions, RejectReactions []*PromiseReaction
	Handled                           bool
}

// Capability is promiseCapability.
type Capability struct{ Promise, ResolveObj, RejectObj *goja.Object }

// YieldMarker is the instruction yieldMarker, which suspends a function.
type YieldMarker struct{ ResultType uint8 }

// ResultAwait is the ResultType of an await.
const ResultAwait = 5

// IsThenless reports whether reading v.then would give nothing and run no script.
func IsThenless(v goja.Value) bool {
	object, _ := v.(*goja.Object)
	return Lacks(object, "then")
}

// Fulfilled makes a promise of a value that [IsThenless], without the two
// resolving functions that are most of what goja spends on one.
func Fulfilled(vm *goja.Runtime, value goja.Value) *goja.Object {
	promise := NewPromise(vm, GetPromisePrototype(vm))
	promise.State, promise.Result = goja.PromiseStateFulfilled, value
	return promise.Val
}

// BareFunction is a native function that no script will see, so it needs no properties.
type BareFunction struct {
	native NativeFunction
	object Object
}

// Init makes f call fn. model is any native function of the realm.
func (f *BareFunction) Init(model *goja.Object, fn Native) *goja.Object {
	object := (*goja.Object)(unsafe.Pointer(&f.object))
	f.native.Val, f.native.F = object, fn
	f.object = Object{Runtime: Open(model).Runtime, Self: Interface{Table: Open(model).Self.Table, Data: unsafe.Pointer(&f.native)}}
	return object
}
