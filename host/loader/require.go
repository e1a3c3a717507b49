package loader

// Loads and runs CommonJS files.

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
)

const (
	wrapperStart = "(function (exports, require, module, __filename, __dirname) { "
	wrapperEnd   = "\n});"
)

var commonJSParameters = []string{"exports", "require", "module", "__filename", "__dirname"}

// load is Module._load.
func (l *Loader) load(request string, parent goja.Value, isMain bool) goja.Value {
	if strings.HasPrefix(request, "node:") && l.hooks == nil {
		return l.requireBuiltin(request)
	}
	cache := objectAt(l.Module(), "_cache")
	key := [2]string{textAt(parent, "path"), request}
	file, known := l.commonJS.resolved[key]
	if !known || objectAt(cache, file) == nil || l.hooks != nil {
		file = l.resolveRequire(request, parent, isMain, goja.Undefined())
	}
	if key[0] != "" {
		l.commonJS.resolved[key] = file
	}
	if module := objectAt(cache, file); module != nil {
		l.addChild(parent, module)
		if !engine.Get(module, "loaded").ToBoolean() {
			l.refuseCycle(l.es.modules[resolve.FileURL(file)], l.parentOf(module))
			l.watchUnfinished(module.Get("exports"))
		}
		return engine.Get(module, "exports")
	}
	if l.IsBuiltin(file) && (l.hooks == nil || !l.hooksReplace(file)) {
		return l.requireBuiltin(file)
	}
	module := l.newModule(file, parent)
	if isMain {
		l.commonJS.main = module
		engine.Set(module, "id", engine.String("."))
	}
	engine.Set(cache, file, module)
	// Not a catch, so that an exception keeps the place where it was thrown.
	loaded := false
	defer func() {
		if !loaded {
			_ = cache.Delete(file)
			l.removeChild(parent, module)
		}
	}()
	l.engine.CallMethod(module, "load", engine.String(file))
	loaded = true
	exports := engine.Get(module, "exports")
	l.unwatch(exports)
	defineHidden(module, l.commonJS.snapshotKey, exports)
	return exports
}

// hooksReplace shows a built-in to the load hooks, and keeps any source that they give in its place.
func (l *Loader) hooksReplace(builtin string) bool {
	found := l.contentOf(builtin)
	if found.format != formatBuiltin {
		l.commonJS.compiled[builtin] = compiledFile{content: found}
	}
	return found.format != formatBuiltin
}

func (l *Loader) addChild(parent goja.Value, child *goja.Object) {
	if children := objectAt(parent, "children"); children != nil {
		if present := engine.Elements(children); !slices.Contains(present, goja.Value(child)) {
			define(children, strconv.Itoa(len(present)), child)
		}
	}
}

func (l *Loader) removeChild(parent goja.Value, child *goja.Object) {
	if children := objectAt(parent, "children"); children != nil {
		others := slices.DeleteFunc(engine.Elements(children), child.SameAs)
		_ = parent.(*goja.Object).Set("children", l.engine.Array(others...))
	}
}

// loadFile is module.load.
func (l *Loader) loadFile(module *goja.Object, file string) {
	engine.Set(module, "filename", engine.String(file))
	engine.Set(module, "paths", l.nodeModulePaths(path.Dir(file)))
	extensions := objectAt(l.Module(), "_extensions")
	l.engine.CallMethod(extensions, longestExtension(file, extensions), module, engine.String(file))
	engine.Set(module, "loaded", engine.Bool(true))
}

// longestExtension prefers a handler of ".test.js" to that of ".js".
func longestExtension(file string, handlers *goja.Object) string {
	name := path.Base(file)
	for at := 1; at < len(name); at++ {
		if name[at] == '.' && engine.Get(handlers, name[at:]).ToBoolean() {
			return name[at:]
		}
	}
	return ".js"
}

func (l *Loader) defaultExtensions() *goja.Object {
	e := l.engine
	extensions := e.VM.CreateObject(nil)
	handle := func(extension string, load func(module *goja.Object, file string)) {
		engine.Set(extensions, extension, e.Func("", 2, func(call goja.FunctionCall) goja.Value {
			load(call.Argument(0).ToObject(e.VM), call.Argument(1).String())
			return nil
		}))
	}
	handle(".js", func(module *goja.Object, file string) {
		if found := l.contentOf(file); found.format == formatJSON && l.hooks != nil {
			engine.Set(module, "exports", l.parseJSON(found.text, file))
		} else {
			e.CallMethod(module, "_compile", engine.String(found.text), engine.String(file), optional(found.format))
		}
	})
	handle(".json", func(module *goja.Object, file string) {
		engine.Set(module, "exports", l.parseJSON(l.contentOf(file).text, file))
	})
	handle(".node", func(_ *goja.Object, file string) {
		panic(l.RefuseAddon(file))
	})
	return extensions
}

// contentOf reads a file for require, unless an import has done so already.
func (l *Loader) contentOf(file string) content {
	if ready, ok := l.commonJS.compiled[file]; ok {
		return ready.content
	}
	kind := l.commonJS.hinted[file]
	if kind == formatUnknown && path.IsAbs(file) {
		kind = l.formatOf(file)
	}
	return l.hookLoad(location{url: urlOf(file), format: kind}, request{kind: "require"}, func(at location) content {
		if strings.HasPrefix(at.url, "node:") {
			return content{format: formatBuiltin}
		}
		return content{at.format, l.readText(resolve.Display(at.url))}
	})
}

// parseJSON names the file in its error.
func (l *Loader) parseJSON(text, file string) (value goja.Value) {
	e := l.engine
	if thrown := e.Try(func() { value = e.CallMethod(objectAt(e.VM.GlobalObject(), "JSON"), "parse", engine.String(text)) }); thrown != nil {
		panic(e.NewError(engine.SyntaxError, file+": "+textAt(thrown.Value(), "message")))
	}
	return value
}

// compileCommonJS is module._compile.
func (l *Loader) compileCommonJS(module *goja.Object, text, file string, kind format) goja.Value {
	var program *transform.Program
	if ready := l.commonJS.compiled[file]; ready.text == text {
		program = ready.program
		delete(l.commonJS.compiled, file)
	}
	if program == nil {
		href := urlOf(file)
		if known := l.es.modules[href]; known != nil && known.code != nil {
			return l.requireModule(module, known)
		}
		var code *transform.Module
		if program, code = l.compileAs(kind, file, href, text); code != nil {
			return l.requireModule(module, l.register(codeModule(href, code)))
		}
	}
	l.commonJS.detected[file] = program.Exports
	exports := engine.Get(module, "exports")
	return l.engine.Call(l.Execute(program), exports,
		exports, l.requireFor(module), module, engine.String(file), engine.String(path.Dir(file)))
}

// compileWrapped compiles a module's function, through Module.wrap if a script
// has changed that.
func (l *Loader) compileWrapped(source transform.Source) (*transform.Program, error) {
	class := l.Module()
	wrapper := class.Get("wrapper")
	if l.commonJS.defaultWrap.SameAs(class.Get("wrap")) && textAt(wrapper, "0") == wrapperStart && textAt(wrapper, "1") == wrapperEnd {
		return transform.Function(source, commonJSParameters)
	}
	source.Text = l.engine.CallMethod(class, "wrap", engine.String(source.Text)).String()
	return transform.Script(source)
}
