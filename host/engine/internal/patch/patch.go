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
		case raw.TypeNewClosure:
			c.Apply((*raw.NewFunction)(original.Data).Prg)
			install(slot, &newClosure{})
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
		default:
			quicker := shortCutAt(program.Code[i:])
			if typ := original.Type(); typ == raw.TypeEqual || typ == raw.TypeNotEqual {
				install(slot, &equality{negated: typ == raw.TypeNotEqual})
			}
			if quicker != nil {
				install(slot, quicker)
			}
		}
	}
}

// A shortCut handles the common values, and leaves the rest to the instruction that it replaced.
type shortCut interface {
	instruction
	base() *fallback
}

type fallback struct{ original instruction }

func (f *fallback) base() *fallback { return f }

func install(slot *instruction, quicker shortCut) {
	quicker.base().original = *slot
	*slot = quicker
}

// Original returns the instruction that goja compiled in this one's place.
func Original(patched raw.Interface) raw.Interface {
	if quicker, ok := (*(*instruction)(unsafe.Pointer(&patched))).(shortCut); ok {
		return Original(*(*raw.Interface)(unsafe.Pointer(&quicker.base().original)))
	}
	return patched
}

func shortCutAt(code []raw.Interface) shortCut {
	switch first := code[0]; first.Type() {
	case raw.TypeOther:
		return nil
	case raw.TypeGetElement:
		return &getElement{}
	case raw.TypeSetElement:
		return &setElement{}
	case raw.TypeDeleteElement:
		return &deleteElement{}
	case raw.TypeEnumerate:
		return &enumerate{}
	case raw.TypeTemplate:
		return &template{pieces: *(*int)(first.Data)}
	case raw.TypeTemplateObject:
		return &templateObject{}
	case raw.TypeIncrement, raw.TypeDecrement:
		return &step{}
	case raw.TypeSpread:
		return &spread{}
	case raw.TypeArraySpread:
		return &arraySpread{}
	case raw.TypePower:
		return &power{}
	case raw.TypeSuspend:
		if (*raw.YieldMarker)(first.Data).ResultType == raw.ResultAwait {
			return &await{}
		}
	}
	if found := binaryAt(code); found != nil {
		return found
	}
	if found := incrementAt(code); found != nil {
		return found
	}
	return nil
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

// await makes the promise for a plain value more cheaply than goja would.
type await struct{ fallback }

func (a *await) exec(m *raw.Machine) {
	value := &m.Stack[m.SP-1]
	if raw.IsThenless(*value) && raw.Cast[raw.Promise](*value, raw.TypePromise) == nil &&
		raw.OwnData(raw.GetPromisePrototype(m.R), "constructor") == raw.GetPromise(m.R) {
		*value = raw.Fulfilled(m.R, *value)
	}
	a.original.exec(m)
}
