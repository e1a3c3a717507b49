package engine

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/builtins"
)

// LimitHeap calls onExceeded, on another goroutine, once a collection leaves
// more than limit bytes alive. The heap is the whole process's.
func LimitHeap(limit uint64, onExceeded func()) {
	// The slack keeps the collector from running constantly just below the limit.
	debug.SetMemoryLimit(int64(limit + limit/4 + 16<<20))
	var watch func(struct{})
	watch = func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		if metrics.Read(live); live[0].Value.Uint64() > limit {
			onExceeded()
			return
		}
		runtime.AddCleanup(new(*byte), watch, struct{}{}) // garbage, so this runs after each collection
	}
	runtime.AddCleanup(new(*byte), watch, struct{}{})
}

// CollectGarbage runs a full collection.
func (e *Engine) CollectGarbage() {
	// Calls that have returned leave their values above the tops of the stacks.
	m := e.realm.Machine
	clear(m.Stack[m.SP:cap(m.Stack)])
	clear(m.CallStack[len(m.CallStack):cap(m.CallStack)])
	if e.interpreter != nil {
		e.interpreter.Forget()
	}
	runtime.GC()
}

// ExposeGC adds the global function gc.
func (e *Engine) ExposeGC() {
	SetHidden(e.VM.GlobalObject(), "gc", e.Func("gc", 0, func(goja.FunctionCall) goja.Value {
		e.CollectGarbage()
		return nil
	}))
}

// CanAllocate reports whether the system would grant size bytes. Go ends the
// process when an allocation fails, so check a size that a script chose.
func CanAllocate(size int64) bool { return builtins.CanAllocate(float64(size)) }

// SharedArrayBuffer makes one over data. Given the [Bytes] of another realm's,
// the two share their memory and their Atomics waiters.
func (e *Engine) SharedArrayBuffer(data []byte) *goja.Object { return e.builtins.SharedBuffer(data) }
