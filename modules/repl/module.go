// Package repl reads, evaluates and prints, for `minijs` with no script.
package repl

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/loader"
)

//go:embed *.js
var source embed.FS

// Module is require('repl').
var Module = host.Module{Name: "repl", Source: source, Binding: bind}

// Start runs the command line's REPL on stdin and stdout.
func Start(rt *host.Runtime) {
	rt.Loader.Preload()
	rt.Require("repl/terminal.js")
}

func bind(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "exposeCommonJS", 0, func(goja.FunctionCall) goja.Value {
		rt.Loader.ExposeCommonJS("<repl>")
		return nil
	})
	rt.SetFunc(binding, "isIncomplete", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(loader.IsIncomplete(call.Argument(0).String()))
	})
	// evaluate(name, text) returns [value], or a promise of that if text awaits.
	rt.SetFunc(binding, "evaluate", 2, func(call goja.FunctionCall) goja.Value {
		value, awaited := rt.Loader.EvalScript(call.Argument(0).String(), call.Argument(1).String())
		if awaited {
			return value
		}
		return rt.Array(value)
	})
}
