// Calling functions, and returning from them.

package interpreter

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// call has the receiver, the function and count arguments on the stack. If the function is hot
// and needs no scope, it returns the dispatch loop's registers for going straight on in it.
func (r *Interpreter) call(count int, top *raw.Cell, from *bases) (*op, *raw.Cell) {
	m, callee := r.machine, raw.Neighbour(top, -1-count)
	function := callee.Object()
	if callee.Kind != raw.KindObject || !r.canEnter(function) {
		if callee.Kind != raw.KindObject || !r.callBuiltin(function, count) && !r.callNative(function, count) && !r.callAsync(count) {
			r.leaveToGoja()
		}
		return nil, nil
	}
	this := raw.Neighbour(callee, -1)
	*this, *callee = *callee, *this
	code := raw.Body[raw.Function](function)
	f := r.recentFunction(code.Prg)
	if f == nil || !f.isScopeless || count < int(f.entry.NumArgs) || m.SP+count+f.room > len(m.Stack) || r.isInterrupted() {
		r.pushFrame(function, count)
		return nil, nil
	}
	r.saveFrame()
	m.Prg, m.Stash, m.PrivEnv, m.Args, m.SB, r.current = code.Prg, code.Stash, code.PrivEnv, count, m.SP-count-1, f
	if isArrow(function) {
		*callee, m.NewTarget = raw.Cell{}, raw.Body[raw.Arrow](function).NewTarget
	}
	from[fromArguments], from[fromLocals] = raw.Neighbour(callee, 1), top
	from[fromScope], from[fromConstants] = raw.FirstCell(m.Scope().Values), raw.FirstCell(f.constants)
	for range f.entry.StackSize {
		*top, top = raw.Cell{}, raw.Neighbour(top, 1)
	}
	return &f.ops[1], top
}

// callNative gives a function of Go's the frame that goja would.
func (r *Interpreter) callNative(function *goja.Object, count int) bool {
	if raw.KindOfObject(function) != raw.KindOfObject(r.builtins.call) {
		return false
	}
	m, native := r.machine, raw.Body[raw.NativeFunction](function)
	if native.F == nil || !r.hasSpareFrame() {
		return false
	}
	r.saveFrame()
	m.Prg, m.SB = nil, m.SP-count
	result := native.F(goja.FunctionCall{This: m.Stack[m.SB-2], Arguments: m.Stack[m.SB:m.SP]})
	m.SB = m.SP - count - 1
	m.Stack[m.SB-1] = raw.Defined(result)
	r.leave()
	return true
}

// hasSpareFrame is false where goja must grow the call stack, or notice its overflow.
func (r *Interpreter) hasSpareFrame() bool {
	return len(r.machine.CallStack) < min(cap(r.machine.CallStack), r.machine.MaxCallStackSize)
}

func (r *Interpreter) saveFrame() {
	m := r.machine
	m.CallStack = m.CallStack[:len(m.CallStack)+1]
	saved := &m.CallStack[len(m.CallStack)-1]
	saved.PC, saved.SB, saved.Args = m.PC, m.SB, m.Args
	saved.Prg, saved.Stash, saved.PrivEnv, saved.NewTarget, saved.Result = m.Prg, m.Stash, m.PrivEnv, m.NewTarget, m.Result
}

// canEnter reports whether pushFrame can call a function.
func (r *Interpreter) canEnter(function *goja.Object) bool {
	switch raw.KindOfObject(function) {
	case objects.KindLazyFunction, objects.KindMethod, objects.KindLazyArrow, objects.KindFunction, objects.KindArrow:
		return r.hasSpareFrame()
	}
	return false
}

// pushFrame has the function, its receiver and count arguments on the stack.
func (r *Interpreter) pushFrame(function *goja.Object, count int) {
	r.saveFrame()
	m, code := r.machine, raw.Body[raw.Function](function)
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
