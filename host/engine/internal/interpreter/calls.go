// Calling functions, and returning from them.

package interpreter

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// call has the receiver, the function and count arguments on the stack.
func (r *Interpreter) call(count int) bool {
	callee := r.top(count)
	if callee.Kind != raw.KindObject {
		return false
	}
	function := callee.Object()
	if !r.canEnter(function) {
		return r.callBuiltin(function, count) || r.callAsync(count)
	}
	this := raw.Neighbour(callee, -1)
	*this, *callee = *callee, *this
	r.pushFrame(function, count)
	return true
}

// canEnter reports whether pushFrame can call a function. goja grows the call stack, and notices its overflow.
func (r *Interpreter) canEnter(function *goja.Object) bool {
	switch raw.KindOfObject(function) {
	case objects.KindLazyFunction, objects.KindMethod, objects.KindLazyArrow, objects.KindFunction, objects.KindArrow:
		return len(r.machine.CallStack) < min(cap(r.machine.CallStack), r.machine.MaxCallStackSize)
	}
	return false
}

// pushFrame has the function, its receiver and count arguments on the stack.
func (r *Interpreter) pushFrame(function *goja.Object, count int) {
	m := r.machine
	m.CallStack = m.CallStack[:len(m.CallStack)+1]
	saved := &m.CallStack[len(m.CallStack)-1]
	saved.PC, saved.SB, saved.Args = m.PC, m.SB, m.Args
	saved.Prg, saved.Stash, saved.PrivEnv, saved.NewTarget, saved.Result = m.Prg, m.Stash, m.PrivEnv, m.NewTarget, m.Result
	code := raw.Body[raw.Function](function)
	m.Prg, m.Stash, m.PrivEnv, m.Args, m.PC = code.Prg, code.Stash, code.PrivEnv, count, 0
	if isArrow(function) {
		*r.top(count), m.NewTarget = raw.Cell{}, raw.Body[raw.Arrow](function).NewTarget
	}
	if f := r.recentFunction(code.Prg); f != nil && f.hasEntry && m.SP+f.room <= len(m.Stack) {
		r.current = f
		r.enter(nil)
	}
}

func isArrow(function *goja.Object) bool {
	return raw.KindOfObject(function) == objects.KindLazyArrow || raw.KindOfObject(function) == objects.KindArrow
}

// pushFrameForGo is pushFrame where goja would call from Go, which clears new.target.
func (r *Interpreter) pushFrameForGo(function *goja.Object, count int) {
	if r.pushFrame(function, count); !isArrow(function) {
		r.machine.NewTarget = nil
	}
}

// leave returns to the caller. The result has taken the place of the function.
func (r *Interpreter) leave() {
	m := r.machine
	saved := &m.CallStack[len(m.CallStack)-1]
	m.SP, m.PC, m.SB, m.Args = m.SB, saved.PC+1, saved.SB, saved.Args
	m.Prg, m.Stash, m.PrivEnv, m.NewTarget, m.Result = saved.Prg, saved.Stash, saved.PrivEnv, saved.NewTarget, saved.Result
	saved.Stash, saved.NewTarget = nil, nil
	m.CallStack = m.CallStack[:len(m.CallStack)-1]
}

// callGetter ends a read, whose result replaces so many operands.
func (r *Interpreter) callGetter(getter *goja.Object, this goja.Value, replaced int) bool {
	if m := r.machine; r.canEnter(getter) && raw.Open(getter).Runtime == m.R {
		m.SP += 2 - replaced
		m.Stack[m.SP-2], m.Stack[m.SP-1] = getter, this
		r.pushFrameForGo(getter, 0)
		return true
	}
	if raw.TypeOf(getter) != raw.TypeNativeFunction {
		return false
	}
	return r.finish(replaced, raw.Defined(raw.Body[raw.NativeFunction](getter).F(goja.FunctionCall{This: this})))
}
