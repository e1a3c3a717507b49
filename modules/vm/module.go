// Package vm is the built-in "vm". goja has one set of prototypes, so a context has its
// own global variables, eval and Function, but shares Object, Array and the other classes.
package vm

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/transform"
)

//go:embed *.js
var source embed.FS

// Module is require('vm').
var Module = host.Module{Name: "vm", Source: source, Binding: bind}

// Functions that compile take (code, origin): see compile.
func bind(rt *host.Runtime, binding *goja.Object) {
	// It returns a function that runs the script.
	rt.SetFunc(binding, "compileScript", 2, func(call goja.FunctionCall) goja.Value {
		program := compile(rt, call, transform.Script)
		return rt.Func("", 0, func(goja.FunctionCall) goja.Value { return rt.Loader.Execute(program) })
	})
	// compileFunction(code, origin, parameters)
	rt.SetFunc(binding, "compileFunction", 3, func(call goja.FunctionCall) goja.Value {
		return rt.Loader.Execute(compile(rt, call, func(s transform.Source) (*transform.Program, error) {
			return transform.Function(s, engine.Strings(call.Argument(2).(*goja.Object)))
		}))
	})
	// Each returns { enter, vars, lets, consts }.
	for name, compiler := range map[string]contextCompiler{"compileForContext": transform.ForContext, "compileEval": transform.ForContextEval} {
		rt.SetFunc(binding, name, 2, func(call goja.FunctionCall) goja.Value { return compileForContext(rt, call, compiler) })
	}
	// createScope(read, write, remove)
	rt.SetFunc(binding, "createScope", 3, func(call goja.FunctionCall) goja.Value { return newScope(rt, call) })
	// It returns a function that calls its argument, and then runs the queue.
	rt.SetFunc(binding, "createMicrotaskQueue", 0, func(goja.FunctionCall) goja.Value {
		var queue host.MicrotaskQueue
		return rt.Func("", 1, func(call goja.FunctionCall) (result goja.Value) {
			run := call.Argument(0)
			rt.RunWithQueue(&queue, func() { result = rt.Call(run, nil) })
			return result
		})
	})
	rt.SetFunc(binding, "gc", 0, func(goja.FunctionCall) goja.Value {
		rt.CollectGarbage()
		return nil
	})
	// displayErrors(run, origin)
	rt.SetFunc(binding, "displayErrors", 2, func(call goja.FunctionCall) goja.Value {
		return displayErrors(rt, call.Argument(0), call.Argument(1).(*goja.Object))
	})
	// callInterruptibly(run, timeout, breakOnSigint)
	rt.SetFunc(binding, "callInterruptibly", 3, func(call goja.FunctionCall) goja.Value {
		return callInterruptibly(rt, call.Argument(0), call.Argument(1).ToInteger(), call.Argument(2).ToBoolean())
	})
}

type contextCompiler func(transform.Source) (*transform.Program, transform.Declarations, error)

func compileForContext(rt *host.Runtime, call goja.FunctionCall, compiler contextCompiler) *goja.Object {
	var declared transform.Declarations
	program := compile(rt, call, func(s transform.Source) (program *transform.Program, err error) {
		program, declared, err = compiler(s)
		return program, err
	})
	compiled := rt.VM.NewObject()
	engine.Set(compiled, "enter", rt.Loader.Execute(program))
	engine.Set(compiled, "vars", rt.StringArray(declared.Vars))
	engine.Set(compiled, "lets", rt.StringArray(declared.Lets))
	engine.Set(compiled, "consts", rt.StringArray(declared.Consts))
	return compiled
}
