package loader

// Imports of .wasm files, as an ES module that makes the instance and hands on its exports.

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/transform"
)

func (l *Loader) wasmModule(href, bytes string) *esModule {
	e := l.engine
	if !l.es.warnedOfWasm {
		l.es.warnedOfWasm = true
		l.host.Warn("Importing WebAssembly module instances is an experimental feature and might change at any time", "ExperimentalWarning", "")
	}
	api := objectAt(e.VM.GlobalObject(), "WebAssembly")
	class := api.Get("Module")
	compiled := e.Construct(class, e.VM.ToValue(e.VM.NewArrayBuffer([]byte(bytes))))
	list := func(which string) []goja.Value {
		return engine.Elements(e.CallMethod(class.ToObject(e.VM), which, compiled).ToObject(e.VM))
	}
	literal := func(entry goja.Value, key, label string) string {
		name := textAt(entry, key)
		if strings.HasPrefix(name, "wasm-js:") || key == "name" && strings.HasPrefix(name, "wasm:") {
			panic(e.Construct(api.Get("LinkError"), engine.String(fmt.Sprintf("Invalid Wasm %s %q in %s", label, name, href))))
		}
		return e.CallMethod(objectAt(e.VM.GlobalObject(), "JSON"), "stringify", engine.String(name)).String()
	}

	var source strings.Builder
	source.WriteString("const imports = Object.create(null);\n")
	for at, entry := range list("imports") {
		fmt.Fprintf(&source, "import { %[2]s as import%[1]d } from %[3]s; (imports[%[3]s] ??= Object.create(null))[%[2]s] = import%[1]d;\n",
			at, literal(entry, "name", "import name"), literal(entry, "module", "import"))
	}
	source.WriteString("const { exports } = new WebAssembly.Instance(import.meta.compiled, imports);\n")
	for at, entry := range list("exports") {
		unwrap := ""
		if textAt(entry, "kind") == "global" {
			unwrap = ".value"
		}
		fmt.Fprintf(&source, "const export%[1]d = exports[%[2]s]%[3]s; export { export%[1]d as %[2]s };\n", at, literal(entry, "name", "export name"), unwrap)
	}
	code, err := transform.CompileModule(transform.Source{Name: href, Text: source.String()})
	l.checkCompiled(err)
	m := codeModule(href, code)
	m.compiledWasm = compiled
	return m
}
