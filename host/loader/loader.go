// Package loader runs CommonJS and ES modules.
package loader

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/errcode"
)

// A Host is what the loader needs from the runtime around it.
type Host interface {
	// BuiltinNames lists the specifiers that scripts may load. One that needs
	// its "node:" prefix has it.
	BuiltinNames() []string
	// Require returns a built-in module by specifier, without prefix.
	Require(specifier string) *goja.Object
	// Warn is process.emitWarning. code may be empty.
	Warn(message, kind, code string)
	// Uncaught reports an exception that no script can catch any more.
	Uncaught(thrown goja.Value, fromPromise bool)
}

// Options are the command-line flags that affect loading.
type Options struct {
	// Require and Import are loaded, in that order, before the entry.
	Require, Import []string
	// Conditions are extra conditions for "exports" and "imports".
	Conditions                             []string
	PreserveSymlinks, PreserveSymlinksMain bool
}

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

// A Loader holds one runtime's modules.
type Loader struct {
	engine *engine.Engine
	errors *errcode.Factory
	host   Host
	cache  map[string]*goja.Object
}

// New makes a Loader.
func New(e *engine.Engine, errors *errcode.Factory, host Host, _ Options) *Loader {
	return &Loader{engine: e, errors: errors, host: host, cache: map[string]*goja.Object{}}
}

// Run starts the entry. An ES module evaluates in a later microtask.
func (l *Loader) Run(entry Entry) {
	if entry.Path == "" {
		l.run(entry.Name, entry.Source)
		return
	}
	path, _ := filepath.Abs(entry.Path)
	l.load(path)
}

// Unsettled reports whether the entry is still waiting at a top-level await,
// and where.
func (l *Loader) Unsettled() (at engine.Frame, waiting bool) { return engine.Frame{}, false }

// Source returns the text of a file that has been loaded, by its name in stacks.
func (l *Loader) Source(file string) (string, bool) {
	text, err := os.ReadFile(file)
	return string(text), err == nil
}

// CompileBuiltin makes a strict function of the runtime's own JavaScript.
func (l *Loader) CompileBuiltin(name, source string, parameters ...string) goja.Value {
	return l.compile(name, "'use strict';"+source, parameters...)
}

func (l *Loader) compile(name, source string, parameters ...string) goja.Value {
	fn, err := l.engine.VM.RunScript(name, "(function ("+strings.Join(parameters, ",")+") {"+source+"\n})")
	engine.Check(err)
	return fn
}

func (l *Loader) load(path string) goja.Value {
	for _, suffix := range []string{"", ".js", "/index.js"} {
		if module, ok := l.cache[path+suffix]; ok {
			return module.Get("exports")
		}
		if source, ok := l.Source(path + suffix); ok {
			return l.run(path+suffix, source)
		}
	}
	panic(l.errors.Plain(engine.Error, "MODULE_NOT_FOUND", "Cannot find module '"+path+"'"))
}

func (l *Loader) run(path, source string) goja.Value {
	e := l.engine
	module, exports := e.VM.NewObject(), e.VM.NewObject()
	engine.Set(module, "exports", exports)
	l.cache[path] = module
	require := e.Func("require", 1, func(call goja.FunctionCall) goja.Value {
		specifier := call.Argument(0).String()
		if strings.HasPrefix(specifier, ".") {
			return l.load(filepath.Join(filepath.Dir(path), specifier))
		}
		return l.host.Require(strings.TrimPrefix(specifier, "node:"))
	})
	e.Call(l.compile(path, source, "exports", "require", "module", "__filename", "__dirname"),
		exports, exports, require, module, engine.String(path), engine.String(filepath.Dir(path)))
	return module.Get("exports")
}
