// Package interpreter runs goja's programs faster than goja's own loop does.
//
// It works on goja's own registers and stacks, and op i of a decoded function
// stands for instruction i. So it can leave any instruction to goja at any time,
// and it does for everything but the common cases. It words no error of its own,
// and whatever walks the stack sees what it would see without it.
package interpreter

import (
	"sync/atomic"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
	"minijs/host/shortcuts"
)

// An Interpreter serves one realm.
type Interpreter struct {
	machine *raw.Machine
	// current is the function that the dispatch loop ran last.
	current     *function
	interrupted *uint32
	boxes       raw.Boxes
	caches

	realm      *objects.Realm
	loops      *[]raw.Loop
	references *[]raw.Reference
	profiler   *uintptr
	tracker    raw.Tracker
	// outermost is the scope of the top-level let, const and class declarations of scripts.
	outermost *raw.Scope
	builtins  builtins
	promises  *promises

	owner *owner
	// borrowed holds this realm's form of the programs that another realm ran first.
	borrowed map[*gate]*function
	eager    bool
	recent   [1 << recentBits]*function
}

const recentBits = 11

// An owner leads from a function to its interpreter, until that has ended. Programs outlive realms.
type owner struct{ atomic.Pointer[Interpreter] }

// A function is a program as one realm runs it.
type function struct {
	owner   *owner
	program *raw.Program
	// ops is nil until the function is hot.
	ops       []op
	constants []goja.Value
	// room is more than the function can push before it next jumps back.
	room int
	// entry is the first instruction, if hasEntry.
	hasEntry, isScopeless bool
	entry                 raw.EnterFunction
	hints                 []sizeHint
	tables                []jumpTable
	// instructions are those that handlers read, without gates and patches.
	instructions []raw.Interface
	// steps counts the instructions that ran before the function was hot.
	steps int
}

var interpreters raw.Slot[Interpreter]

// Install gives a realm an interpreter for the programs that went through [Prepare]. No script may have run.
func Install(realm *raw.Realm) *Interpreter {
	raw.PrepareSmallInts()
	vm := realm.Runtime
	r := &Interpreter{
		machine: realm.Machine, current: &function{}, realm: objects.NewRealm(realm), outermost: realm.Machine.Scope(),
		interrupted: raw.Field[uint32](vm, "vm", "interrupted"), profiler: raw.Field[uintptr](vm, "vm", "profTracker"),
		loops: raw.Field[[]raw.Loop](vm, "vm", "iterStack"), references: raw.Field[[]raw.Reference](vm, "vm", "refStack"),
		builtins: findBuiltins(realm), owner: &owner{}, borrowed: map[*gate]*function{}, eager: shortcuts.Eager(),
	}
	r.owner.Store(r)
	r.realm.OnChange, r.realm.OnReparent = r.propertyChanged, r.cancelLinks
	interpreters.Set(vm.GlobalObject(), r)
	return r
}

// Release lets go of the realm, which the programs that it shared with others would keep alive.
func (r *Interpreter) Release() {
	r.Forget()
	r.owner.Store(nil)
}

// isInterrupted is true also while a sample is wanted.
func (r *Interpreter) isInterrupted() bool {
	return atomic.LoadUint32(r.interrupted)|uint32(atomic.LoadInt32(&r.tracker.Req)&raw.SampleWanted) != 0
}

// run takes the place of goja's loop, and ends where that would.
func (r *Interpreter) run() {
	r.forgetAfterCollection()
	for m := r.machine; m.Prg != nil && uint(m.PC) < uint(len(m.Prg.Code)) && r.mayGoOn(); {
		if f := r.functionOf(m.Prg); f != nil && f.ops != nil {
			if r.current = f; m.PC == 0 && f.hasEntry && m.SP+f.room <= len(m.Stack) {
				r.enter(nil)
			}
			r.dispatch()
		} else {
			r.warm(f)
		}
	}
}

// Decoding an instruction costs as much as running it a few times.
const (
	stepsPerInstruction = 4
	stepsPerFunction    = 60
)

// warm runs goja's instructions until the function is left or turns hot. f is nil for a program that was not prepared.
func (r *Interpreter) warm(f *function) {
	m := r.machine
	for program := m.Prg; m.Prg == program && uint(m.PC) < uint(len(program.Code)) && !r.isInterrupted(); {
		if f != nil {
			if f.ops != nil {
				return
			}
			if f.steps++; r.eager || f.steps > stepsPerFunction+stepsPerInstruction*len(program.Code) {
				r.decode(f)
				return
			}
		}
		// What cold code makes may well be what hot code works on.
		instruction := behindGate(program.Code[m.PC])
		if form := formOf(instruction); !form.makes || !r.makeCold(instruction) {
			instruction.Exec(m)
		}
	}
}

// functionOf returns nil for a program that was not prepared.
func (r *Interpreter) functionOf(program *raw.Program) *function {
	if f := r.recentFunction(program); f != nil {
		return f
	}
	f := r.findFunction(program)
	r.recent[recentPlace(program)] = f
	return f
}

// recentFunction spares each call and return the way through the program's code, which is rarely in the processor's cache.
func (r *Interpreter) recentFunction(program *raw.Program) *function {
	if f := r.recent[recentPlace(program)]; f != nil && f.program == program {
		return f
	}
	return nil
}

func recentPlace(program *raw.Program) uint64 {
	return uint64(raw.Address(program)) * spread >> (64 - recentBits)
}

func (r *Interpreter) findFunction(program *raw.Program) *function {
	entrance := asGate(program.Code[0])
	if entrance == nil {
		return nil
	}
	first := entrance.first.Load()
	if first != nil && first.owner == r.owner {
		return first
	}
	f := r.borrowed[entrance]
	if f == nil {
		f = &function{owner: r.owner, program: program}
		if isFree := first == nil || first.owner.Load() == nil; !isFree || !entrance.first.CompareAndSwap(first, f) {
			r.borrowed[entrance] = f
		}
	}
	return f
}

// top returns the cell that lies depth places below the top of the stack.
func (r *Interpreter) top(depth int) *raw.Cell {
	return raw.CellAt(&r.machine.Stack[r.machine.SP-1-depth])
}

// finish ends an instruction that replaces so many operands with a result.
func (r *Interpreter) finish(operands int, result goja.Value) bool {
	m := r.machine
	m.Stack[m.SP-operands] = result
	return r.drop(operands - 1)
}

// drop ends an instruction that has no result.
func (r *Interpreter) drop(operands int) bool {
	r.machine.SP -= operands
	r.machine.PC++
	return true
}
