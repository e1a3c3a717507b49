package host

// How a built-in describes itself.

import (
	"io/fs"

	"github.com/dop251/goja"
	"github.com/dop251/goja_nodejs/require"

	"minijs/host/engine"
)

// A Module is a built-in. It costs nothing until a script uses it.
//
// Each of its JavaScript files runs as a strict function of (exports, require,
// module, binding). There, require takes a built-in's specifier, or a relative
// path as the files lie on disk: './state.js', '../stream/utils.js'.
type Module struct {
	// Name is the module's folder, and the specifier of its index.js.
	Name string
	// Source holds the JavaScript. Without it, the binding is the module.
	Source fs.FS
	// Binding fills in the object that the module's files know as `binding`.
	Binding func(rt *Runtime, binding *goja.Object)
	// Private hides Name from scripts. Its Subpaths stay visible.
	Private bool
	// Subpaths are further specifiers that the module's files serve.
	Subpaths []Subpath
	Globals  []Global
	// Start, when set, runs before the entry. Keep it for what cannot be lazy.
	Start func(rt *Runtime)
}

// A Subpath maps a specifier such as "fs/promises" to a file of its module.
// A specifier that starts with "node:" works only with that prefix.
type Subpath struct{ Specifier, File string }

// A Global is a property of globalThis that a module provides on first use.
type Global struct {
	Name string
	// File exports the value under Name. When empty, the binding does.
	File       string
	Enumerable bool
}

// NativeModule adapts a module written for goja_nodejs.
func NativeModule(name string, load require.ModuleLoader) *Module {
	return &Module{Name: name, Binding: func(rt *Runtime, binding *goja.Object) {
		// Such modules may load others through goja_nodejs's own require, which
		// installs itself as a global that scripts must not see.
		global := rt.VM.GlobalObject()
		module := rt.VM.NewObject()
		engine.Set(module, "exports", binding)
		if global.Get("require") == nil {
			new(require.Registry).Enable(rt.VM)
			defer func() { _ = global.Delete("require") }()
		}
		load(rt.VM, module)
		rt.builtins.bindings[name] = engine.Get(module, "exports").ToObject(rt.VM)
	}}
}
