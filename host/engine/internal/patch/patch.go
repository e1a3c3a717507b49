// Package patch replaces a few of the instructions that goja compiles, with
// fixes, guards and shortcuts. docs/engine.md lists them.
package patch

import (
	"math"
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
	"minijs/host/shortcuts"
)

// placeholderMark starts a pattern that no literal in a source can have.
const placeholderMark = "\n"

// A Compilation carries what goja must not see past its compiler.
type Compilation struct {
	// Referrer is where import() starts from in the text of a direct eval.
	Referrer string

	standIns []raw.Executable
	// inferredNames goes by the address of a function's source text.
	inferredNames map[*byte]string
}

// Placeholder returns the pattern of a regexp literal for goja to compile in the instruction's place.
func (c *Compilation) Placeholder(instruction raw.Executable) string {
	c.standIns = append(c.standIns, instruction)
	return placeholderMark + strconv.Itoa(len(c.standIns)-1)
}

// InferName gives a name in stacks to the function whose text is at that place in memory.
func (c *Compilation) InferName(source, name string) {
	if c.inferredNames == nil {
		c.inferredNames = map[*byte]string{}
	}
	c.inferredNames[&raw.BytesOf(source)[0]] = name
}

// Apply patches a program that has not run yet, and the functions in it.
func (c *Compilation) Apply(program *raw.Program) {
	if program == nil {
		return
	}
	for i, original := range program.Code {
		if original.Type() == raw.TypeOther {
			continue
		}
		var inner, outer replacement
		if shortcuts.On() {
			inner, outer = shortcutsAt(program.Code[i:])
		}
		slot := &program.Code[i]
		*slot = c.prepare(original)
		for _, layer := range [...]replacement{c.fixFor(original), guardFor(original), inner, outer} {
			if layer != nil {
				layer.base().original = slot.Executable()
				*slot = raw.InstructionOf(layer)
			}
		}
	}
}

// prepare patches the functions that an instruction makes, and returns it or what takes its place.
func (c *Compilation) prepare(instruction raw.Interface) raw.Interface {
	switch instruction.Type() {
	case raw.TypeNewFunction, raw.TypeNewClosure:
		function := raw.Content[raw.MakeFunction](instruction)
		if function.Prg.FuncName == "" && function.Source != "" {
			function.Prg.FuncName = unistring.NewFromString(c.inferredNames[&raw.BytesOf(function.Source)[0]])
		}
		c.Apply(function.Prg)
	case raw.TypeNewStaticFields:
		c.Apply(raw.Content[raw.NewStaticFields](instruction).InitFields)
	case raw.TypeNewClass:
		c.Apply(raw.Content[raw.NewClass](instruction).Ctor)
		c.Apply(raw.Content[raw.NewClass](instruction).InitFields)
	case raw.TypeNewRegExp:
		if number, ok := strings.CutPrefix(raw.Content[raw.NewRegExpLiteral](instruction).Src.String(), placeholderMark); ok {
			index, _ := strconv.Atoi(number)
			return raw.InstructionOf(c.standIns[index])
		}
	case raw.TypeLoadValue:
		makeWhole(raw.Content[goja.Value](instruction))
	case raw.TypeEnterBlock:
		if block := raw.Content[raw.EnterBlock](instruction); block.StackSize == math.MaxUint32 {
			block.StackSize = 0
			return raw.InstructionOf(&enterSwitch{instruction})
		}
	case raw.TypeAdd:
		return raw.InstructionOf(add{})
	}
	return instruction
}

// A replacement handles some cases, and leaves the rest to the instruction that it replaced.
type replacement interface {
	raw.Executable
	base() *fallback
}

type fallback struct{ original raw.Executable }

func (f *fallback) base() *fallback { return f }

// Beneath returns what a patch falls back on, which may be another patch.
func Beneath(patched raw.Interface) raw.Interface {
	return raw.InstructionOf(patched.Executable().(replacement).base().original)
}

// Original returns the instruction that goja compiled in this one's place.
func Original(patched raw.Interface) raw.Interface {
	if layer, ok := patched.Executable().(replacement); ok {
		return Original(raw.InstructionOf(layer.base().original))
	}
	return patched
}
