package stack

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// maxDepth is the size of goja's call stack. A plain call takes one entry and a
// constructor two, so any recursion that fits V8's default stack fits here.
const maxDepth = 20000

// CatchOverflowAbove makes a stack overflow a RangeError while root, a native
// function, is running.
//
// goja's own overflow cannot be caught. But just before it panics it captures
// the stack, which reads the name of each native function there: root's name is
// a getter that throws first.
func (s *Stacks) CatchOverflowAbove(root *goja.Object) {
	m, nameless := s.realm.Machine, raw.NewStringValue("")
	s.realm.Getter(root, "name", func(goja.FunctionCall) goja.Value {
		if len(m.CallStack) > m.MaxCallStackSize && raw.CalledFrom(raw.InPushContext) {
			panic(s.overflowError())
		}
		return nameless
	})
}

func (s *Stacks) overflowError() *goja.Object {
	err := s.realm.StackOverflow()
	// goja captures the whole stack at each throw of an error that has none
	// recorded, which would make unwinding through catch blocks quadratic.
	recorded := &raw.As[raw.Error](err).Stack
	for site := range s.Sites() {
		if *recorded = append(*recorded, raw.StackFrame{Prg: site.program, PC: site.pc}); len(*recorded) == 10 {
			break
		}
	}
	return err
}
