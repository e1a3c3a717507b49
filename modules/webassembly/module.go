// Package webassembly is the WebAssembly global, on wazero. Packages such as undici,
// webpack and Rollup carry their parsers and hashes in that form.
package webassembly

import (
	"bytes"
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

// A realm is what all the WebAssembly of one Runtime shares.
type realm struct {
	rt    *host.Runtime
	items *engine.Class[item]
	// functions finds what is behind an exported function. It is a WeakMap to handles.
	functions       *goja.Object
	functionHandles *engine.Class[function]
	externs         externs
	// looseCode is the code of what scripts construct, and looseTables holds their tables of functions.
	looseCode   wazero.CompilationCache
	looseTables *store
	// thrown is an import's panic on its way through wazero, which keeps only its text.
	thrown any
}

// A compiled is a valid module.
type compiled struct {
	outline
	// binary is the module as wazero gets it. See outline.normalized.
	binary []byte
	code   wazero.CompilationCache
}

func bind(rt *host.Runtime, binding *goja.Object) {
	r := &realm{
		rt: rt, items: engine.NewClass[item](rt.Engine), functionHandles: engine.NewClass[function](rt.Engine),
		functions: rt.Construct(rt.VM.Get("WeakMap")), looseCode: wazero.NewCompilationCache(),
	}
	rt.VM.Get("ArrayBuffer") // whose first use makes transfer() honour engine.Pin
	modules := engine.NewClass[compiled](rt.Engine)
	// compile(bytes) returns a handle with `bytes`, `imports`, `exports` and `customSections`.
	rt.SetFunc(binding, "compile", 1, func(call goja.FunctionCall) goja.Value {
		binary, ok := engine.Bytes(call.Argument(0))
		if !ok {
			panic(rt.NewError(engine.TypeError, "WebAssembly: Argument 0 must be a buffer source"))
		}
		binary = bytes.Clone(binary)
		found, err := outlineOf(binary)
		if err != nil {
			panic(r.newError("CompileError", err.Error()))
		}
		handle, c := modules.New()
		*c = compiled{found, found.normalized(), wazero.NewCompilationCache()}
		// The interpreter validates soonest. Machine code waits for an instance.
		r.newStore(false, c.code).compile(c.binary)
		r.describe(handle, found)
		engine.Set(handle, "bytes", r.rt.Uint8Array(binary, nil))
		return handle
	})
	// instantiate(values) takes one for each import. It returns a function or a handle for each export.
	modules.Method("instantiate", 1, func(c *compiled, call goja.FunctionCall) goja.Value {
		values := engine.Elements(call.Argument(0).(*goja.Object))
		return r.storeFor(c, values).instantiate(c, values).exports()
	})
	r.bindMemory(binding)
	r.bindTable(binding)
	r.bindGlobal(binding)
}

func (r *realm) describe(handle *goja.Object, found outline) {
	var imports, exports, sections []goja.Value
	for _, e := range found.imports {
		imports = append(imports, r.rt.StringArray([]string{e.module, e.name, kindName(e.kind)}))
	}
	for _, e := range found.exports {
		exports = append(exports, r.rt.StringArray([]string{e.name, kindName(e.kind)}))
	}
	for _, section := range found.custom {
		sections = append(sections, r.rt.Array(engine.String(section.name), r.rt.Uint8Array(section.data, nil)))
	}
	engine.Set(handle, "imports", r.rt.Array(imports...))
	engine.Set(handle, "exports", r.rt.Array(exports...))
	engine.Set(handle, "customSections", r.rt.Array(sections...))
}

func kindName(kind api.ExternType) string {
	if kind == api.ExternTypeFunc {
		return "function"
	}
	return api.ExternTypeName(kind)
}

func (r *realm) newError(class, message string) *goja.Object {
	return r.rt.Construct(r.rt.Require("webassembly/errors.js").Get(class), engine.String(message))
}
