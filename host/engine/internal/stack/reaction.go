package stack

import (
	"strings"
	"sync"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// A Reaction describes the promise reaction that is being attached right now.
type Reaction struct {
	// Operation is "await", or the native function at work, such as "then".
	Operation string
	// Handler is that function's first argument that is an object, or nil.
	Handler *goja.Object
	// At is the innermost site outside the runtime's own modules.
	At Site
	// Direct says that the code at that site did it, not a built-in for it.
	Direct bool
}

// AwaitFor makes the next reaction that of a suspended generator's own await.
func (s *Stacks) AwaitFor(generator *goja.Object) {
	if suspended := raw.Cast[raw.Generator](generator, raw.TypeGenerator); suspended != nil {
		s.awaitingFor = &suspended.Gen.Ctx
	}
}

// awaitOf returns where a call is suspended. It points just past its await.
func awaitOf(call *raw.Suspended) Site { return Site{program: call.Prg, pc: call.PC - 1} }

// Reaction is for goja's AsyncContextTracker.Grab to call.
func (s *Stacks) Reaction() (reaction Reaction) {
	if generator := s.awaitingFor; generator != nil {
		s.awaitingFor = nil
		if at := awaitOf(generator); !at.IsZero() && !strings.HasPrefix(at.File(), "node:") {
			return Reaction{Operation: "await", At: at, Direct: true}
		}
	}
	top := true
	reaction.Direct = true
	for f := range s.frames() {
		switch m := s.realm.Machine; {
		case top && f.program != nil:
			reaction.Operation = "await"
			f.pc-- // a suspended function points just past its await
		case top && f.function != nil:
			reaction.Operation = raw.FunctionName(f.function)
			for at := m.SB; at < m.SP && reaction.Handler == nil; at++ {
				reaction.Handler, _ = m.Stack[at].(*goja.Object)
			}
		}
		top = false
		if f.program != nil && !strings.HasPrefix(f.File(), "node:") {
			reaction.At = f.Site
			return reaction
		}
		reaction.Direct = reaction.Direct && f.program == nil
	}
	// A resumed function has left the stack by the time that it awaits again.
	if resumed := s.realm.Machine.Resumed(); resumed != nil && reaction.Operation == "" {
		if at := awaitOf(&resumed.Gen.Ctx); !strings.HasPrefix(at.File(), "node:") {
			return Reaction{Operation: "await", At: at, Direct: true}
		}
		return Reaction{Operation: "await"}
	}
	reaction.Direct = false
	return reaction
}

// ForgetAwait undoes AwaitFor, which otherwise lasts until the next call of Reaction.
func (s *Stacks) ForgetAwait() { s.awaitingFor = nil }

// AtReaction runs body with a stack that starts at whatever is attaching a reaction:
// an await, though its function has left the stack, or a built-in, though it is hidden.
func (s *Stacks) AtReaction(body func()) {
	awaitingFor := s.awaitingFor
	defer func() { s.awaitingFor = awaitingFor }()
	reaction := s.Reaction()
	// goja's own `for await` attaches a reaction to each value of a plain iterable.
	if !reaction.Direct || reaction.Operation == "await" && raw.CalledFrom("(*Runtime).performPromiseThen") {
		reaction.At = Site{program: someBuiltin(), pc: 1} // at 0 it would not have begun
	} else if reaction.Operation != "await" {
		body()
		return
	}
	m := s.realm.Machine
	program, pc, base := m.Prg, m.PC, m.SB
	defer func() { m.Prg, m.PC, m.SB = program, pc, base }()
	m.Prg, m.PC, m.SB = reaction.At.program, reaction.At.pc, -1
	body()
}

var someBuiltin = sync.OnceValue(func() *raw.Program {
	return raw.OpenProgram(goja.MustCompile("node:internal/promises", "0", true))
})
