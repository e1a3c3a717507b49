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
var Module = host.Module{Name: "module", Source: source, Binding: bind, Start: start}

func start(rt *host.Runtime) {
	for _, specifier := range rt.Options.Flags["loader"] {
		rt.CallMethod(rt.Require("module/register.js"), "registerFromFlag", engine.String(specifier))
	}
	if rt.Options.Loader.SourceMaps {
		rt.CallMethod(rt.Require("module/mapped_stacks.js"), "setSourceMapsEnabled", engine.Bool(true))
	}
}

func bind(rt *host.Runtime, binding *goja.Object) {
	class := rt.Loader.Module()
	engine.Set(binding, "Module", class)
	engine.Set(class, "Module", class)
	engine.Set(class, "builtinModules", rt.StringArray(rt.BuiltinNames()))
	rt.SetFunc(class, "isBuiltin", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(goja.IsString(call.Argument(0)) && rt.Loader.IsBuiltin(call.Argument(0).String()))
	})
	rt.SetFunc(class, "syncBuiltinESMExports", 0, func(goja.FunctionCall) goja.Value {
		rt.Loader.SyncBuiltinExports()
		return nil
	})
	rt.SetFunc(binding, "setHooks", 1, func(call goja.FunctionCall) goja.Value {
		hooks, _ := call.Argument(0).(*goja.Object)
		rt.Loader.SetHooks(hooks)
		return nil
	})
	rt.SetFunc(binding, "importFrom", 2, func(call goja.FunctionCall) goja.Value {
		return rt.Loader.Import(call.Argument(0).String(), call.Argument(1).String())
	})
	rt.SetFunc(binding, "createRequire", 1, func(call goja.FunctionCall) goja.Value {
		return rt.Loader.CreateRequire(call.Argument(0).String())
	})
	rt.SetFunc(binding, "sourceOf", 1, func(call goja.FunctionCall) goja.Value {
		if text, loaded := rt.Loader.Source(call.Argument(0).String()); loaded {
			return engine.String(text)
		}
		return nil
	})
	rt.SetFunc(binding, "stripTypes", 2, func(call goja.FunctionCall) goja.Value {
		return engine.String(rt.Loader.StripTypes(call.Argument(1).String(), call.Argument(0).String()))
	})
	rt.SetFunc(binding, "findPackageJSON", 2, func(call goja.FunctionCall) goja.Value {
		if file := rt.Loader.FindPackageJSON(call.Argument(0).String(), call.Argument(1).String()); file != "" {
			return engine.String(file)
		}
		return nil
	})
}
