// Package patch replaces a few of the instructions that goja compiles.
package patch

import (
	"strconv"
	"strings"
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/regexps"
)

// instruction stands in for goja's interface of that name.
type instruction interface{ exec(m *raw.Machine) }

// placeholderMark starts a pattern that no literal in a source can have.
const placeholderMark = "\n"

// A Compilation carries what goja must not see past its compiler.
type Compilation struct{ literals []*regexps.Pattern }

// Placeholder returns the pattern for goja to compile in place of p.
func (c *Compilation) Placeholder(p *regexps.Pattern) string {
	c.literals = append(c.literals, p)
	return placeholderMark + strconv.Itoa(len(c.literals)-1)
}

// Apply patches a program that has not run yet, and the functions in it.
func (c *Compilation) Apply(program *raw.Program) {
	if program == nil {
		return
	}
	for i, original := range program.Code {
		slot := (*instruction)(unsafe.Pointer(&program.Code[i]))
		switch original.Type() {
		case raw.TypeNewFunction:
			c.Apply((*raw.NewFunction)(original.Data).Prg)
		case raw.TypeNewStaticFields:
			c.Apply((*raw.NewStaticFields)(original.Data).InitFields)
		case raw.TypeNewClass:
			c.Apply((*raw.NewClass)(original.Data).Ctor)
			c.Apply((*raw.NewClass)(original.Data).InitFields)
		case raw.TypeNewRegExp:
			if number, ok := strings.CutPrefix((*raw.NewRegExpLiteral)(original.Data).Src.String(), placeholderMark); ok {
				index, _ := strconv.Atoi(number)
				*slot = newRegExp{c.literals[index]}
			}
		case raw.TypeLoadNewTarget:
			// This is also the only use of exec that the linker sees; without one it drops the methods.
			*slot = loadNewTarget{(*slot).exec}
		case raw.TypeAdd:
			*slot = add{}
		}
	}
}

type newRegExp struct{ pattern *regexps.Pattern }

func (n newRegExp) exec(m *raw.Machine) {
	raw.Push(m, n.pattern.New(m.R))
	m.PC++
}

// loadNewTarget mends new.target in a function that a constructor calls, where
// goja leaves the constructor's.
type loadNewTarget struct{ original func(*raw.Machine) }

func (l loadNewTarget) exec(m *raw.Machine) {
	l.original(m)
	if m.SB < 1 || len(m.CallStack) == 0 {
		return
	}
	function, ok := m.Stack[m.SB-1].(*goja.Object)
	if !ok {
		return
	}
	// `new` always enters a function from Go.
	isPlainCall := m.CallStack[len(m.CallStack)-1].PC != raw.ReturnToGo
	if typ := raw.TypeOf(function); typ == raw.TypeFunction && isPlainCall || typ == raw.TypeMethod || typ == raw.TypeGeneratorFunction {
		m.Stack[m.SP-1] = goja.Undefined()
	}
}

// add limits the length of strings. goja joins them lazily, so doubling one
// costs nothing until it is read, and then ends the process.
type add struct{}

func (add) exec(m *raw.Machine) {
	raw.Add(m)
	if text, ok := raw.AsRope(m.Stack[m.SP-1]); ok && text.Length > raw.MaxStringLength {
		m.PC--
		panic(raw.ConstructorOf(raw.GetRangeError(m.R))([]goja.Value{raw.ASCII("Invalid string length")}, nil))
	}
}
