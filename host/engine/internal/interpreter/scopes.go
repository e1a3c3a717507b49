// Entering functions and blocks.

package interpreter

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

func (r *Interpreter) pushScope(outer *raw.Scope, size int) *raw.Scope {
	scope, values := raw.WithValues[raw.Scope](size)
	scope.Values, scope.Outer = values[:size], outer
	r.machine.SetScope(scope)
	return scope
}

// pushCopies pushes count times the same value.
func (r *Interpreter) pushCopies(count int, value raw.Cell) {
	m := r.machine
	for range count {
		*raw.CellAt(&m.Stack[m.SP]) = value
		m.SP++
	}
}

// enter is the first instruction of the current function.
func (r *Interpreter) enter(*op) bool {
	m, entry := r.machine, &r.current.entry
	declared := int(entry.NumArgs)
	m.SB = m.SP - m.Args - 1
	if entry.StashSize > 0 {
		scope := r.pushScope(m.Scope(), int(entry.StashSize))
		if scope.FuncType = entry.FuncType; len(entry.Names) > 0 {
			scope.Names = entry.Names
		}
	}
	if entry.ArgsToStash {
		r.moveArguments(declared)
	} else if m.Args < declared {
		r.pushCopies(declared-m.Args, raw.Undefined)
		m.Args = declared
	}
	r.pushCopies(int(entry.StackSize), raw.Cell{})
	m.PC++
	return true
}

// moveArguments takes them from the stack to the function's scope.
func (r *Interpreter) moveArguments(declared int) {
	m, scope := r.machine, r.machine.Scope()
	given := m.Stack[m.SB+1 : m.SP]
	for i := range declared {
		if scope.Values[i] = goja.Undefined(); i < len(given) {
			scope.Values[i] = given[i]
		}
	}
	if len(given) > declared {
		scope.ExtraArgs = slices.Clone(given[declared:])
	}
	m.SP = m.SB + 1
}

func (r *Interpreter) enterScope(o *op) bool {
	m := r.machine
	block := raw.Content[raw.EnterBlock](behindGate(m.Prg.Code[m.PC]))
	if scope := r.pushScope(m.Scope(), int(block.StashSize)); len(block.Names) > 0 {
		scope.Names = block.Names
	}
	r.pushCopies(int(o.n), raw.Cell{})
	return r.drop(0)
}

func (r *Interpreter) leaveScope(o *op) bool {
	r.machine.SetScope(r.machine.Scope().Outer)
	return r.drop(int(o.n))
}

// copyScope gives each turn of a for loop its own variables.
func (r *Interpreter) copyScope(*op) bool {
	old := r.machine.Scope()
	scope := r.pushScope(old.Outer, len(old.Values))
	scope.Names = old.Names
	copy(scope.Values, old.Values)
	return r.drop(0)
}
