// Reading goja's instructions, and putting ours among them.

package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Executable stands in for goja's interface instruction.
type Executable interface{ Exec(m *Machine) }

// Exec runs the instruction in the interface.
func (i Interface) Exec(m *Machine) { i.Executable().Exec(m) }

// Executable shows an instruction as an interface, which can be asked whether it is one of ours.
func (i Interface) Executable() Executable { return *(*Executable)(unsafe.Pointer(&i)) }

// InstructionOf makes an instruction for a [Program].
func InstructionOf(e Executable) Interface { return *(*Interface)(unsafe.Pointer(&e)) }

// Content shows an instruction as T, which the caller has checked by its name.
func Content[T any](instruction Interface) *T { return (*T)(instruction.Data) }

// OpenProgram shows the fields of a program.
func OpenProgram(program *goja.Program) *Program { return (*Program)(unsafe.Pointer(program)) }

// MakeFunction is the instructions newFunc and newArrowFunc.
type MakeFunction struct {
	Prg    *Program
	Name   unistring.String
	Source string
	Length int
	Strict bool
}

// The operands that the engine reads. The layout test compares each with goja's.
var (
	// CountOf reads how many arguments a call has.
	CountOf = operand[uint32]("call _new callEval callEvalStrict")
	// NumberOf reads the number of a variable, or of a template's pieces.
	NumberOf = operand[int]("loadStack loadStackLex storeStackP storeStackLexP concatStrings")
	// PlaceOf reads how many scopes out a variable is, in the top byte, and its slot.
	PlaceOf = operand[uint32]("loadStash loadStashLex storeStash storeStashP storeStashLex storeStashLexP")
	// JumpOf reads how far a branch goes.
	JumpOf = operand[int32]("jneP")
	// ConstantOf reads the value that is loaded.
	ConstantOf = operand[struct{ Value goja.Value }]("loadVal")
	// PropertyOf reads the name of a property.
	PropertyOf = operand[unistring.String](
		"getProp getPropCallee getPropRef getPropRefStrict setProp setPropP setPropStrict setPropStrictP deleteProp deletePropStrict")
)

// operandTypes holds a value of the type that each instruction is read as.
var operandTypes = map[string]any{}

func operand[T any](instructions string) func(Interface) T {
	operandTypes[instructions] = *new(T)
	return func(instruction Interface) T { return *Content[T](instruction) }
}
