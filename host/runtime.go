// Package host runs JavaScript on an event loop in Node's order.
//
// A [Runtime] joins an engine, a loop and a module loader. Every call from the
// loop into JavaScript passes through [Runtime.Scope]. What scripts can require
// is a list of [Module] values; package modules has Node's.
package host

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/errcode"
	"minijs/host/loader"
	"minijs/host/shortcuts"
	"minijs/host/trace"
	"minijs/libuv"
)

const (
	// Version is minijs's own version.
	Version = "0.1.0"
	// NodeVersion is the release of Node whose behaviour minijs follows.
	NodeVersion = "24.16.0"
)

// An Entry is the program that a Runtime runs.
type Entry = loader.Entry

// A Runtime is one JavaScript thread: the main one, or a worker. Except where
// stated, its methods are for the goroutine that calls Run.
//
// Keep it in a named field: each type that embeds it can add 60 KB of forwarding methods to the binary.
type Runtime struct {
	*engine.Engine
	Loop    *libuv.Loop
	Errors  *errcode.Factory
	Loader  *loader.Loader
	Options Options
	// Process is what the host shares with the `process` object.
	Process Process
	// Platform is nil under Node's rules.
	Platform Platform
	// Trace is nil unless Options.Trace is set.
	Trace *trace.Recorder
	// ReadyAt is when New returned, by the loop's clock.
	ReadyAt time.Duration

	builtins   builtins
	scope      scope
	ticks      fifo[tick]
	checkQueue checkQueue
	tracing    tracing
	rejections rejections
	resources  resources
	lifecycle  lifecycle

	states          map[any]any // see State
	bufferPrototype *goja.Object
	deprecations    map[string]bool // the codes that have been warned of
	makeTimeout     func(Cause, func()) Timeout
}

// New makes a Runtime. Built-ins are not made until a script uses them.
func New(options Options) (*Runtime, error) {
	if err := shortcuts.Check(); err != nil {
		return nil, err
	}
	loop, err := libuv.NewLoop(options.Clock)
	if err != nil {
		return nil, err
	}
	if options.Env == nil {
		options.Env = processEnvironment{}
	}
	rt := &Runtime{Engine: engine.New(), Loop: loop, Options: options, states: map[any]any{}, deprecations: map[string]bool{}}
	rt.Errors = errcode.NewFactory(rt.Engine, rt.Inspect)
	rt.Loader = loader.New(rt.Engine, rt.Errors, rt, options.Loader)
	rt.VM.SetPromiseRejectionTracker(rt.trackRejection)
	rt.lifecycle.stop = libuv.NewAsync(loop, rt.Halt)
	rt.lifecycle.stop.Unref()
	rt.runEngineTasks()
	rt.SetLocaleWarner(func(message string) { rt.Warn(message, "Warning", "MINIJS_LOCALE_FALLBACK") })
	rt.installGlobals()
	rt.ReadyAt = loop.PreciseNow()
	return rt, nil
}

// Inspect renders a value with util.inspect.
func (rt *Runtime) Inspect(value goja.Value, depth int) string {
	options := rt.VM.NewObject()
	engine.Set(options, "depth", engine.Int(depth))
	return rt.CallMethod(rt.Require("internal/inspect"), "inspect", value, options).String()
}

// Buffer wraps data in a Node Buffer, without copying.
func (rt *Runtime) Buffer(data []byte) *goja.Object {
	if rt.bufferPrototype == nil {
		rt.bufferPrototype = rt.Require("buffer").Get("Buffer").(*goja.Object).Get("prototype").(*goja.Object)
	}
	return rt.Uint8Array(data, rt.bufferPrototype)
}

// SymbolFor is Symbol.for.
func (rt *Runtime) SymbolFor(key string) *goja.Symbol {
	return rt.CallMethod(rt.VM.Get("Symbol").ToObject(rt.VM), "for", engine.String(key)).(*goja.Symbol)
}

// Deprecate emits a DeprecationWarning, once for each code.
func (rt *Runtime) Deprecate(message, code string) {
	if !rt.deprecations[code] {
		rt.deprecations[code] = true
		rt.Warn(message, "DeprecationWarning", code)
	}
}

// Warn is process.emitWarning. code may be empty.
func (rt *Runtime) Warn(message, kind, code string) {
	args := []goja.Value{engine.String(message), engine.String(kind)}
	if code != "" {
		args = append(args, engine.String(code))
	}
	rt.CallMethod(rt.Require("process"), "emitWarning", args...)
}
