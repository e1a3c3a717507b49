// Package module is the built-in "module": the loader's Module class, with the
// functions that scripts use to load modules by hand.
package module

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('module').
var Module = host.Module{Name: "module", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	class := rt.Loader.Module()
	engine.Set(binding, "Module", class)
	engine.Set(class, "Module", class)
	engine.Set(class, "builtinModules", rt.StringArray(rt.BuiltinNames()))
	rt.SetFunc(class, "isBuiltin", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(goja.IsString(call.Argument(0)) && rt.Loader.IsBuiltin(call.Argument(0).String()))
	})
}
