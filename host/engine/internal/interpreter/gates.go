// How control comes over from goja's loop.

package interpreter

import (
	"sync/atomic"

	"minijs/host/engine/internal/patch"
	"minijs/host/engine/internal/raw"
)

// A gate stands on an instruction at which goja's loop may start: the first of
// a function, and one soon after each yield, await and catch.
type gate struct {
	original raw.Interface
	// The other fields serve the gate on the first instruction.

	// first is the function of the realm that ran the program first. Workers share programs.
	first atomic.Pointer[function]
	// needsHome says that the function, or one inside it, may use super.
	needsHome bool
}

var gateKind = raw.InstructionOf(&gate{}).Kind()

func asGate(instruction raw.Interface) *gate {
	if instruction.Kind() != gateKind {
		return nil
	}
	return raw.Content[gate](instruction)
}

func behindGate(instruction raw.Interface) raw.Interface {
	if g := asGate(instruction); g != nil {
		return g.original
	}
	return instruction
}

// Exec hands the machine to the interpreter, unless the profiler is on: goja takes samples in its own loop.
func (g *gate) Exec(m *raw.Machine) {
	if r := interpreterOf(m); r != nil && !r.isProfiled() {
		r.run()
	} else {
		g.original.Exec(m)
	}
}

func interpreterOf(m *raw.Machine) *Interpreter {
	if f := asGate(m.Prg.Code[0]).first.Load(); f != nil {
		if r := f.owner.Load(); r != nil && r.machine == m {
			return r
		}
	}
	return interpreters.Get(m.R.GlobalObject())
}

// Prepare puts gates into a patched program that has not run yet, and into the functions in it.
func Prepare(program *raw.Program) { prepare(program) }

func prepare(program *raw.Program) (needsHome bool) {
	if program == nil || len(program.Code) == 0 {
		return false
	}
	entrance := &gate{original: program.Code[0]}
	var resumptions []int
	for pc, instruction := range program.Code {
		form := formOf(instruction)
		if form.isPatch {
			instruction = patch.Original(instruction)
			form = formOf(instruction)
		}
		switch form.role {
		case holdsFunction:
			needsHome = prepare(raw.Content[raw.NewFunction](instruction).Prg) || needsHome
		case holdsClass:
			class := raw.Content[raw.NewClass](instruction)
			needsHome = prepare(class.Ctor) || needsHome
			needsHome = prepare(class.InitFields) || needsHome
		case usesHome:
			needsHome = true
		case suspends:
			resumptions = append(resumptions, pc+1)
		case catches:
			if offset := raw.Content[raw.EnterTry](instruction).CatchOffset; offset > 0 {
				resumptions = append(resumptions, pc+int(offset))
			}
		}
	}
	entrance.needsHome, program.Code[0] = needsHome, raw.InstructionOf(entrance)
	for _, pc := range resumptions {
		putGate(program.Code[min(pc, len(program.Code)):])
	}
	return needsHome
}

// putGate takes the first instruction that only moves values: error messages are worded from the others.
func putGate(code []raw.Interface) {
	for i, instruction := range code {
		if asGate(instruction) != nil {
			return
		}
		if formOf(instruction).role == moves {
			code[i] = raw.InstructionOf(&gate{original: instruction})
			return
		}
	}
}
