// What an interpreter beside goja's needs of its scopes, stacks and instructions.

package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Class is classFuncObject.
type Class struct {
	Function
	InitFields     *Program
	ComputedKeys   []goja.Value
	PrivateEnvType unsafe.Pointer
	PrivateMethods []goja.Value
	Derived        bool
}

// Loop is iterStackItem: a for-in or for-of loop that is under way.
type Loop struct {
	Val         goja.Value
	F           NextKey
	Iter, Aiter *IteratorRecord
}

// IteratorRecord is iteratorRecord. NextRes is set when the iterator and its next method are goja's own.
type IteratorRecord struct {
	Iterator *goja.Object
	Next     Native
	NextRes  Stepper
}

// ArrayIterator is arrayIterObject.
type ArrayIterator struct {
	Base
	Obj     *goja.Object
	NextIdx int64
	Kind    int
}

// NextKey is iterNextFunc. It returns a nil function in place of a key after the last.
type NextKey func() (Key, NextKey)

// Key is propIterItem.
type Key struct {
	Name, Value goja.Value
	Enumerable  int
}

// Reference stands in for goja's interface ref.
type Reference interface {
	Get() goja.Value
	Init(value goja.Value)
	Refname() unistring.String
	Set(value goja.Value)
}

// EnterBlock is the instruction enterBlock.
type EnterBlock struct {
	Names                map[unistring.String]uint32
	StashSize, StackSize uint32
}

// EnterFunction is the instruction enterFunc.
type EnterFunction struct {
	EnterBlock
	NumArgs                 uint32
	FuncType                uint8
	ArgsToStash, Extensible bool
}

// EnterBody is the instruction enterFuncBody.
type EnterBody struct {
	EnterBlock
	FuncType                uint8
	Extensible, AdjustStack bool
}

// EnterScopeless is the instruction enterFuncStashless.
type EnterScopeless struct{ StackSize, Args uint32 }

// LeaveBlock is the instruction leaveBlock.
type LeaveBlock struct {
	StackSize uint32
	PopStash  bool
}

// EnterTry is the instruction try.
type EnterTry struct{ CatchOffset, FinallyOffset int32 }

// CallCompiled calls a function that is neither async nor a generator.
//
//go:linkname CallCompiled github.com/dop251/goja.(*baseJsFuncObject)._call
func CallCompiled(f *Function, args []goja.Value, newTarget, this goja.Value) goja.Value

// InitFields gives an instance the fields of one class.
//
//go:linkname InitFields github.com/dop251/goja.(*classFuncObject)._initFields
func InitFields(class *Class, instance *goja.Object)

// EnumerateKeys starts a for-in loop.
//
//go:linkname EnumerateKeys github.com/dop251/goja.enumerateRecursive
func EnumerateKeys(o *goja.Object) NextKey

// Redefine applies a descriptor to a stored property, or to nil, and returns what to store.
//
//go:linkname Redefine github.com/dop251/goja.(*baseObject)._defineOwnProperty
func Redefine(o *Base, name unistring.String, getName func() unistring.String, stored goja.Value, descriptor goja.PropertyDescriptor, throw bool) (goja.Value, bool)

// GetArrayValues returns Array.prototype.values as the realm made it.
//
//go:linkname GetArrayValues github.com/dop251/goja.(*Runtime).getArrayValues
func GetArrayValues(vm *goja.Runtime) *goja.Object

// EnclosingFunction returns the function whose `super` an arrow made in callee sees.
func EnclosingFunction(callee goja.Value) *goja.Object { return enclosingFunction(callee) }

//go:linkname newFunction github.com/dop251/goja.(*Runtime).newFunc
func newFunction(vm *goja.Runtime, name unistring.String, length int, strict bool) *Base

//go:linkname newArrow github.com/dop251/goja.(*Runtime).newArrowFunc
func newArrow(vm *goja.Runtime, name unistring.String, length int, strict bool) *Base

//go:linkname newMethod github.com/dop251/goja.(*Runtime).newMethod
func newMethod(vm *goja.Runtime, name unistring.String, length int, strict bool) *Base

//go:linkname newClass github.com/dop251/goja.(*Runtime).newClassFunc
func newClass(vm *goja.Runtime, name unistring.String, length int, prototype *goja.Object, derived bool) *Base

// SampleFunctions makes a function of each kind that runs to its end when it is called.
func SampleFunctions(vm *goja.Runtime) (plain, arrow, method, class *goja.Object) {
	return newFunction(vm, "", 0, false).Val, newArrow(vm, "", 0, false).Val, newMethod(vm, "", 0, false).Val, newClass(vm, "", 0, nil, false).Val
}

// BaseTable returns the method table of an ordinary object.
func (r *Realm) BaseTable() unsafe.Pointer { return r.baseTable }

// IsOwnBody reports whether o is its own implementation. None of goja's objects is: see package objects.
func IsOwnBody(o *goja.Object) bool {
	return (*Object)(unsafe.Pointer(o)).Self.Data == unsafe.Pointer(o)
}

// expand turns an object that [IsOwnBody] into one of goja's.
func expand(o *goja.Object) { any(Join(Open(o).Self)).(interface{ Expand() }).Expand() }
