// Package webassembly is the WebAssembly global, on wazero's interpreter. Packages
// such as undici and webpack carry their parsers and hashes in that form.
package webassembly

import (
	"bytes"
	"context"
	"embed"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module provides only the global.
var Module = host.Module{
	Name: "webassembly", Private: true, Source: source, Binding: bind,
	Globals: []host.Global{{Name: "WebAssembly", File: "index.js"}},
}

// A compiled is a valid module. wazero links by name within a runtime, so each
// instance has a runtime of its own, and they share the compiled code.
type compiled struct {
	outline
	binary []byte
	config wazero.RuntimeConfig
}

func bind(rt *host.Runtime, binding *goja.Object) {
	modules := engine.NewClass[compiled](rt.Engine)
	// compile(bytes) returns a handle with `imports`, `exports` and `customSections`.
	rt.SetFunc(binding, "compile", 1, func(call goja.FunctionCall) goja.Value {
		binary, ok := engine.Bytes(call.Argument(0))
		if !ok {
			panic(rt.NewError(engine.TypeError, "WebAssembly: Argument 0 must be a buffer source"))
		}
		handle, c := modules.New()
		c.binary = bytes.Clone(binary)
		var err error
		if c.outline, err = outlineOf(c.binary); err != nil {
			panic(newError(rt, "CompileError", err.Error()))
		}
		c.config = wazero.NewRuntimeConfigInterpreter().WithCompilationCache(wazero.NewCompilationCache())
		c.load(rt)
		describe(rt, handle, c.outline)
		return handle
	})
	memories, globals := memoryClass(rt), globalClass(rt)
	// instantiate(functions) takes one for each import. It returns a function or a handle for each export.
	modules.Method("instantiate", 1, func(c *compiled, call goja.FunctionCall) goja.Value {
		i := &instance{rt: rt, memories: memories, globals: globals}
		i.start(c, engine.Elements(call.Argument(0).(*goja.Object)))
		return i.exports(c.outline)
	})
}

func (c *compiled) load(rt *host.Runtime) (wazero.Runtime, wazero.CompiledModule) {
	runtime := wazero.NewRuntimeWithConfig(context.Background(), c.config)
	code, err := runtime.CompileModule(context.Background(), c.binary)
	if err != nil {
		panic(newError(rt, "CompileError", err.Error()))
	}
	return runtime, code
}

func describe(rt *host.Runtime, handle *goja.Object, found outline) {
	var imports, exports, sections []goja.Value
	for _, e := range found.imports {
		imports = append(imports, rt.StringArray([]string{e.module, e.name, kindName(e.kind)}))
	}
	for _, e := range found.exports {
		exports = append(exports, rt.StringArray([]string{e.name, kindName(e.kind)}))
	}
	for _, section := range found.custom {
		sections = append(sections, rt.Array(engine.String(section.name), rt.Uint8Array(section.data, nil)))
	}
	engine.Set(handle, "imports", rt.Array(imports...))
	engine.Set(handle, "exports", rt.Array(exports...))
	engine.Set(handle, "customSections", rt.Array(sections...))
}

func kindName(kind api.ExternType) string {
	if kind == api.ExternTypeFunc {
		return "function"
	}
	return api.ExternTypeName(kind)
}

func newError(rt *host.Runtime, class, message string) *goja.Object {
	return rt.Construct(rt.Require("webassembly/errors.js").Get(class), engine.String(message))
}
