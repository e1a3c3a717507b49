// Package util is Node's util module, and the comparisons that assert shares with it.
package util

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/dotenv"
	"minijs/host/engine"
	"minijs/modules/util/internal/text"
)

//go:embed *.js
var source embed.FS

// Module is require('util').
var Module = host.Module{
	Name: "util", Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "util/types", File: "types.js"}, {Specifier: "sys", File: "sys.js"}},
}

func bind(rt *host.Runtime, binding *goja.Object) {
	rt.SetLazy(binding, "types", true, func() goja.Value { return newTypes(rt) })
	bindComparisons(rt, binding)
	bindSystemErrors(rt, binding)
	rt.SetFunc(binding, "getCallSites", 0, func(call goja.FunctionCall) goja.Value { return callSites(rt, call) })
	rt.SetFunc(binding, "stripVTControlCharacters", 1, func(call goja.FunctionCall) goja.Value {
		styled := rt.Errors.CheckString(call.Argument(0), "str")
		if plain := text.StripEscapes(styled); plain != styled {
			return engine.String(plain)
		}
		return call.Argument(0)
	})
	rt.SetFunc(binding, "toUSVString", 1, func(call goja.FunctionCall) goja.Value {
		if _, isSymbol := call.Argument(0).(*goja.Symbol); isSymbol {
			panic(rt.NewError(engine.TypeError, "Cannot convert a Symbol value to a string"))
		}
		return engine.String(call.Argument(0).String())
	})
	rt.SetFunc(binding, "parseEnv", 1, func(call goja.FunctionCall) goja.Value {
		variables := rt.VM.NewObject()
		for _, v := range dotenv.Parse(rt.Errors.CheckString(call.Argument(0), "content")) {
			engine.Set(variables, v.Name, engine.String(v.Value))
		}
		return variables
	})
}

// callSites is util.getCallSites([frameCount][, options]).
func callSites(rt *host.Runtime, call goja.FunctionCall) goja.Value {
	const maxFrames = 200
	count, options := call.Argument(0), call.Argument(1)
	if _, isObject := count.(*goja.Object); isObject && goja.IsUndefined(options) {
		count, options = goja.Undefined(), count
	}
	if goja.IsUndefined(count) {
		count = engine.Int(10)
	}
	if !goja.IsUndefined(options) {
		if sourceMap := engine.Get(rt.Errors.CheckObject(options, "options"), "sourceMap"); !goja.IsUndefined(sourceMap) {
			rt.Errors.CheckBoolean(sourceMap, "options.sourceMap")
		}
	}
	var sites []goja.Value
	for _, frame := range rt.CallStack(int(rt.Errors.CheckInteger(count, "frameCount", 1, maxFrames))) {
		site := rt.VM.CreateObject(nil)
		engine.Set(site, "functionName", engine.String(frame.Function))
		engine.Set(site, "scriptName", engine.String(frame.File))
		engine.Set(site, "lineNumber", engine.Int(frame.Line))
		engine.Set(site, "columnNumber", engine.Int(frame.Column))
		engine.Set(site, "column", engine.Int(frame.Column))
		sites = append(sites, site)
	}
	return rt.Array(sites...)
}
