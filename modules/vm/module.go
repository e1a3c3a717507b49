// Package vm is the built-in "vm". goja has one realm, so a context has its own
// global variables but shares Object, Array and the other built-ins.
package vm

import (
	"embed"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/transform"
)

//go:embed *.js
var source embed.FS

// Module is require('vm').
var Module = host.Module{Name: "vm", Source: source, Binding: bind}

// maxOffset bounds lineOffset and columnOffset, which are applied as padding.
const maxOffset = 1 << 20

// sourceOf reads the arguments (code, { filename, lineOffset, columnOffset }).
func sourceOf(call goja.FunctionCall) transform.Source {
	origin := call.Argument(1).(*goja.Object)
	padding := func(character, option string) string {
		return strings.Repeat(character, int(min(max(origin.Get(option).ToInteger(), 0), maxOffset)))
	}
	text := call.Argument(0).String()
	if strings.HasPrefix(text, "#!") {
		text = "//" + text[len("#!"):]
	}
	return transform.Source{
		Name: origin.Get("filename").String(),
		Text: padding("\n", "lineOffset") + padding(" ", "columnOffset") + text,
	}
}

func bind(rt *host.Runtime, binding *goja.Object) {
	loader := rt.Loader
	engine.Set(binding, "supportName", engine.String(transform.SupportName))
	// compileScript(code, origin) returns a function that runs it.
	rt.SetFunc(binding, "compileScript", 2, func(call goja.FunctionCall) goja.Value {
		program := loader.Compile(sourceOf(call), transform.Script)
		return rt.Func("", 0, func(goja.FunctionCall) goja.Value { return loader.Execute(program) })
	})
	// compileFunction(code, origin, parameters)
	rt.SetFunc(binding, "compileFunction", 3, func(call goja.FunctionCall) goja.Value {
		parameters := engine.Strings(call.Argument(2).(*goja.Object))
		return loader.Execute(loader.Compile(sourceOf(call), func(s transform.Source) (*transform.Program, error) {
			return transform.Function(s, parameters)
		}))
	})
	// compileForContext(code, origin) returns { enter, vars, lets, consts }.
	rt.SetFunc(binding, "compileForContext", 2, func(call goja.FunctionCall) goja.Value {
		compiled := rt.VM.NewObject()
		program := loader.Compile(sourceOf(call), func(s transform.Source) (*transform.Program, error) {
			program, declared, err := transform.ForContext(s)
			engine.Set(compiled, "vars", rt.StringArray(declared.Vars))
			engine.Set(compiled, "lets", rt.StringArray(declared.Lets))
			engine.Set(compiled, "consts", rt.StringArray(declared.Consts))
			return program, err
		})
		engine.Set(compiled, "enter", loader.Execute(program))
		return compiled
	})
	rt.SetFunc(binding, "callInterruptibly", 3, func(call goja.FunctionCall) goja.Value {
		return callInterruptibly(rt, call.Argument(0), call.Argument(1).ToInteger(), call.Argument(2).ToBoolean())
	})
}
