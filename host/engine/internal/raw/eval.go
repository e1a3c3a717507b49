// Running the text of an eval that was parsed outside goja.

package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Scope is stash: the variables that closures can see.
type Scope struct {
	Values, ExtraArgs []goja.Value
	Names             map[unistring.String]uint32
	Obj               *goja.Object
	Outer             *Scope
	FuncType          uint8
}

// Scope returns the innermost scope.
func (m *Machine) Scope() *Scope { return (*Scope)(m.Stash) }

// SetScope replaces the innermost scope.
func (m *Machine) SetScope(scope *Scope) { m.Stash = unsafe.Pointer(scope) }

// An EvalPlace is the surroundings that the text of an eval sees.
type EvalPlace struct {
	machine      *Machine
	scope        *Scope
	privateNames unsafe.Pointer
	function     goja.Value
}

// EvalHere returns the place of a direct eval.
func (m *Machine) EvalHere() EvalPlace {
	place := EvalPlace{m, m.Scope(), m.PrivEnv, goja.Undefined()}
	if m.SB > 0 {
		place.function = m.Stack[m.SB-1]
	}
	return place
}

// EvalGlobally returns the place of an indirect eval.
func (r *Realm) EvalGlobally() EvalPlace {
	return EvalPlace{machine: r.Machine, scope: r.globalScope, function: goja.Undefined()}
}

// CompileAt is goja.CompileAST for the text of an eval. Tree is goja's ast.Program.
func CompileAt[Tree any](place EvalPlace, tree *Tree, strict bool) (*goja.Program, error) {
	inFunction := false
	for scope := place.scope; scope != nil && !inFunction; scope = scope.Outer {
		inFunction = scope.FuncType != 0
	}
	// The compiler asks the machine for nothing but these.
	surroundings := wholeMachine{Machine: Machine{R: place.machine.R, Stash: unsafe.Pointer(place.scope), PrivEnv: place.privateNames}}
	return compileAST(unsafe.Pointer(tree), strict, !inFunction, &surroundings.Machine)
}

// Run returns the value of a program that was compiled for the place.
func (place EvalPlace) Run(program *goja.Program) goja.Value {
	m, top := place.machine, place.machine.SP
	pushContext(m)
	Push(m, place.function)
	Push(m, nil) // the slot of `this`, which the program finds in its scope
	m.SetScope(place.scope)
	m.PrivEnv, m.Prg, m.PC, m.SB, m.Args, m.Result = place.privateNames, OpenProgram(program), 0, top+1, 0, goja.Undefined()
	thrown := runProgram(m)
	result := m.Result
	popContext(m)
	if m.SP = top; thrown != nil {
		panic(thrown)
	}
	return result
}
