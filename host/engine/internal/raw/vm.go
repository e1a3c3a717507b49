package raw

import (
	"reflect"
	"runtime"
	"strings"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// Program is goja.Program: the code of one function.
type Program struct {
	Code     []Interface
	FuncName unistring.String
	Src      *file.File
	SrcMap   []SourcePosition
}

// SourcePosition is srcMapItem: the code from PC on comes from the byte at SrcPos.
type SourcePosition struct{ PC, SrcPos int }

// Machine is the start of vm. Prg is nil while a native function runs.
type Machine struct {
	R            *goja.Runtime
	Prg          *Program
	PC           int
	Stack        []goja.Value
	SP, SB, Args int

	Stash, PrivEnv                unsafe.Pointer
	CallStack                     []Context
	IterStack, RefStack, TryStack []struct{}
	NewTarget, Result             goja.Value

	MaxCallStackSize int
}

// Context is context: the registers of a function that has called another.
type Context struct {
	Prg               *Program
	Stash, PrivEnv    unsafe.Pointer
	NewTarget, Result goja.Value
	PC, SB, Args      int
}

// ReturnToGo is the PC of the context beneath a function that Go code called.
const ReturnToGo = -2

// StackFrame is goja.StackFrame.
type StackFrame struct {
	Prg      *Program
	FuncName unistring.String
	PC       int
}

// Error is errorObject.
type Error struct {
	Base
	Stack          []StackFrame
	StackPropAdded bool
}

// Field returns the address of a private field of a goja.Runtime, such as
// "vm", "curAsyncRunner". It is slow: keep the result.
func Field[T any](vm *goja.Runtime, path ...string) *T {
	field := reflect.ValueOf(vm)
	for _, name := range path {
		field = reflect.Indirect(field).FieldByName(name)
		if !field.IsValid() {
			panic("goja.Runtime has no field " + strings.Join(path, "."))
		}
	}
	if field.Type().Size() != reflect.TypeFor[T]().Size() {
		panic("goja.Runtime's field " + strings.Join(path, ".") + " has changed size")
	}
	return (*T)(field.Addr().UnsafePointer())
}

// MachineOf returns the interpreter of a runtime. Keep the result.
func MachineOf(vm *goja.Runtime) *Machine { return *Field[*Machine](vm, "vm") }

// Operand returns the value that lies depth places below the top of the stack.
func (m *Machine) Operand(depth int) goja.Value {
	if at := m.SP - 1 - depth; at >= 0 && at < len(m.Stack) && m.Stack[at] != nil {
		return m.Stack[at]
	}
	return goja.Undefined()
}

// CalledFrom reports whether one of the nearest Go callers is the named method of goja's.
func CalledFrom(method string) bool {
	var callers [16]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.TrimPrefix(frame.Function, "github.com/dop251/goja.") == method {
			return true
		}
	}
	return false
}

// CodeOf identifies the Go code of a native function. Closures made by one
// function literal share it.
func CodeOf(fn Native) uintptr { return reflect.ValueOf(fn).Pointer() }

// NewFunction is the start of the instructions that make a function.
type NewFunction struct{ Prg *Program }

// NewStaticFields is the start of the instruction newStaticFieldInit.
type NewStaticFields struct{ InitFields *Program }

// NewClass is the start of the instructions that make a class.
type NewClass struct {
	Ctor       *Program
	Name       unistring.String
	Source     string
	InitFields *Program
}

// NewRegExpLiteral is the instruction newRegexp.
type NewRegExpLiteral struct {
	Pattern *RegExpPattern
	Src     goja.String
}
