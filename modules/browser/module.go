// Package browser runs scripts under the HTML event loop, with no DOM: one task,
// then every microtask, then a rendering step if a frame is due.
//
// It rides on the same loop as Node's rules do. Poll and timers only put tasks
// in its queue, and it takes one turn in each check phase.
package browser

import (
	"embed"
	"path/filepath"
	"slices"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/resolve"
)

//go:embed *.js
var source embed.FS

// nodeOnly are the globals that a browser lacks. BroadcastChannel is here
// because it holds the loop for ever.
var nodeOnly = [...]string{"process", "Buffer", "setImmediate", "clearImmediate", "BroadcastChannel"}

func globals() []host.Global {
	return []host.Global{
		{Name: "setTimeout"}, {Name: "setInterval"}, {Name: "clearTimeout"}, {Name: "clearInterval"},
		{Name: "requestAnimationFrame"}, {Name: "cancelAnimationFrame"},
		{Name: "requestIdleCallback"}, {Name: "cancelIdleCallback"},
		{Name: "scheduler", File: "scheduler.js"},
		{Name: "TaskController", File: "scheduler.js"},
		{Name: "TaskSignal", File: "scheduler.js"},
		{Name: "MessageChannel", File: "ports.js"},
		{Name: "MessagePort", File: "ports.js"},
		{Name: "Worker", File: "worker.js"},
		{Name: "PerformanceObserver", File: "long_tasks.js"},
	}
}

// Configure turns the options of a Node runtime into a browser's. Node's
// built-ins stay, out of scripts' sight, because the web's APIs are made of them.
func Configure(options *host.Options) {
	shared := &page{threads: map[int]*loop{}}
	own := &host.Module{
		Name: "browser", Private: true, Source: source, Binding: bind, Globals: globals(),
		Start: func(rt *host.Runtime) { loops.Of(rt).start(rt, shared) },
	}
	isReplaced := func(global host.Global) bool {
		return slices.Contains(nodeOnly[:], global.Name) ||
			slices.ContainsFunc(own.Globals, func(other host.Global) bool { return other.Name == global.Name })
	}
	modules := []*host.Module{own}
	for _, original := range options.Modules {
		module := *original
		module.Globals = slices.DeleteFunc(slices.Clone(module.Globals), isReplaced)
		if module.Name == "process" {
			module.Start = nil // which defines `global`
		}
		modules = append(modules, &module)
	}
	options.Modules = modules
	options.Loader.OnlyModules, options.Loader.Prelude = true, "browser/global_scope.js"
	if options.Trace != nil {
		options.Trace.Browser = true
	}
}

var loops host.State[loop]

func bind(rt *host.Runtime, binding *goja.Object) {
	l := loops.Of(rt)
	l.bindTimers(binding)
	l.bindFrames(binding)
	l.bindIdle(binding)
	l.bindPostedTasks(binding)
	l.bindPage(binding)
	rt.SetFunc(binding, "fail", 0, func(goja.FunctionCall) goja.Value {
		rt.Process.ExitCode = engine.Int(1)
		return nil
	})
	rt.SetFunc(binding, "reportError", 1, func(call goja.FunctionCall) goja.Value {
		rt.Uncaught(call.Argument(0), false)
		return nil
	})
	// An event that a script dispatches leaves the script on the stack, so microtasks must wait.
	rt.SetFunc(binding, "checkpointBetweenListeners", 0, func(goja.FunctionCall) goja.Value {
		if l.inCallback && rt.Caller().IsZero() {
			l.inCallback = false
			l.checkpoint()
			l.inCallback = true
		}
		return nil
	})
	engine.Set(binding, "isWorker", engine.Bool(rt.Options.ThreadID != 0))
	// baseURL is what a worker's address is relative to.
	base, _ := filepath.Abs("script")
	if len(rt.Options.Args) > 0 && filepath.IsAbs(rt.Options.Args[0]) {
		base = rt.Options.Args[0]
	}
	engine.Set(binding, "baseURL", engine.String(resolve.FileURL(base)))
}
