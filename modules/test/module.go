// Package test is node:test, and the runner behind --test.
package test

import (
	"embed"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/resolve"
)

//go:embed *.js mock reporters runner
var source embed.FS

// Module is require('node:test'). Without the prefix, the name is left to npm.
var Module = host.Module{
	Name: "test", Source: source, Binding: bind, Private: true,
	Subpaths: []host.Subpath{
		{Specifier: "node:test", File: "index.js"},
		{Specifier: "node:test/reporters", File: "reporters/index.js"},
	},
}

// Start runs the test files that the command line names.
func Start(rt *host.Runtime) {
	rt.CallMethod(rt.Require("test/runner/command.js"), "main",
		rt.StringArray(rt.Options.Args), rt.StringArray(rt.Options.Loader.Import))
}

// ownFrames is more than ever lie between a script and the binding.
const ownFrames = 8

func bind(rt *host.Runtime, binding *goja.Object) {
	// callerLocation() is { line, column, file } of the script that called node:test.
	rt.SetFunc(binding, "callerLocation", 0, func(goja.FunctionCall) goja.Value {
		location := rt.VM.NewObject()
		for _, frame := range rt.CallStack(ownFrames) {
			if frame.Line > 0 && !strings.HasPrefix(frame.File, "node:") {
				engine.Set(location, "line", engine.Int(frame.Line))
				engine.Set(location, "column", engine.Int(frame.Column))
				engine.Set(location, "file", engine.String(resolve.Display(frame.File)))
				break
			}
		}
		return location
	})
	// resolveFrom(path, specifier) is import.meta.resolve(specifier) in a file of that path.
	rt.SetFunc(binding, "resolveFrom", 2, func(call goja.FunctionCall) goja.Value {
		return engine.String(rt.Loader.Resolve(call.Argument(0).String(), call.Argument(1).String()))
	})
	// importFrom(path, specifier) is import(specifier) in a file of that path.
	rt.SetFunc(binding, "importFrom", 2, func(call goja.FunctionCall) goja.Value {
		return rt.Loader.Import(call.Argument(0).String(), call.Argument(1).String())
	})
}
