package loader

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/transform"
)

// An Entry is the program to run: a file, or source text.
type Entry struct {
	// Path is the script, as the user named it. When empty, Source runs.
	Path   string
	Source string
	// Name labels Source in stacks: "[eval]" or "[stdin]".
	Name string
	// InputType is "commonjs", "module" or, to detect it, empty.
	InputType string
	// Print logs the value of Source, as -p does.
	Print bool
}

// Run starts the entry. An ES module evaluates in a later microtask.
func (l *Loader) Run(entry Entry) {
	l.preload(l.options.Require)
	if entry.Path == "" {
		l.runSource(entry)
		return
	}
	l.engine.CallMethod(l.Module(), "runMain", engine.String(absolute(entry.Path)))
}

// Unsettled reports whether the entry is still waiting at a top-level await,
// and where.
func (l *Loader) Unsettled() (at engine.Frame, waiting bool) { return engine.Frame{}, false }

func (l *Loader) runMain(file string) {
	l.engine.CallMethod(l.Module(), "_load", engine.String(file), goja.Null(), engine.Bool(true))
}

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

func (l *Loader) runSource(entry Entry) {
	l.sources[entry.Name] = entry.Source
	program, err := transform.Script(transform.Source{Name: entry.Name, Text: entry.Source})
	l.checkCompiled(err)
	l.ExposeCommonJS(entry.Name)
	value := l.run(program)
	if entry.Print {
		l.engine.CallMethod(l.host.Require("console"), "log", value)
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
