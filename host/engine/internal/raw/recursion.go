// Limits on recursion that goja's call stack does not record, and that Go would answer by ending the process.

package raw

import (
	"runtime"

	"github.com/dop251/goja"
)

// MaxNesting is how deep the built-ins that walk nested data may go.
const MaxNesting = 5000

const (
	// maxGoFrames leaves room for the deepest recursion that scripts are allowed.
	maxGoFrames = 200_000
	// Counting frames is slow, so it is done once in this many calls.
	callsPerCount = 1 << 14
)

// StackOverflow makes the error for recursion that went too deep.
func (r *Realm) StackOverflow() *goja.Object { return r.RangeError("Maximum call stack size exceeded") }

// Nest guards a built-in that calls itself for nested data. Pair it with a deferred [Realm.Unnest].
func (r *Realm) Nest() {
	if r.nesting >= MaxNesting {
		panic(r.StackOverflow())
	}
	r.nesting++
}

// Unnest undoes [Realm.Nest].
func (r *Realm) Unnest() { r.nesting-- }

// CheckStack throws soon after Go's stack has grown too deep. It is cheaper and
// less exact than [Realm.Nest], and need not see the call return.
func (r *Realm) CheckStack() {
	if r.stackChecks++; r.stackChecks%callsPerCount == 0 {
		r.countFrames()
	}
}

func (r *Realm) countFrames() {
	var beyond [1]uintptr
	if runtime.Callers(maxGoFrames, beyond[:]) > 0 {
		panic(r.StackOverflow())
	}
}
