package builtins

import (
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// A waiter is a call of Atomics.wait or waitAsync that has not ended.
type waiter struct {
	owner   *Builtins
	address *byte
	timer   *time.Timer
	limit   time.Duration
	// wake is called once, under atomicsLock.
	wake func(outcome string)
}

// waiters lists them for the whole process, oldest first, under atomicsLock.
var waiters []*waiter

// end needs atomicsLock.
func (w *waiter) end(outcome string) {
	if at := slices.Index(waiters, w); at >= 0 {
		waiters = slices.Delete(waiters, at, at+1)
		if w.timer != nil {
			w.timer.Stop()
		}
		w.wake(outcome)
	}
}

func (w *waiter) timeOut() {
	atomicsLock.Lock()
	defer atomicsLock.Unlock()
	w.end("timed-out")
}

func (b *Builtins) waitableCell(call goja.FunctionCall, mustBeShared bool) cell {
	array, c := b.integerArray(call)
	if !c.signed || array.ElemSize < 4 {
		panic(b.TypeError("%s is not an int32 or BigInt64 typed array.", raw.Describe(call.Argument(0))))
	}
	if mustBeShared && !c.shared {
		panic(b.TypeError("%s is not a shared typed array.", raw.Describe(call.Argument(0))))
	}
	return b.cellAt(call)
}

// startWaiting returns the waiter, or the outcome when there is no need to wait.
func (b *Builtins) startWaiting(call goja.FunctionCall, needsTimer bool, wake func(outcome string)) (w *waiter, outcome string) {
	c := b.waitableCell(call, true)
	_, expected := b.operand(c, call.Argument(2))
	nanoseconds := call.Argument(3).ToFloat() * float64(time.Millisecond)

	atomicsLock.Lock()
	defer atomicsLock.Unlock()
	if c.load() != expected {
		return nil, "not-equal"
	}
	if nanoseconds <= 0 {
		return nil, "timed-out"
	}
	w = &waiter{owner: b, address: &c.bytes[0], wake: wake, limit: math.MaxInt64}
	if nanoseconds < math.MaxInt64 {
		if w.limit = time.Duration(nanoseconds); needsTimer {
			w.timer = time.AfterFunc(w.limit, w.timeOut)
		}
	}
	waiters = append(waiters, w)
	return w, ""
}

func (b *Builtins) wait(call goja.FunctionCall) goja.Value {
	woken := make(chan string, 1)
	w, outcome := b.startWaiting(call, b.Sleep == nil, func(outcome string) { woken <- outcome })
	if w != nil && b.Sleep != nil {
		b.Sleep(w.limit, func() bool { return len(woken) > 0 })
		w.timeOut()
	}
	if w != nil {
		select {
		case outcome = <-woken:
		case <-b.Interrupted:
			w.timeOut()
		}
	}
	return raw.ASCII(outcome)
}

func (b *Builtins) waitAsync(call goja.FunctionCall) goja.Value {
	promise, resolve, _ := b.NewPromise()
	w, outcome := b.startWaiting(call, true, func(outcome string) {
		b.Post(func() { raw.Check(resolve(outcome)) })
	})
	value := goja.Value(raw.ASCII(outcome))
	if w != nil {
		value = b.ToValue(promise)
	}
	result := b.NewObject()
	raw.Put(result, "async", raw.Bool(w != nil), true, true, true)
	raw.Put(result, "value", value, true, true, true)
	return result
}

func (b *Builtins) notify(call goja.FunctionCall) goja.Value {
	c, limit := b.waitableCell(call, false), int64(math.MaxInt64)
	if given := call.Argument(2); !goja.IsUndefined(given) {
		limit = given.ToInteger()
	}
	atomicsLock.Lock()
	defer atomicsLock.Unlock()
	var woken int64
	for _, w := range slices.Clone(waiters) {
		if w.address == &c.bytes[0] && woken < limit {
			if w.end("ok"); w.owner == b {
				b.Hold()
			}
			woken++
		}
	}
	return raw.IntToValue(woken)
}
