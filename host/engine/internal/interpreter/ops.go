// The decoded form of an instruction.

package interpreter

import "minijs/host/engine/internal/raw"

// An op does the work of one instruction, or of a few in a row. The ops that it
// covers stay behind it, for jumps into the middle and for when it gives up.
type op struct {
	code  opcode
	flags flags
	// width counts the instructions that the op covers.
	width uint8
	// grow is by how much they change the height of the stack.
	grow int8

	left, right, result operand
	// load is the source of the first instruction, if that is a load which the op has absorbed.
	load operand
	// n is a jump, a count, a depth of scopes, or the third operand of opSetElement.
	n    int32
	site *site
}

type opcode uint8

// The dispatch loop has a case for the common values of these.
const (
	opGoja opcode = iota // left to goja
	opEnd
	opMove
	opMoveTwo
	opLoadOuter
	opStoreOuter
	opClear
	opDrop
	opJump
	opSwitch
	opExpectObject
	opExpectInt
	opExpectText
	opTest
	opCompare
	opEqual
	opTypeof
	opAdd
	opSubtract
	opMultiply
	opDivide
	opRemainder
	opAnd
	opOr
	opXor
	opShiftLeft
	opShiftRight
	opShiftUnsigned
	opGet
	opLength
	opSet
	opGetElement
	opSetElement
	opGlobal
	opLoopValue
	opCall
	opReturn

	// These have only a handler.

	opEnter
	opEnterScope
	opLeaveScope
	opCopyScope
	opNewObject
	opNewArray
	opAppend
	opSpread
	opArguments
	opClosure
	opNew
	opSuper
	opAwait
	opEnumerate
	opNextValue

	opcodeCount
)

type flags uint8

// A test or comparison has one of four outcomes, and its flags list those for which it holds.
const (
	less flags = 1 << iota
	equal
	greater
	unordered

	// guarded says that the result is a let or const variable, which must have been declared.
	guarded
	// branches says that the op jumps by n if it holds, and has no result.
	branches
	// keeps says that an operand stays: the value of a branch that is taken, the receiver of a method, or an assigned value.
	keeps
	// loose marks ==, a definition where opSet would assign, an arrow for opClosure, and sloppy code for opArguments.
	loose

	outcomes = less | equal | greater | unordered
	truthy   = equal
	falsy    = outcomes &^ truthy
)

// An operand is the place of a value: a distance in bytes, with the base that it counts from in the lowest bits.
type operand int32

const (
	fromTop operand = iota // the first free place on the stack
	fromArguments
	fromLocals
	fromScope
	fromConstants

	baseMask = 7
)

type bases [baseMask + 1]*raw.Cell

func place(base operand, index int) operand { return base + operand(index*raw.CellSize) }

func (b *bases) at(x operand) *raw.Cell { return b[x&baseMask].Beyond(int(x &^ baseMask)) }

// The places nearest the top of the stack, and that of `this`.
const (
	pushed   = fromTop
	last     = fromTop - operand(raw.CellSize)
	receiver = fromArguments - operand(raw.CellSize)
)
