// Running an async function step by step.

//nolint:revive // each function is documented by the name that it links to
package raw

import (
	_ "unsafe" // for linkname

	"github.com/dop251/goja"
)

// Stop is resultType: why a coroutine has stopped.
type Stop uint8

// Returned is the Stop of one that has ended.
const Returned Stop = 0

// ReactsToRejection is the Typ of the second [PromiseReaction] of a pair.
const ReactsToRejection = 1

// Depths is genEnterNextCtx.
type Depths struct{ CallStackLen, TryStackLen int }

// SetResumed sets what [Machine.Resumed] returns.
func (m *Machine) SetResumed(runner *AsyncRunner) { m.whole().CurAsyncRunner = runner }

//go:linkname EnterCoroutine github.com/dop251/goja.(*generator).enter
func EnterCoroutine(c *Coroutine) Depths

//go:linkname LeaveCoroutine github.com/dop251/goja.(*generator).leaveNext
func LeaveCoroutine(c *Coroutine, entered Depths)

//go:linkname RunCoroutine github.com/dop251/goja.(*generator).step
func RunCoroutine(c *Coroutine) (goja.Value, Stop, *goja.Exception)

//go:linkname ResumeCoroutine github.com/dop251/goja.(*generator).next
func ResumeCoroutine(c *Coroutine, sent goja.Value) (goja.Value, Stop, *goja.Exception)

//go:linkname ThrowIntoCoroutine github.com/dop251/goja.(*generator).nextThrow
func ThrowIntoCoroutine(c *Coroutine, thrown any) (goja.Value, Stop, *goja.Exception)

//go:linkname EnterCompiled github.com/dop251/goja.(*baseJsFuncObject).vmCall
func EnterCompiled(f *Function, m *Machine, count int)

//go:linkname EnterArrow github.com/dop251/goja.(*arrowFuncObject).vmCall
func EnterArrow(f *Arrow, m *Machine, count int)

//go:linkname ProceedAsync github.com/dop251/goja.(*asyncRunner).step
func ProceedAsync(runner *AsyncRunner, value goja.Value, done bool, thrown *goja.Exception) *goja.Exception

//go:linkname AddReactions github.com/dop251/goja.(*Promise).addReactions
func AddReactions(promise *Promise, fulfilled, rejected *PromiseReaction)
