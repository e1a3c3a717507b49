// Package engine makes goja behave like V8 and is the only place that touches
// goja's internals.
//
// Its methods throw as JavaScript does, by panicking with the thrown value, so
// they belong inside a native function or [Engine.Try].
package engine

import (
	"sync"
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/builtins"
	"minijs/host/engine/internal/dates"
	"minijs/host/engine/internal/interpreter"
	"minijs/host/engine/internal/intl"
	"minijs/host/engine/internal/json"
	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
	"minijs/host/engine/internal/regexps"
	"minijs/host/engine/internal/stack"
	"minijs/host/shortcuts"
)

// The well-known symbols that goja lacks.
var (
	SymDispose      = raw.SymDispose
	SymAsyncDispose = raw.SymAsyncDispose
)

// An Engine is one JavaScript realm.
type Engine struct {
	// VM is the underlying goja runtime.
	VM *goja.Runtime

	realm    *raw.Realm
	stacks   *stack.Stacks
	builtins *builtins.Builtins
	// interpreter and shapes are nil while the shortcuts are off.
	interpreter *interpreter.Interpreter
	shapes      *objects.Realm
	interrupt   sync.Once
	jobs        jobQueue
	// warn is a pointer, which keeps an Engine comparable.
	warn *func(message string)
	// uint8ArrayPrototype is kept from the first use, like goja's intrinsics.
	uint8ArrayPrototype *goja.Object
}

// New makes a realm with the standard built-ins.
func New() *Engine {
	realm := raw.NewRealm()
	e := &Engine{VM: realm.Runtime, realm: realm, jobs: jobQueue{items: realm.Jobs}, warn: new(func(string) {})}
	e.stacks = stack.Install(realm, e.guard(nil))
	e.builtins = builtins.Install(realm, e.stacks.SuppressedErrorClass)
	dates.Install(realm)
	intl.Install(realm, func(message string) { (*e.warn)(message) })
	json.Install(realm)
	regexps.Install(realm)
	e.builtins.GuardRecursion()
	if shortcuts.On() {
		e.interpreter = interpreter.Install(realm)
		e.shapes = objects.RealmOf(e.VM)
	}
	return e
}

// Run calls body beneath a JavaScript frame. goja runs promise jobs by itself
// whenever its call stack empties; in here it never does, so the caller decides
// when they run. Run returns early after [Engine.Halt] or [Engine.Interrupt].
func (e *Engine) Run(body func()) {
	if e.interpreter != nil {
		defer e.interpreter.Release()
	}
	defer func() {
		switch thrown := recover().(type) {
		case nil, halt, *goja.InterruptedError:
		default:
			panic(thrown)
		}
	}()
	root := raw.NewNativeFunc(e.VM, func(goja.FunctionCall) goja.Value {
		body()
		e.Halt() // returning would let goja run the jobs that are left
		return nil
	}, "", 0)
	e.stacks.CatchOverflowAbove(root)
	caller, err := e.VM.RunScript(stack.RootFile, "(root) => root()")
	if err != nil {
		panic(err)
	}
	e.Call(caller, nil, root)
}

type halt struct{}

// Halt unwinds to Run at once. No catch or finally block runs on the way.
func (e *Engine) Halt() {
	e.Interrupt() // goja closes open iterators while it unwinds
	panic(halt{})
}

// Interrupt halts running JavaScript. It is safe from any goroutine.
func (e *Engine) Interrupt() {
	e.VM.Interrupt(halt{})
	e.interrupt.Do(func() { close(e.builtins.Interrupted) })
}

// Interrupted returns a channel that [Engine.Interrupt] closes.
func (e *Engine) Interrupted() <-chan struct{} { return e.builtins.Interrupted }

// SetTaskRunner says how work that starts on another goroutine, such as a
// FinalizationRegistry callback, gets run on the realm's. Call it before any script runs.
func (e *Engine) SetTaskRunner(post func(task func())) { e.builtins.Post = post }

// SetTaskHolder says how the realm, on its own goroutine, stays alive until the tasks posted so far have run.
func (e *Engine) SetTaskHolder(hold func()) { e.builtins.Hold = hold }

// SetSleep makes Atomics.wait call sleep, which must return once woken does or the limit has passed.
func (e *Engine) SetSleep(sleep func(limit time.Duration, woken func() bool)) {
	e.builtins.Sleep = sleep
}

// SetTimeZone moves the dates of every realm to the zone that a value of TZ names. It is safe from any goroutine.
func SetTimeZone(value string, isSet bool) { dates.SetLocal(value, isSet) }

// SetLocaleWarner says where to report that a locale is not covered, and which stands in for it.
func (e *Engine) SetLocaleWarner(warn func(message string)) { e.warn = &warn }
