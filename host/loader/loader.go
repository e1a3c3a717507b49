// Package loader runs CommonJS and ES modules.
package loader

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/errcode"
	"minijs/host/resolve"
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
	// These turn off what Node 24 has on: require of an ES module, telling one by its syntax, and TypeScript.
	NoRequireModule, NoDetectModule, NoStripTypes bool
	// ImportEntry makes hooks see the entry as an import, as they do after Import.
	ImportEntry bool
	// NoAddons turns off the "node-addons" condition.
	NoAddons bool
	// ResolveFromParent gives import.meta.resolve a second parameter.
	ResolveFromParent bool
	// OnRead, when set, hears of each file that is about to be loaded.
	OnRead func(path string)
	// SourceMaps makes stacks show original positions.
	SourceMaps bool
	// OnlyModules makes every script an ES module, and hides the built-ins, as in a browser.
	OnlyModules bool
	// Prelude, when set, is a built-in's file that runs before the entry.
	Prelude string
}

// A Loader holds one runtime's modules.
type Loader struct {
	// OnEvaluate, when set, hears of each ES module whose code is about to run.
	// Setting it also makes awaits in rewritten code known by their own lines.
	OnEvaluate func(url string)

	engine   *engine.Engine
	errors   *errcode.Factory
	host     Host
	options  Options
	resolver *resolve.Resolver

	commonJS commonJS
	es       registry
	// hooks is what SetHooks was given.
	hooks *goja.Object
	// channels are the tracing channels, by name.
	channels map[string]*goja.Object
	// refusedAddons is what RefusedAddons returns.
	refusedAddons []string
	// typeless lists the packages that have been warned about their missing "type".
	typeless map[*resolve.Package]bool
	// support is what rewritten code calls into, or nil before any has run.
	support *goja.Object
	// sources are the texts behind stack frames, by file name.
	sources map[string]string
	// excerpted is the last error whose stack begins with a source excerpt.
	excerpted   *goja.Object
	excerptedAt engine.Frame
}

// New makes a Loader.
func New(e *engine.Engine, errors *errcode.Factory, host Host, options Options) *Loader {
	l := &Loader{
		engine: e, errors: errors, host: host, options: options, commonJS: newCommonJS(),
		es: newRegistry(), channels: map[string]*goja.Object{}, sources: map[string]string{}, typeless: map[*resolve.Package]bool{},
	}
	l.resolver = resolve.New(os.DirFS("/"), resolve.Options{
		IsBuiltin: l.IsBuiltin,
		Deprecate: func(message, code string) { host.Warn(message, "DeprecationWarning", code) },
	})
	e.SetDynamicCompiler(engine.DynamicCompiler{CompileEval: l.compileEval, Function: l.createFunction})
	return l
}

// IsBuiltin reports whether a specifier names a built-in module.
func (l *Loader) IsBuiltin(specifier string) bool {
	names := l.host.BuiltinNames()
	return !l.options.OnlyModules && (slices.Contains(names, specifier) || slices.Contains(names, strings.TrimPrefix(specifier, "node:")))
}

func (l *Loader) requireBuiltin(specifier string) *goja.Object {
	if !l.IsBuiltin(specifier) {
		panic(l.errors.New(engine.Error, "ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: "+specifier))
	}
	return l.host.Require(strings.TrimPrefix(specifier, "node:"))
}

// conditions lists those that hold for "require" or for "import".
func (l *Loader) conditions(kind string) []string {
	conditions := append([]string{"node", kind, "module-sync"}, l.options.Conditions...)
	if l.options.NoAddons {
		return conditions
	}
	return append(conditions, "node-addons")
}

// checkResolved throws a failure of package resolve as Node's error.
func (l *Loader) checkResolved(err error) {
	failure, failed := errors.AsType[*resolve.Error](err)
	if !failed {
		return
	}
	class, create := engine.Error, l.errors.New
	if failure.IsTypeError {
		class = engine.TypeError
	}
	if failure.Code == resolve.RequireNotFoundCode {
		create = l.errors.Plain
	}
	thrown := create(class, failure.Code, failure.Message)
	for _, detail := range failure.Details {
		engine.Set(thrown, detail[0], engine.String(detail[1]))
	}
	panic(thrown)
}

// readText returns a file's text, without a byte order mark.
func (l *Loader) readText(file string) string { return resolve.Text(l.readFile(file)) }

func (l *Loader) readFile(file string) []byte {
	if l.options.OnRead != nil {
		l.options.OnRead(file)
	}
	data, err := os.ReadFile(file)
	if failure, failed := errors.AsType[*fs.PathError](err); failed {
		panic(l.errors.Syscall(failure.Err, failure.Op, file))
	}
	return data
}

// absolute resolves a path against the working directory.
func absolute(file string) string {
	if strings.HasPrefix(file, "/") {
		return resolve.Join("/", file)
	}
	return resolve.Join(workingDirectory(), file)
}

// workingDirectory falls back on the root when the directory has been removed,
// so that built-ins and absolute paths still load.
func workingDirectory() string {
	if directory, err := syscall.Getwd(); err == nil {
		return directory
	}
	return "/"
}

// objectAt returns holder[name] when both are objects, or else nil.
func objectAt(holder goja.Value, name string) *goja.Object {
	object, _ := propertyOf(holder, name).(*goja.Object)
	return object
}

// textAt returns holder[name] when it is a string, or else "".
func textAt(holder goja.Value, name string) string {
	if value := propertyOf(holder, name); goja.IsString(value) {
		return value.String()
	}
	return ""
}

// propertyOf is holder?.[name], for an object.
func propertyOf(holder goja.Value, name string) goja.Value {
	if object, ok := holder.(*goja.Object); ok && object != nil {
		return engine.Get(object, name)
	}
	return goja.Undefined()
}
