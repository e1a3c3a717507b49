// Joining strings.

package patch

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

func rangeError(m *raw.Machine, message string) *goja.Object {
	return raw.ConstructorOf(raw.GetRangeError(m.R))([]goja.Value{raw.ASCII(message)}, nil)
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
		panic(rangeError(m, "Invalid string length"))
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
		panic(rangeError(m, "Invalid string length"))
	}
	for _, piece := range pieces[1:] {
		pieces[0] = pieces[0].(goja.String).Concat(piece.(goja.String))
	}
	m.SP, m.PC = m.SP-t.pieces+1, m.PC+1
}

// templateObject keeps the strings of a tagged template, once per realm. goja
// makes them anew at each call, which defeats the tags that cache by them.
type templateObject struct{ fallback }

var templateObjects raw.Slot[map[*templateObject]*goja.Object]

func (t *templateObject) exec(m *raw.Machine) {
	kept := templateObjects.Get(m.R.GlobalObject())
	if kept == nil {
		kept = &map[*templateObject]*goja.Object{}
		templateObjects.Set(m.R.GlobalObject(), kept)
	}
	if strings := (*kept)[t]; strings != nil {
		raw.Push(m, strings)
		m.PC++
		return
	}
	t.original.exec(m)
	strings := m.Stack[m.SP-1].(*goja.Object)
	raw.UnwrapTemplateStrings(strings)
	raw.UnwrapTemplateStrings(raw.GetNamed(strings, "raw").(*goja.Object))
	(*kept)[t] = strings
}

// unitOfView is text[key] without the copy that goja would make of a view, or nil.
func unitOfView(text, key goja.Value) goja.Value {
	if rope, ok := raw.AsRope(text); ok {
		if index, ok := raw.AsInt(key); ok && uint64(index) < uint64(rope.Length) {
			return raw.Substring(text.(goja.String), int(index), int(index)+1)
		}
	}
	return nil
}

// equality tells strings apart by their length. goja would first copy a view or
// a rope, at each turn of a loop that runs until its text is empty.
type equality struct {
	fallback
	negated bool
}

func (e *equality) exec(m *raw.Machine) {
	if rope, ok := raw.AsRope(m.Stack[m.SP-2]); ok {
		if other, ok := m.Stack[m.SP-1].(goja.String); ok && other.Length() != rope.Length {
			m.Stack[m.SP-2] = raw.Bool(e.negated)
			m.SP, m.PC = m.SP-1, m.PC+1
			return
		}
	}
	e.original.exec(m)
}
