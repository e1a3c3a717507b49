package loader

// The Module class, and each file's require function.

import (
	"os"
	"path"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
)

// commonJS is the state behind the Module class. Tools patch that class to hook
// loading, so each step reaches the next through its properties.
type commonJS struct {
	// hookConditions, while a hook calls the default resolver, are those that it gave.
	hookConditions []string
	// importedMain is the entry's file, when that is loaded as an import.
	importedMain string
	class        *goja.Object
	main         goja.Value
	globalPaths  []string
	preloading   bool
	// resolved short-cuts a request that was made from the same directory before.
	resolved map[[2]string]string
	// detected has the export names of each file that has been compiled.
	detected map[string]transform.CommonJSExports
	// compiled holds files that an import has compiled, until they run.
	compiled map[string]compiledFile
	// snapshotKey holds a module's exports as they were when it had loaded.
	snapshotKey *goja.Symbol
	// cycleWatcher is the prototype of exports that are used before they are finished.
	cycleWatcher *goja.Object
	// hinted has the formats that resolve hooks gave to files about to load.
	hinted map[string]format
	// defaultWrap tells whether a script has changed how sources are wrapped.
	defaultWrap goja.Value
	// parentKey holds module.parent where inspecting a module does not show it.
	parentKey *goja.Symbol
}

type compiledFile struct {
	content
	program *transform.Program
}

func newCommonJS() commonJS {
	return commonJS{
		resolved: map[[2]string]string{},
		detected: map[string]transform.CommonJSExports{},
		hinted:   map[string]format{},
		compiled: map[string]compiledFile{},
	}
}

// MainModule returns require.main, or undefined.
func (l *Loader) MainModule() goja.Value { return engine.OrUndefined(l.commonJS.main) }

// Module returns the class of CommonJS modules, which is require('module').
func (l *Loader) Module() *goja.Object {
	c := &l.commonJS
	if c.class == nil {
		c.parentKey, c.snapshotKey = goja.NewSymbol("parent"), goja.NewSymbol("snapshot")
		c.class = l.engine.VM.ToValue(l.constructModule).(*goja.Object)
		engine.Check(c.class.DefineDataProperty("name", engine.String("Module"), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
		l.defineStatics(c.class)
		l.defineMethods(objectAt(c.class, "prototype"))
		l.initGlobalPaths(os.Getenv)
	}
	return c.class
}

func (l *Loader) constructModule(call goja.ConstructorCall) *goja.Object {
	module, id := call.This, call.Argument(0)
	if goja.IsUndefined(id) {
		id = engine.String("")
	}
	engine.Set(module, "id", id)
	engine.Set(module, "path", engine.String(path.Dir(l.errors.CheckString(id, "path"))))
	define(module, "exports", l.engine.VM.NewObject())
	engine.Set(module, "filename", goja.Null())
	engine.Set(module, "loaded", engine.Bool(false))
	engine.Set(module, "children", l.engine.Array())
	defineHidden(module, l.commonJS.parentKey, call.Argument(1))
	l.addChild(call.Argument(1), module)
	return nil
}

// define makes an ordinary property, whatever setters Object.prototype has.
func define(object *goja.Object, name string, value goja.Value) {
	engine.Check(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
}

func defineHidden(object *goja.Object, key *goja.Symbol, value goja.Value) {
	engine.Check(object.DefineDataPropertySymbol(key, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

func (l *Loader) parentOf(module goja.Value) goja.Value {
	return engine.OrUndefined(module.ToObject(l.engine.VM).GetSymbol(l.commonJS.parentKey))
}

func (l *Loader) newModule(id string, parent goja.Value) *goja.Object {
	return l.engine.Construct(l.Module(), engine.String(id), parent)
}

// moduleAt makes a module that only serves to require others from a place.
func (l *Loader) moduleAt(id, file string) *goja.Object {
	module := l.newModule(id, goja.Undefined())
	engine.Set(module, "filename", engine.String(file))
	engine.Set(module, "paths", l.nodeModulePaths(path.Dir(file)))
	return module
}

func (l *Loader) nodeModulePaths(directory string) goja.Value {
	return l.engine.CallMethod(l.Module(), "_nodeModulePaths", engine.String(directory))
}

func (l *Loader) defineStatics(class *goja.Object) {
	e := l.engine
	text := func(call goja.FunctionCall, name string) string { return l.errors.CheckString(call.Argument(0), name) }
	engine.Set(class, "_cache", e.VM.CreateObject(nil))
	engine.Set(class, "_pathCache", e.VM.CreateObject(nil))
	engine.Set(class, "_extensions", l.defaultExtensions())
	e.SetFunc(class, "_load", 3, func(call goja.FunctionCall) goja.Value {
		return l.load(text(call, "request"), call.Argument(1), call.Argument(2).ToBoolean())
	})
	e.SetFunc(class, "_resolveFilename", 4, func(call goja.FunctionCall) goja.Value {
		return l.resolveFilename(text(call, "request"), call.Argument(1), call.Argument(2).ToBoolean(), call.Argument(3))
	})
	e.SetFunc(class, "_resolveLookupPaths", 2, func(call goja.FunctionCall) goja.Value {
		return l.lookupPaths(text(call, "request"), call.Argument(1))
	})
	e.SetFunc(class, "_findPath", 3, func(call goja.FunctionCall) goja.Value {
		return l.findPath(text(call, "request"), call.Argument(1), call.Argument(2).ToBoolean())
	})
	e.SetFunc(class, "_nodeModulePaths", 1, func(call goja.FunctionCall) goja.Value {
		return e.StringArray(resolve.NodeModulePaths(absolute(text(call, "from"))))
	})
	e.SetFunc(class, "_initPaths", 0, func(goja.FunctionCall) goja.Value {
		l.initGlobalPaths(func(name string) string { return textAt(l.host.Require("process").Get("env"), name) })
		return nil
	})
	e.SetFunc(class, "_preloadModules", 1, func(call goja.FunctionCall) goja.Value {
		if requests, ok := call.Argument(0).(*goja.Object); ok {
			l.preload(engine.Strings(requests))
		}
		return nil
	})
	e.SetFunc(class, "runMain", 0, func(call goja.FunctionCall) goja.Value {
		main := call.Argument(0)
		if goja.IsUndefined(main) {
			main = propertyOf(l.host.Require("process").Get("argv"), "1")
		}
		l.runMain(absolute(main.String()))
		return nil
	})
	l.commonJS.defaultWrap = e.Func("wrap", 1, func(call goja.FunctionCall) goja.Value {
		wrapper := class.Get("wrapper")
		return engine.String(textAt(wrapper, "0") + call.Argument(0).String() + textAt(wrapper, "1"))
	})
	engine.SetHidden(class, "wrap", l.commonJS.defaultWrap)
	engine.SetHidden(class, "wrapper", e.StringArray([]string{wrapperStart, wrapperEnd}))
}

func (l *Loader) defineMethods(prototype *goja.Object) {
	e := l.engine
	e.SetFunc(prototype, "load", 1, func(call goja.FunctionCall) goja.Value {
		l.loadFile(call.This.ToObject(e.VM), call.Argument(0).String())
		return nil
	})
	e.SetFunc(prototype, "require", 1, func(call goja.FunctionCall) goja.Value {
		if l.errors.CheckString(call.Argument(0), "id") == "" {
			panic(l.errors.InvalidArgValue(engine.TypeError, "id", call.Argument(0), "must be a non-empty string"))
		}
		return l.traced("module.require", "traceSync", func() goja.Value {
			return e.CallMethod(l.Module(), "_load", call.Argument(0), call.This, engine.Bool(false))
		}, [2]string{"parentFilename", textAt(call.This, "filename")}, [2]string{"id", call.Argument(0).String()})
	})
	e.SetFunc(prototype, "_compile", 3, func(call goja.FunctionCall) goja.Value {
		file := call.Argument(1).String()
		return l.compileCommonJS(call.This.ToObject(e.VM), call.Argument(0).String(), file, formatNamed(call.Argument(2)))
	})
	e.SetAccessor(prototype, "parent", false,
		func(call goja.FunctionCall) goja.Value { return l.parentOf(call.This) },
		func(call goja.FunctionCall) goja.Value {
			defineHidden(call.This.ToObject(e.VM), l.commonJS.parentKey, call.Argument(0))
			return nil
		})
	e.SetAccessor(prototype, "isPreloading", false,
		func(goja.FunctionCall) goja.Value { return engine.Bool(l.commonJS.preloading) }, nil)
}

// CreateRequire makes the require function of a file, which need not exist.
func (l *Loader) CreateRequire(file string) *goja.Object { return l.requireFor(l.moduleAt(file, file)) }

func (l *Loader) requireFor(module *goja.Object) *goja.Object {
	e, class := l.engine, l.Module()
	require := e.Func("require", 1, func(call goja.FunctionCall) goja.Value {
		return e.CallMethod(module, "require", call.Argument(0))
	})
	resolveRequest := e.Func("resolve", 2, func(call goja.FunctionCall) goja.Value {
		l.errors.CheckString(call.Argument(0), "request")
		return engine.String(l.resolveRequire(call.Argument(0).String(), module, false, call.Argument(1)))
	})
	e.SetFunc(resolveRequest, "paths", 1, func(call goja.FunctionCall) goja.Value {
		l.errors.CheckString(call.Argument(0), "request")
		return e.CallMethod(class, "_resolveLookupPaths", call.Argument(0), module)
	})
	define(require, "resolve", resolveRequest)
	define(require, "main", l.MainModule())
	define(require, "extensions", class.Get("_extensions"))
	define(require, "cache", class.Get("_cache"))
	return require
}
