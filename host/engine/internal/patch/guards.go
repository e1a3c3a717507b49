// Guards: a RangeError where goja would end the process.

package patch

import (
	"math/big"
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/shortcuts"
)

func guardFor(instruction raw.Interface) replacement {
	switch instruction.Type() {
	case raw.TypeTemplate:
		return &template{pieces: raw.NumberOf(instruction)}
	case raw.TypeSpread:
		return &spread{}
	case raw.TypeArraySpread:
		return &arraySpread{}
	case raw.TypePower:
		return &hugePower{}
	}
	return nil
}

func rangeError(m *raw.Machine, message string) *goja.Object {
	return raw.ConstructorOf(raw.GetRangeError(m.R))([]goja.Value{raw.ASCII(message)}, nil)
}

// add limits the length of strings. goja joins them lazily, so doubling one
// costs nothing until it is read, and then ends the process.
type add struct{}

func (add) Exec(m *raw.Machine) {
	raw.Add(m)
	makeWhole(&m.Stack[m.SP-1])
	if text, ok := raw.AsRope(m.Stack[m.SP-1]); ok && text.Length > raw.MaxStringLength {
		m.PC--
		panic(rangeError(m, "Invalid string length"))
	}
}

// template limits the length of a template literal, and joins long pieces lazily, as + does.
// goja copies them, which makes text = `${text}...` in a loop quadratic.
type template struct {
	fallback
	pieces int
}

func (t *template) Exec(m *raw.Machine) {
	const worthCopying = 512
	pieces, length := m.Stack[m.SP-t.pieces:m.SP], 0
	for _, piece := range pieces {
		length += piece.(goja.String).Length()
	}
	if length > raw.MaxStringLength {
		panic(rangeError(m, "Invalid string length"))
	}
	if length <= worthCopying || !shortcuts.On() {
		t.original.Exec(m)
		return
	}
	for _, piece := range pieces[1:] {
		pieces[0] = pieces[0].(goja.String).Concat(piece.(goja.String))
	}
	m.SP, m.PC = m.SP-t.pieces+1, m.PC+1
}

type hugePower struct{ fallback }

func (p *hugePower) Exec(m *raw.Machine) {
	if base, exponent := m.Stack[m.SP-2], m.Stack[m.SP-1]; goja.IsBigInt(base) && goja.IsBigInt(exponent) {
		times, _ := exponent.Export().(*big.Int).Float64()
		if float64(base.Export().(*big.Int).BitLen()-1)*times > raw.MaxBigIntBits && times > 0 {
			panic(rangeError(m, "Maximum BigInt size exceeded"))
		}
	}
	p.original.Exec(m)
}

// spread makes room for a long list of arguments at once. goja grows its stack by a fixed step.
type spread struct{ fallback }

func (s *spread) Exec(m *raw.Machine) {
	if list, ok := m.Stack[m.SP-1].(*goja.Object); ok {
		count := sizeOf(list)
		if count > raw.MaxArguments {
			panic(rangeError(m, "Maximum call stack size exceeded"))
		}
		m.Stack = slices.Grow(m.Stack, max(m.SP+count-len(m.Stack), 0))
	}
	s.original.Exec(m)
}

// arraySpread refuses a list that is too long for an array, before it fills the memory.
type arraySpread struct{ fallback }

func (s *arraySpread) Exec(m *raw.Machine) {
	if list, ok := m.Stack[m.SP-1].(*goja.Object); ok && sizeOf(list) > raw.MaxElements {
		panic(rangeError(m, "Invalid array length"))
	}
	s.original.Exec(m)
}

// sizeOf returns how many values a built-in collection holds, or 0 for any other object.
func sizeOf(list *goja.Object) int {
	switch raw.TypeOf(list) {
	case raw.TypeArray:
		return int(raw.As[raw.Array](list).Length)
	case raw.TypeSparseArray:
		return int(raw.LengthOf(list))
	case raw.TypeTypedArray:
		return raw.As[raw.TypedArray](list).Length
	case raw.TypeSet:
		return raw.As[raw.Collection](list).M.Size
	}
	return 0
}
