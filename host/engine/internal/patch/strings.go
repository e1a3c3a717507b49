// Joining strings.

package patch

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

func tooLong(m *raw.Machine) *goja.Object {
	return raw.ConstructorOf(raw.GetRangeError(m.R))([]goja.Value{raw.ASCII("Invalid string length")}, nil)
}

// add limits the length of strings. goja joins them lazily, so doubling one
// costs nothing until it is read, and then ends the process.
type add struct{}

func (add) exec(m *raw.Machine) {
	left, isLeftInt := raw.AsInt(m.Stack[m.SP-2])
	if right, isRightInt := raw.AsInt(m.Stack[m.SP-1]); isLeftInt && isRightInt {
		m.Stack[m.SP-2] = raw.IntToValue(left + right)
		m.SP, m.PC = m.SP-1, m.PC+1
		return
	}
	raw.Add(m)
	if text, ok := raw.AsRope(m.Stack[m.SP-1]); ok && text.Length > raw.MaxStringLength {
		m.PC--
		panic(tooLong(m))
	}
}

// template joins the pieces of a long template literal lazily, as + does. goja
// copies them, which makes text = `${text}...` in a loop quadratic.
type template struct {
	fallback
	pieces int
}

func (t *template) exec(m *raw.Machine) {
	const worthCopying = 512
	pieces, length := m.Stack[m.SP-t.pieces:m.SP], 0
	for _, piece := range pieces {
		length += piece.(goja.String).Length()
	}
	if length <= worthCopying {
		t.original.exec(m)
		return
	}
	if length > raw.MaxStringLength {
		panic(tooLong(m))
	}
	for _, piece := range pieces[1:] {
		pieces[0] = pieces[0].(goja.String).Concat(piece.(goja.String))
	}
	m.SP, m.PC = m.SP-t.pieces+1, m.PC+1
}
