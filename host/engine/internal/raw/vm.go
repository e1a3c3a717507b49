package raw

import (
	"reflect"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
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

// wholeMachine is as much of vm as the engine reads.
type wholeMachine struct {
	Machine
	StashAllocs    int
	Interrupted    uint32
	InterruptVal   any
	InterruptLock  sync.Mutex
	CurAsyncRunner *AsyncRunner
	ProfTracker    unsafe.Pointer
}

func (m *Machine) whole() *wholeMachine { return (*wholeMachine)(unsafe.Pointer(m)) }

// InnermostLoop returns the for-in or for-of loop that began last.
func (m *Machine) InnermostLoop() *Loop {
	loops := *(*[]Loop)(unsafe.Pointer(&m.IterStack))
	return &loops[len(loops)-1]
}

// IsInterrupted is safe from any goroutine.
func (m *Machine) IsInterrupted() bool { return atomic.LoadUint32(&m.whole().Interrupted) != 0 }

// Resumed returns the call of an async function that the running promise job has resumed, or nil.
func (m *Machine) Resumed() *AsyncRunner { return m.whole().CurAsyncRunner }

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

// FramesOf returns the stack that goja recorded with an exception.
func FramesOf(thrown *goja.Exception) []StackFrame {
	recorded := thrown.Stack()
	return *(*[]StackFrame)(unsafe.Pointer(&recorded))
}

// Field returns the address of a private field of a goja.Runtime, such as
// "vm", "curAsyncRunner". It is slow: keep the result.
func Field[T any](vm *goja.Runtime, path ...string) *T {
	return privateField[T](reflect.ValueOf(vm), path...)
}

func privateField[T any](owner reflect.Value, path ...string) *T {
	field := owner
	for _, name := range path {
		if field = reflect.Indirect(field).FieldByName(name); !field.IsValid() {
			panic(owner.Type().String() + " has no field " + strings.Join(path, "."))
		}
	}
	if field.Type().Size() != reflect.TypeFor[T]().Size() {
		panic(owner.Type().String() + "'s field " + strings.Join(path, ".") + " has changed size")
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

// A Caller is a method of goja's, which the layout test looks for by this name.
type Caller string

// The callers that the engine asks about.
const (
	InPushContext Caller = "(*vm).pushCtx"
	InToCallable  Caller = "(*Runtime).toCallable"
	InNewMap      Caller = "(*Runtime).builtin_newMap"
	InFromEntries Caller = "(*Runtime).object_fromEntries"
	InGetIterator Caller = "(*Runtime).getIterator"
)

// CalledFrom reports whether one of the nearest Go callers is the method.
func CalledFrom(method Caller) bool {
	var callers [16]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.TrimPrefix(frame.Function, "github.com/dop251/goja.") == string(method) {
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
