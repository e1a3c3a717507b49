package loader

// Joins imports to exports.

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/shortcuts"
	"minijs/host/transform"
)

// link fetches a module's graph and joins each import to the variable it names.
// It runs none of the modules, and changes none unless all names are found.
func (l *Loader) link(root *esModule) {
	graph := l.fetchDependencies(root)
	for _, m := range graph {
		if m.code == nil {
			continue
		}
		for _, reexport := range m.code.Reexports {
			l.findImport(m, reexport)
		}
		m.links = m.links[:0]
		for _, imported := range m.code.Imports {
			m.links = append(m.links, l.findImport(m, imported))
		}
	}
	for _, m := range graph {
		l.declare(m)
	}
	for _, m := range graph {
		l.bindImports(m)
		m.status = linked
	}
}

// A search is the state of ResolveExport in the specification.
type search struct {
	seen      map[searchStep]bool
	ambiguous bool
}

type searchStep struct {
	module *esModule
	name   string
}

// findExport follows re-exports to the variable that m exports under name.
func findExport(m *esModule, name string) (v variable, found, ambiguous bool) {
	if at, ok := m.exports[name]; ok {
		return variable{m, at}, true, false
	}
	s := search{seen: map[searchStep]bool{}}
	v, found = s.find(m, name)
	return v, found && !s.ambiguous, s.ambiguous
}

func (s *search) find(m *esModule, name string) (result variable, found bool) {
	if at, ok := m.exports[name]; ok {
		return variable{m, at}, true
	}
	if m.code == nil || s.seen[searchStep{m, name}] {
		return variable{}, false
	}
	s.seen[searchStep{m, name}] = true
	if at, ok := m.reexports[name]; ok {
		reexport := m.code.Reexports[at]
		if reexport.IsNamespace {
			return variable{m.dependencies[reexport.Request], namespaceIndex}, true
		}
		return s.find(m.dependencies[reexport.Request], reexport.Name)
	}
	if name == "default" {
		return variable{}, false
	}
	for _, request := range m.code.StarExports {
		if v, ok := s.find(m.dependencies[request], name); ok {
			s.ambiguous = s.ambiguous || found && !v.sameAs(result)
			result, found = v, true
		}
	}
	return result, found
}

// sameAs allows for one variable being exported under two names.
func (v variable) sameAs(other variable) bool {
	code := v.module.code
	return v == other || v.module == other.module && code != nil && min(v.index, other.index) >= 0 &&
		code.Exports[v.index].Local == code.Exports[other.index].Local
}

// exportNames lists, in any order, the names that a module may export.
func exportNames(root *esModule) []string {
	names, seen := map[string]int{}, map[*esModule]bool{}
	var visit func(*esModule)
	visit = func(m *esModule) {
		seen[m] = true
		maps.Copy(names, m.exports)
		maps.Copy(names, m.reexports)
		if m.code != nil {
			for _, request := range m.code.StarExports {
				if !seen[m.dependencies[request]] {
					visit(m.dependencies[request])
				}
			}
		}
	}
	visit(root)
	return slices.Collect(maps.Keys(names))
}

func (l *Loader) findImport(m *esModule, imported transform.Import) variable {
	from, specifier := m.dependencies[imported.Request], m.code.Requests[imported.Request].Specifier
	if imported.IsNamespace {
		return variable{from, namespaceIndex}
	}
	v, found, ambiguous := findExport(from, imported.Name)
	if found {
		return v
	}
	message := "The requested module '" + specifier + "' does not provide an export named '" + imported.Name + "'"
	if ambiguous {
		message = "The requested module '" + specifier + "' contains conflicting star exports for name '" + imported.Name + "'"
	} else if from.format == formatCommonJS {
		message = "Named export '" + imported.Name + "' not found. The requested module '" + specifier +
			"' is a CommonJS module, which may not support all module.exports as named exports.\n" +
			"CommonJS modules can always be imported via the default export, for example using:\n\n" +
			"import pkg from '" + specifier + "';\n" + destructuring(m.code.Source.Text, imported.Offset)
	}
	panic(l.syntaxError(m.code.Source.ErrorAt(imported.Offset, message)))
}

// destructuring rewrites the braces around an offset, if they are on one line, to read from `pkg`.
func destructuring(text string, offset int) string {
	start, end := strings.LastIndexAny(text[:offset], "{\n"), offset+strings.IndexAny(text[offset:], "}\n")
	if start < 0 || text[start] != '{' || end < offset || text[end] != '}' {
		return ""
	}
	return "const " + strings.ReplaceAll(text[start:end+1], " as ", ": ") + " = pkg;\n"
}

// declare takes the first step of a module's generator, which hoists its functions.
func (l *Loader) declare(m *esModule) {
	if m.code == nil {
		return
	}
	e := l.engine
	context := e.VM.CreateObject(nil)
	e.SetLazy(context, "meta", false, func() goja.Value { return l.importMeta(m) })
	e.SetFunc(context, "awaiting", 2, func(call goja.FunctionCall) goja.Value {
		m.awaitingAt = int(call.Argument(1).ToInteger())
		return call.Argument(0)
	})
	m.imports = e.VM.CreateObject(nil)
	m.generator = e.Call(e.Call(l.Execute(m.code.Program), nil, m.imports, context), nil).(*goja.Object)
	m.getters = engine.Elements(objectAt(e.Resume(m.generator, nil, false), "value"))
}

func (l *Loader) bindImports(m *esModule) {
	if len(m.links) == 0 {
		return
	}
	e := l.engine
	refuse := e.Func("", 1, func(goja.FunctionCall) goja.Value {
		panic(e.NewError(engine.TypeError, "Assignment to constant variable."))
	})
	for at, v := range m.links {
		var getter goja.Value
		if v.module.code != nil && v.index != namespaceIndex {
			getter = v.module.getters[v.index]
		} else {
			getter = e.Func("", 0, func(goja.FunctionCall) goja.Value { return l.read(v) })
		}
		engine.Check(m.imports.DefineAccessorProperty(m.code.Imports[at].As, getter, refuse, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
}

// inlineFinalImports swaps the getters that cannot change any more for their
// values, which are much quicker to read.
func (l *Loader) inlineFinalImports(m *esModule) {
	for at, v := range m.links {
		if imported := m.code.Imports[at]; shortcuts.On() && v.isFinal() && !imported.IsAssigned {
			engine.Check(m.imports.DefineDataProperty(imported.As, l.read(v), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
		}
	}
}
