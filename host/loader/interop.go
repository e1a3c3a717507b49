package loader

// Where the two kinds of module meet: importing the others, and requiring ES modules.

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
)

// builtinModule shows a built-in to import. Its values are those at the first
// import, except that a lazy property stays unmade until something reads it.
func (l *Loader) builtinModule(href string) *esModule {
	exports := l.requireBuiltin(href)
	f := &facade{names: append([]string{"default"}, exports.Keys()...), late: exports.Get}
	f.fill = func(values []goja.Value) {
		for at, name := range f.names {
			property, _ := engine.OwnProperty(exports, engine.String(name))
			values[at] = property.Value
		}
		values[0] = exports
	}
	return facadeModule(href, formatBuiltin, f)
}

// SyncBuiltinExports makes imports of built-ins see what scripts have changed in them.
func (l *Loader) SyncBuiltinExports() {
	for _, m := range l.es.modules {
		if m.format == formatBuiltin {
			m.facade.fill(m.facade.values)
		}
	}
}

// jsonModule shares its value with require.
func (l *Loader) jsonModule(href, text string) *esModule {
	file, cache := resolve.Display(href), objectAt(l.Module(), "_cache")
	isShared := href == resolve.FileURL(file)
	module := objectAt(cache, file)
	if module == nil || !isShared {
		module = l.moduleAt(file, file)
		engine.Set(module, "exports", l.parseJSON(text, file))
		if engine.Set(module, "loaded", engine.Bool(true)); isShared {
			engine.Set(cache, file, module)
		}
	}
	return facadeModule(href, formatJSON, &facade{
		names: []string{"default"},
		fill:  func(values []goja.Value) { values[0] = module.Get("exports") },
	})
}

func (l *Loader) commonJSModule(href, file string, found content, program *transform.Program) *esModule {
	l.keepCompiled(file, found, program)
	f := &facade{names: append([]string{"default", "module.exports"}, l.detectExports(file, map[string]bool{})...)}
	f.fill = func(values []goja.Value) {
		exports := l.importCommonJS(file)
		values[0], values[1] = exports, exports
		object, ok := exports.(*goja.Object)
		for at := 2; ok && at < len(values); at++ {
			// A getter that throws leaves its export undefined.
			_ = l.engine.Try(func() {
				if _, own := engine.OwnProperty(object, engine.String(f.names[at])); own {
					values[at] = object.Get(f.names[at])
				}
			})
		}
	}
	return facadeModule(href, formatCommonJS, f)
}

// importCommonJS returns the exports that a module had when it finished loading.
func (l *Loader) importCommonJS(file string) goja.Value {
	if module := objectAt(l.Module().Get("_cache"), file); module != nil {
		if snapshot := module.GetSymbol(l.commonJS.snapshotKey); snapshot != nil {
			return snapshot
		}
	}
	return l.engine.CallMethod(l.Module(), "_load", engine.String(file), goja.Undefined(), engine.Bool(file == l.commonJS.importedMain))
}

// keepCompiled saves a file from being compiled again when it runs.
func (l *Loader) keepCompiled(file string, found content, program *transform.Program) {
	if _, hasRun := l.commonJS.detected[file]; !hasRun {
		l.commonJS.compiled[file] = compiledFile{found, program}
	}
	l.commonJS.detected[file] = program.Exports
}

// detectExports lists the names of a compiled file and of those that it re-exports.
func (l *Loader) detectExports(file string, seen map[string]bool) []string {
	seen[file] = true
	detected := l.commonJS.detected[file]
	names := slices.Clone(detected.Names)
	for _, request := range detected.Reexports {
		// What cannot be found or compiled adds no names; running it tells why.
		_ = l.engine.Try(func() {
			other := l.engine.CallMethod(l.Module(), "_resolveFilename", engine.String(request), l.moduleAt(file, file)).String()
			if seen[other] || !strings.HasPrefix(other, "/") || slices.Contains([]string{".json", ".node"}, resolve.Extension(other)) {
				return
			}
			if _, known := l.commonJS.detected[other]; !known {
				found := l.contentOf(other)
				program, _ := l.compileAs(formatCommonJS, other, resolve.FileURL(other), found.text)
				l.keepCompiled(other, found, program)
			}
			names = append(names, l.detectExports(other, seen)...)
		})
	}
	return names
}

// requireModule is require() of an ES module: it sets the exports of module.
func (l *Loader) requireModule(module *goja.Object, m *esModule) goja.Value {
	if module.SameAs(l.MainModule()) {
		l.commonJS.main = nil
		l.afterImports(nil, func() { l.runMainModule(m) })
		return nil
	}
	parent := l.parentOf(module)
	if l.options.NoRequireModule {
		panic(l.errors.New(engine.Error, "ERR_REQUIRE_ESM",
			"require() of ES Module "+resolve.Display(m.url)+" from "+textAt(parent, "filename")+" not supported."))
	}
	l.refuseCycle(m, parent)
	l.link(m)
	for _, needed := range graphOf(m, func(*esModule) bool { return true }) {
		if needed.awaits() {
			panic(l.errors.New(engine.Error, "ERR_REQUIRE_ASYNC_MODULE",
				"require() cannot be used on an ESM graph with top-level await. Use import() instead.\n  From "+
					textAt(parent, "filename")+" \n  Requiring "+resolve.Display(m.url)+" "))
		}
		if m.status != evaluated && needed.code != nil {
			l.refuseCyclicImports(needed)
		}
	}
	l.evaluate(m, func(failure goja.Value) {
		if failure != nil {
			panic(failure)
		}
	})
	if m.required == nil {
		m.required = l.requiredValue(m)
	}
	engine.Set(module, "exports", m.required)
	return nil
}

// refuseCycle throws when require() meets an ES module that is running.
func (l *Loader) refuseCycle(m *esModule, parent goja.Value) {
	if m != nil && m.code != nil && m.status == evaluating {
		panic(l.errors.New(engine.Error, "ERR_REQUIRE_CYCLE_MODULE",
			"Cannot require() ES Module "+resolve.Display(m.url)+" in a cycle. (from "+textAt(parent, "filename")+")"))
	}
}

// refuseCyclicImports throws when a required module imports one that is running.
func (l *Loader) refuseCyclicImports(m *esModule) {
	for at, dependency := range m.dependencies {
		kind, isRunning := "Module", dependency.status == evaluating
		if dependency.format == formatCommonJS {
			module := objectAt(l.Module().Get("_cache"), resolve.Display(dependency.url))
			kind, isRunning = "CommonJS Module", isRunning || module != nil && !engine.Get(module, "loaded").ToBoolean()
		}
		if isRunning && m.status == linked {
			panic(l.errors.New(engine.Error, "ERR_REQUIRE_CYCLE_MODULE",
				"Cannot import "+kind+" "+m.code.Requests[at].Specifier+" in a cycle. (from "+resolve.Display(m.url)+")"))
		}
	}
}

func (l *Loader) requiredValue(m *esModule) goja.Value {
	readers := l.readersOf(m)
	if read, ok := readers["module.exports"]; ok {
		return read()
	}
	if readers["default"] == nil || readers["__esModule"] != nil {
		return l.namespaceOf(m)
	}
	// Transpiled importers look for this to find the default export.
	readers["__esModule"] = func() goja.Value { return engine.Bool(true) }
	return l.newNamespace(readers)
}
