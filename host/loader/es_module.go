package loader

// The graph of ES modules.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/transform"
)

// A status is how far a module has come. The steps are ECMAScript's.
type status uint8

const (
	unlinked status = iota
	linked
	evaluating
	evaluatingAsync
	evaluated
)

// An esModule is a node of the import graph. It has either code or, for
// CommonJS, JSON and built-ins, a facade.
type esModule struct {
	url    string
	format format
	status status
	isMain bool

	code   *transform.Module
	facade *facade
	// dependencies has a module for each of the code's requests.
	dependencies []*esModule
	// exports indexes the module's own variables, and reexports the code's Reexports.
	exports, reexports map[string]int

	// imports holds what the code imports, by local name.
	imports   *goja.Object
	generator *goja.Object
	getters   []goja.Value
	// links has the variable behind each of the code's imports.
	links []variable
	// awaitingAt is the offset of the last top-level await that it reached.
	awaitingAt int

	namespace *goja.Object
	// required is what require() gives for it.
	required goja.Value
	// compiledWasm is the WebAssembly.Module that its code instantiates, if any.
	compiledWasm goja.Value

	evaluation
}

// A facade shows values from elsewhere as a module's exports.
type facade struct {
	names []string
	// fill sets values, when the module is evaluated.
	fill   func(values []goja.Value)
	values []goja.Value
	// late, when set, supplies on first use a value that fill left nil.
	late func(name string) goja.Value
}

// A variable is one that a module exports. With index -1 it is the namespace.
type variable struct {
	module *esModule
	index  int
}

const namespaceIndex = -1

// A registry holds the ES modules of one runtime.
type registry struct {
	modules map[string]*esModule // by URL
	// resolved has where each import led, by importer and specifier.
	resolved map[[2]string]location
	// asyncCount orders the modules that had to wait.
	asyncCount int
	// entry is the module that the program is waiting for, if any.
	entry *esModule

	warnedOfWasm bool
}

func newRegistry() registry {
	return registry{modules: map[string]*esModule{}, resolved: map[[2]string]location{}}
}

func codeModule(url string, code *transform.Module) *esModule {
	m := &esModule{url: url, format: formatModule, code: code, exports: map[string]int{}, reexports: map[string]int{}}
	for at, export := range code.Exports {
		m.exports[export.Name] = at
	}
	for at, reexport := range code.Reexports {
		m.reexports[reexport.As] = at
	}
	return m
}

func facadeModule(url string, kind format, f *facade) *esModule {
	m := &esModule{url: url, format: kind, facade: f, exports: map[string]int{}}
	f.values = make([]goja.Value, len(f.names))
	for at, name := range f.names {
		if _, repeated := m.exports[name]; !repeated {
			m.exports[name] = at
		}
	}
	return m
}

// read returns a variable's value. It throws in the dead zone.
func (l *Loader) read(v variable) goja.Value {
	f := v.module.facade
	switch {
	case v.index == namespaceIndex:
		return l.namespaceOf(v.module)
	case f == nil:
		return l.engine.Call(v.module.getters[v.index], nil)
	case f.values[v.index] == nil && f.late != nil:
		f.values[v.index] = f.late(f.names[v.index])
	}
	return engine.OrUndefined(f.values[v.index])
}

// isFinal reports whether a variable has the value that it will always have.
func (v variable) isFinal() bool {
	m := v.module
	if v.index == namespaceIndex {
		return true
	}
	if m.status != evaluated || m.failure != nil {
		return false
	}
	if m.code != nil {
		return m.code.Exports[v.index].IsConstant
	}
	return m.format != formatBuiltin // see SyncBuiltinExports
}

// graphOf lists a module and those that it needs, dependencies first, leaving
// out whatever lies behind a module that include refuses.
func graphOf(root *esModule, include func(*esModule) bool) (graph []*esModule) {
	seen := map[*esModule]bool{}
	var visit func(*esModule)
	visit = func(m *esModule) {
		if seen[m] {
			return
		}
		if seen[m] = true; include(m) {
			for _, dependency := range m.dependencies {
				visit(dependency)
			}
			graph = append(graph, m)
		}
	}
	visit(root)
	return graph
}
