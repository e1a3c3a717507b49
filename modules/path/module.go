// Package path is Node's path module, in its POSIX and Windows styles.
package path

import (
	"embed"
	"strconv"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('path').
var Module = host.Module{
	Name: "path", Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "path/posix", File: "index.js"}, {Specifier: "path/win32", File: "win32.js"}},
}

func bind(rt *host.Runtime, posixModule *goja.Object) {
	cwd := func() string { return rt.CallMethod(rt.Require("process"), "cwd").String() }
	bindStyle(rt, posixModule, posix{cwd})
	rt.SetLazy(posixModule, "win32", true, func() goja.Value {
		windowsModule := rt.VM.NewObject()
		bindStyle(rt, windowsModule, windows{cwd})
		engine.Set(windowsModule, "win32", windowsModule)
		engine.Set(windowsModule, "posix", posixModule)
		return windowsModule
	})
	engine.Set(posixModule, "posix", posixModule)
}

func bindStyle(rt *host.Runtime, module *goja.Object, s style) {
	text := func(call goja.FunctionCall, at int, name string) string {
		rt.Errors.CheckString(call.Argument(at), name)
		return engine.WTF8(call.Argument(at))
	}
	define := func(name string, length int, compute func(goja.FunctionCall) string) {
		rt.SetFunc(module, name, length, func(call goja.FunctionCall) goja.Value { return engine.FromWTF8(compute(call)) })
	}
	define("resolve", 0, func(call goja.FunctionCall) string {
		return s.resolve(func(yield func(string) bool) {
			for at := len(call.Arguments) - 1; at >= 0; at-- {
				if !goja.IsString(call.Arguments[at]) {
					text(call, at, "paths["+strconv.Itoa(at)+"]")
				}
				if !yield(engine.WTF8(call.Arguments[at])) {
					return
				}
			}
		})
	})
	define("normalize", 1, func(call goja.FunctionCall) string { return s.normalize(text(call, 0, "path")) })
	rt.SetFunc(module, "isAbsolute", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(s.isAbsolute(text(call, 0, "path")))
	})
	define("join", 0, func(call goja.FunctionCall) string {
		parts := make([]string, 0, len(call.Arguments))
		for at := range call.Arguments {
			if part := text(call, at, "path"); part != "" {
				parts = append(parts, part)
			}
		}
		return s.join(parts)
	})
	define("relative", 2, func(call goja.FunctionCall) string {
		return s.relative(text(call, 0, "from"), text(call, 1, "to"))
	})
	rt.SetFunc(module, "toNamespacedPath", 1, func(call goja.FunctionCall) goja.Value {
		if !goja.IsString(call.Argument(0)) {
			return call.Argument(0)
		}
		return engine.FromWTF8(s.namespaced(engine.WTF8(call.Argument(0))))
	})
	define("dirname", 1, func(call goja.FunctionCall) string { return dirname(s, text(call, 0, "path")) })
	define("basename", 2, func(call goja.FunctionCall) string {
		suffix := ""
		if !goja.IsUndefined(call.Argument(1)) {
			suffix = text(call, 1, "suffix")
		}
		return basename(s, text(call, 0, "path"), suffix)
	})
	define("extname", 1, func(call goja.FunctionCall) string { return extension(basename(s, text(call, 0, "path"), "")) })
	define("format", 1, func(call goja.FunctionCall) string { return format(s, partsOf(rt, call.Argument(0))) })
	rt.SetFunc(module, "parse", 1, func(call goja.FunctionCall) goja.Value {
		parsed, object := parse(s, text(call, 0, "path")), rt.VM.NewObject()
		for _, field := range parsed.fields() {
			engine.Set(object, field.name, engine.FromWTF8(*field.value))
		}
		return object
	})
	rt.SetFunc(module, "matchesGlob", 2, func(call goja.FunctionCall) goja.Value {
		path, pattern := text(call, 0, "path"), text(call, 1, "pattern")
		return rt.CallMethod(rt.Require("internal/glob.js"), "matchesGlob", engine.FromWTF8(s.withSlashes(path)), engine.FromWTF8(pattern))
	})
	engine.Set(module, "sep", engine.String(s.separators()[:1]))
	engine.Set(module, "delimiter", engine.String(s.delimiter()))
	engine.Set(module, "_makeLong", module.Get("toNamespacedPath"))
}

func partsOf(rt *host.Runtime, value goja.Value) (p parts) {
	object := rt.Errors.CheckObject(value, "pathObject")
	for _, field := range p.fields() {
		if given := engine.Get(object, field.name); given.ToBoolean() {
			*field.value = engine.WTF8(given)
		}
	}
	return p
}
