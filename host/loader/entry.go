package loader

// Starts the program: a file, -e or stdin, after --require and --import.

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
)

// An Entry is the program to run: a file, or source text.
type Entry struct {
	// Path is the script, as the user named it. When empty, Source runs.
	Path   string
	Source string
	// URL, in place of both, names an ES module: a worker's may be a data: URL.
	URL string
	// Name labels Source in stacks: "[eval]" or "[stdin]".
	Name string
	// InputType is "commonjs", "module" or, to detect it, empty.
	InputType string
	// Print logs the value of Source, as -p does.
	Print bool
}

// Run starts the entry. An ES module evaluates in a later microtask.
func (l *Loader) Run(entry Entry) {
	if l.options.Prelude != "" {
		l.host.Require(l.options.Prelude)
	}
	if l.options.OnlyModules {
		entry.InputType = "module"
	}
	l.Preload()
	if entry.Path != "" {
		l.engine.CallMethod(l.Module(), "runMain", engine.String(absolute(entry.Path)))
	} else if entry.URL != "" {
		l.afterImports(l.options.Import, func() { l.runMainModule(l.fetchImport(entry.URL, resolve.FileURL(workingDirectory()+"/"), nil)) })
	} else if len(l.options.Import) == 0 {
		l.runSource(entry)
	} else {
		l.afterImports(l.options.Import, func() { l.runSource(entry) })
	}
}

// Check compiles the entry without running it, and throws its syntax error.
func (l *Loader) Check(entry Entry) {
	l.Preload()
	if entry.Path == "" {
		l.compileSource(entry)
		return
	}
	file := l.resolveFilename(absolute(entry.Path), goja.Null(), true, goja.Undefined()).String()
	l.compileAs(l.formatOf(file), file, resolve.FileURL(file), l.readText(file))
}

// Unsettled reports whether the entry is still waiting at a top-level await,
// and where.
func (l *Loader) Unsettled() (at engine.Frame, waiting bool) {
	if l.es.entry == nil {
		return at, false
	}
	// The first in this order waits for no other module.
	stuck := graphOf(l.es.entry, func(m *esModule) bool { return m.status == evaluatingAsync })
	if len(stuck) == 0 {
		return at, false
	}
	return frameOf(stuck[0].code.Source.ErrorAt(stuck[0].awaitingAt, "")), true
}

func (l *Loader) runMain(script string) {
	file := l.findPath(script, nil, true)
	isModule := file.ToBoolean() && (l.formatOf(file.String()) == formatModule || resolve.Extension(file.String()) == ".wasm")
	load := func() {
		l.engine.CallMethod(l.Module(), "_load", engine.String(script), goja.Null(), engine.Bool(true))
	}
	if !isModule && len(l.options.Import) == 0 && !l.options.ImportEntry {
		load()
		return
	}
	l.afterImports(l.options.Import, func() {
		switch {
		case !isModule && l.hooks == nil:
			load()
		case file.ToBoolean():
			l.importMain(file.String())
		default:
			l.importMain(script) // a hook may know it
		}
	})
}

func (l *Loader) importMain(file string) {
	r := request{specifier: resolve.FileURL(file), kind: "import"}
	at := l.hookResolve(r, func(href, _ string, _ []string) string { return href })
	l.commonJS.importedMain = resolve.Display(at.url)
	l.runMainModule(l.fetch(at, r))
}

// afterImports evaluates the modules of --import, one by one, and then calls
// next. All of it happens in microtasks, which is why an ES entry's promise
// reactions run before its ticks.
func (l *Loader) afterImports(specifiers []string, next func()) {
	if l.options.OnlyModules && len(specifiers) == 0 {
		next() // a browser's script is a task of its own
		return
	}
	l.engine.QueueJob(func() {
		thrown := l.engine.Try(func() {
			if len(specifiers) == 0 {
				next()
				return
			}
			m := l.fetchImport(specifiers[0], resolve.FileURL(workingDirectory()+"/"), nil)
			l.awaitEntry(m, func() { l.afterImports(specifiers[1:], next) })
		})
		if thrown != nil {
			l.host.Uncaught(thrown.Value(), true)
		}
	})
}

func (l *Loader) runMainModule(m *esModule) {
	m.isMain = true
	l.awaitEntry(m, func() {})
}

// awaitEntry evaluates a module whose failure is the program's.
func (l *Loader) awaitEntry(m *esModule, then func()) {
	l.link(m)
	l.es.entry = m
	l.evaluate(m, func(failure goja.Value) {
		if failure == nil {
			then()
		} else {
			l.engine.QueueJob(func() { l.host.Uncaught(failure, true) })
		}
	})
}

// Preload loads the modules of --require.
func (l *Loader) Preload() { l.preload(l.options.Require) }

func (l *Loader) preload(requests []string) {
	if len(requests) == 0 {
		return
	}
	parent := l.newModule("internal/preload", goja.Null())
	engine.Set(parent, "paths", l.nodeModulePaths(workingDirectory()))
	l.commonJS.preloading = true
	defer func() { l.commonJS.preloading = false }()
	for _, request := range requests {
		l.engine.CallMethod(parent, "require", engine.String(request))
	}
}

// compileSource compiles the text of -e or stdin, as a script or as a module.
func (l *Loader) compileSource(entry Entry) (*transform.Program, *esModule) {
	href := resolve.FileURL(workingDirectory()+"/") + "[eval1]"
	source := transform.Source{Name: entry.Name, Text: resolve.Text([]byte(entry.Source)), Referrer: absolute(entry.Name)}
	l.sources[source.Name], l.sources[href] = source.Text, source.Text
	kind, hasTypes := strings.CutSuffix(entry.InputType, "-typescript")
	if hasTypes {
		source.Text = l.StripTypes(source.Name, source.Text)
	}
	var scriptError error
	if format(kind) != formatModule {
		var program *transform.Program
		if program, scriptError = transform.Script(source); scriptError == nil {
			return program, nil
		}
		if format(kind) == formatCommonJS {
			l.checkCompiled(scriptError)
		}
	}
	code, err := transform.CompileModule(transform.Source{Name: href, Text: source.Text})
	if err != nil && entry.InputType == "" {
		if stripped, typeError := transform.StripTypes(source); typeError == nil {
			entry.Source, entry.InputType = stripped, "commonjs"
			if transform.HasModuleSyntax(stripped) {
				entry.InputType = "module"
			}
			return l.compileSource(entry)
		}
	}
	if err != nil && !transform.HasModuleSyntax(source.Text) {
		l.checkCompiled(scriptError)
	}
	l.checkCompiled(err)
	return nil, codeModule(href, code)
}

func (l *Loader) runSource(entry Entry) {
	program, m := l.compileSource(entry)
	if m != nil {
		if entry.Print {
			panic(l.errors.New(engine.Error, "ERR_EVAL_ESM_CANNOT_PRINT", "--print cannot be used with ESM input"))
		}
		if !l.options.OnlyModules {
			l.exposeBuiltins()
		}
		l.afterImports(nil, func() { l.runMainModule(m) })
		return
	}
	l.ExposeCommonJS(entry.Name)
	value := l.Execute(program)
	if entry.Print {
		l.printAtEnd(value)
	}
}

// printAtEnd waits until the program has nothing left to do, so that a promise shows its result.
func (l *Loader) printAtEnd(value goja.Value) {
	process, printed := l.host.Require("process"), false
	listener := l.engine.Func("print", 0, func(goja.FunctionCall) goja.Value {
		if !printed {
			printed = true
			l.engine.CallMethod(l.host.Require("console"), "log", value)
		}
		return nil
	})
	for _, event := range []string{"beforeExit", "exit"} {
		l.engine.CallMethod(process, "once", engine.String(event), listener)
	}
}

// ExposeCommonJS makes globals of require, module and their kin, as seen from a
// file of that name in the working directory, and of the built-in modules.
func (l *Loader) ExposeCommonJS(name string) {
	l.exposeBuiltins()
	module := l.moduleAt(name, absolute(name))
	global := l.engine.VM.GlobalObject()
	engine.Set(global, "module", module)
	engine.Set(global, "exports", module.Get("exports"))
	engine.Set(global, "require", l.requireFor(module))
	engine.Set(global, "__filename", engine.String(name))
	engine.Set(global, "__dirname", engine.String("."))
}

func (l *Loader) exposeBuiltins() {
	global := l.engine.VM.GlobalObject()
	taken := global.GetOwnPropertyNames()
	for _, name := range l.host.BuiltinNames() {
		// Here `crypto` is the module, in place of the web's object.
		if name[0] != '_' && !strings.ContainsAny(name, "/:") && (name == "crypto" || !slices.Contains(taken, name)) {
			l.engine.SetLazy(global, name, false, func() goja.Value { return l.host.Require(name) })
		}
	}
}
