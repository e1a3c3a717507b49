// The frames of a stack that say "async": the calls that wait for the running job.

package stack

import (
	"math"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/promises"
	"minijs/host/engine/internal/raw"
)

func (s *Stacks) links() *promises.Links {
	if s.promiseLinks == nil {
		s.promiseLinks = promises.NewLinks(s.realm)
	}
	return s.promiseLinks
}

// promiseOfJob returns the promise that the running job works towards, or nil.
func (s *Stacks) promiseOfJob() *goja.Object {
	switch reaction := raw.ReactionOf(s.Job); {
	case reaction == nil:
	case reaction.AsyncRunner != nil:
		return goalOf(reaction.AsyncRunner)
	case reaction.Capability != nil:
		return reaction.Capability.Promise
	}
	return nil
}

// goalOf returns the promise that an async function will settle. The one that drives an async
// generator settles that of the first request in its state, which is its second argument.
func goalOf(runner *raw.AsyncRunner) *goja.Object {
	if call := &runner.Gen.Ctx; drivenBy(call) != nil && len(call.Stack) > firstArgument+1 {
		goal, _ := call.Stack[firstArgument+1].(*goja.Object)
		for _, name := range [...]unistring.String{"first", "promise"} {
			if goal != nil {
				goal, _ = raw.OwnData(goal, name).(*goja.Object)
			}
		}
		if goal != nil {
			return goal
		}
	}
	return runner.PromiseCap.Promise
}

// firstArgument is its place in a call's stack, after the function and its receiver.
const firstArgument = 2

// drivenBy returns the generator that a call drives: a module with top-level await, or an async generator.
func drivenBy(call *raw.Suspended) *raw.Generator {
	if call.Prg == nil || !isPlumbing(call.Prg) || len(call.Stack) <= firstArgument {
		return nil
	}
	return raw.Cast[raw.Generator](call.Stack[firstArgument], raw.TypeGenerator)
}

// maxLinks ends a walk along promises that wait for each other, or along an endless chain of thens.
const maxLinks = 200

// appendWaiters follows a promise for as long as exactly one thing waits for it.
func (s *Stacks) appendWaiters(frames []frame, next *goja.Object, limit int) []frame {
	for links := 0; next != nil && len(frames) < limit && links < maxLinks+len(frames); links++ {
		promise := raw.Cast[raw.Promise](next, raw.TypePromise)
		if promise == nil || promise.State != goja.PromiseStatePending || len(promise.FulfillReactions) != 1 {
			break
		}
		reaction := promise.FulfillReactions[0]
		if runner := reaction.AsyncRunner; runner != nil {
			if f := waitingFrame(&runner.Gen.Ctx); f.program != nil && !isPlumbing(f.program) {
				if slices.ContainsFunc(frames, func(seen frame) bool { return seen.call == f.call }) {
					break
				}
				frames = append(frames, f)
			}
			next = goalOf(runner)
			continue
		}
		var element *promises.Element
		if next, element = s.links().Follow(reaction, promise.RejectReactions[0]); element != nil {
			frames = append(frames, frame{async: true, element: element})
		}
	}
	return frames
}

// waitingFrame describes an async function, or the generator that it drives.
func waitingFrame(call *raw.Suspended) frame {
	if driven := drivenBy(call); driven != nil {
		call = &driven.Gen.Ctx
	}
	f := frame{Site: awaitOf(call), async: true, call: call}
	if len(call.Stack) >= firstArgument {
		f.function, _ = call.Stack[0].(*goja.Object)
		f.this = call.Stack[1]
	}
	return f
}

// AddWaiters adds the calls that wait for a promise to the stack of the error that will reject it.
func (s *Stacks) AddWaiters(err, promise *goja.Object) {
	t, limit := traces.Get(err), raw.OwnData(s.classes["Error"], "stackTraceLimit")
	if t != nil && t.value == nil && limit != nil && goja.IsNumber(limit) {
		t.frames = s.appendWaiters(t.frames, promise, int(min(limit.ToInteger(), math.MaxInt32)))
	}
}
