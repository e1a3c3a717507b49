package host

// Makes built-ins and their globals, each on first use.

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// builtins holds the parts of Options.Modules that have been made so far.
type builtins struct {
	bindings map[string]*goja.Object // by module name
	files    map[string]*goja.Object // the `module` objects, by "fs/promises.js"
	names    []string
}

// BuiltinNames lists the specifiers that scripts may load, sorted.
func (rt *Runtime) BuiltinNames() []string {
	if rt.builtins.names == nil {
		for _, module := range rt.Options.Modules {
			if !module.Private {
				rt.builtins.names = append(rt.builtins.names, module.Name)
			}
			for _, subpath := range module.Subpaths {
				rt.builtins.names = append(rt.builtins.names, subpath.Specifier)
			}
		}
		slices.Sort(rt.builtins.names)
	}
	return rt.builtins.names
}

// Require returns a built-in's exports, by specifier ("fs/promises") or by file
// ("fs/promises.js"). It throws when there is none.
func (rt *Runtime) Require(specifier string) *goja.Object {
	if loaded, ok := rt.builtins.files[specifier]; ok {
		return loaded.Get("exports").ToObject(rt.VM)
	}
	for _, module := range rt.Options.Modules {
		if module.Name == specifier && module.Source == nil {
			return rt.Binding(module)
		}
		if file, ok := module.fileFor(specifier); ok {
			loaded := rt.loadFile(module, file)
			rt.builtins.files[specifier] = loaded
			return loaded.Get("exports").ToObject(rt.VM)
		}
	}
	panic(rt.Errors.New(engine.Error, "ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: node:"+specifier))
}

// Loaded returns the exports of a built-in's file, or nil when nothing has required it yet.
func (rt *Runtime) Loaded(file string) *goja.Object {
	if rt.builtins.files[file] == nil {
		return nil
	}
	return rt.Require(file)
}

func (m *Module) fileFor(specifier string) (file string, ok bool) {
	if m.Name == specifier {
		return "index.js", true
	}
	for _, subpath := range m.Subpaths {
		if strings.TrimPrefix(subpath.Specifier, "node:") == specifier {
			return subpath.File, true
		}
	}
	if m.Source == nil || !strings.HasSuffix(specifier, ".js") {
		return "", false
	}
	return strings.CutPrefix(specifier, m.Name+"/")
}

// Binding returns a module's binding, making it on first use.
func (rt *Runtime) Binding(module *Module) *goja.Object {
	if _, ok := rt.builtins.bindings[module.Name]; !ok {
		binding := rt.VM.NewObject()
		rt.builtins.bindings[module.Name] = binding
		if module.Binding != nil {
			module.Binding(rt, binding)
		}
	}
	return rt.builtins.bindings[module.Name]
}

func (rt *Runtime) loadFile(module *Module, file string) *goja.Object {
	name := module.Name + "/" + file
	if loaded, ok := rt.builtins.files[name]; ok {
		return loaded
	}
	source, err := fs.ReadFile(module.Source, file)
	if err != nil {
		panic(rt.Errors.New(engine.Error, "ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: node:"+name))
	}
	binding := rt.Binding(module)
	loaded, exports := rt.VM.CreateObject(nil), rt.VM.NewObject()
	engine.Set(loaded, "exports", exports)
	require := rt.Func("require", 1, func(call goja.FunctionCall) goja.Value {
		specifier := call.Argument(0).String()
		if strings.HasPrefix(specifier, ".") {
			specifier = path.Join(path.Dir(name), specifier)
		}
		return rt.Require(specifier)
	})

	// A load can fail halfway, on a full stack. The next one then starts afresh.
	finished := false
	rt.builtins.files[name] = loaded
	defer func() {
		if !finished {
			delete(rt.builtins.files, name)
		}
	}()
	body := rt.Loader.CompileBuiltin(nameInStacks(name), string(source), "exports", "require", "module", "binding")
	rt.Call(body, nil, exports, require, loaded, binding)
	finished = true
	return loaded
}

// nameInStacks follows Node, since packages read their stack: https/index.js is
// node:https, and any other file is under node:internal.
func nameInStacks(file string) string {
	name := strings.TrimSuffix(strings.TrimSuffix(file, ".js"), "/index")
	if strings.Contains(name, "/") && !strings.HasPrefix(name, "internal/") {
		name = "internal/" + name
	}
	return "node:" + name
}

func (rt *Runtime) installGlobals() {
	rt.builtins.bindings = map[string]*goja.Object{}
	rt.builtins.files = map[string]*goja.Object{}
	global := rt.VM.GlobalObject()
	for _, module := range rt.Options.Modules {
		for _, g := range module.Globals {
			rt.SetLazy(global, g.Name, g.Enumerable, func() goja.Value {
				if g.File == "" {
					return engine.Get(rt.Binding(module), g.Name)
				}
				return engine.Get(rt.Require(module.Name+"/"+g.File), g.Name)
			})
		}
	}
}
