package loader

// The steps of Module by which require finds a file.

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
)

// initGlobalPaths lists the directories that are searched after node_modules.
func (l *Loader) initGlobalPaths(getenv func(name string) string) {
	paths := strings.FieldsFunc(getenv("NODE_PATH"), func(r rune) bool { return r == os.PathListSeparator })
	if home := getenv("HOME"); home != "" {
		paths = append(paths, path.Join(home, ".node_modules"), path.Join(home, ".node_libraries"))
	}
	if executable, err := os.Executable(); err == nil {
		paths = append(paths, path.Join(executable, "../../lib/node"))
	}
	l.commonJS.globalPaths = paths
	engine.Set(l.commonJS.class, "globalPaths", l.engine.StringArray(paths))
}

func (l *Loader) search(isMain bool) resolve.Search {
	conditions := l.commonJS.hookConditions
	if conditions == nil {
		conditions = l.conditions("require")
	}
	return resolve.Search{
		Extensions: objectAt(l.Module(), "_extensions").Keys(),
		Conditions: conditions,
		KeepLinks:  l.keepsLinks(isMain),
	}
}

func (l *Loader) keepsLinks(isMain bool) bool {
	if isMain {
		return l.options.PreserveSymlinksMain
	}
	return l.options.PreserveSymlinks
}

// resolveRequire returns the file or built-in that a request names, asking any hooks.
func (l *Loader) resolveRequire(specifier string, parent goja.Value, isMain bool, options goja.Value) string {
	byDefault := func(specifier string) string {
		return l.engine.CallMethod(l.Module(), "_resolveFilename", engine.String(specifier), parent, engine.Bool(isMain), options).String()
	}
	if l.hooks == nil {
		return byDefault(specifier)
	}
	r := request{specifier: specifier, kind: "require"}
	if parentFile := textAt(parent, "filename"); parentFile != "" {
		r.parentURL = urlOf(parentFile)
	}
	found := l.hookResolve(r, func(specifier, parentURL string, conditions []string) string {
		outer := l.commonJS.hookConditions
		l.commonJS.hookConditions = conditions
		defer func() { l.commonJS.hookConditions = outer }()
		if parentURL != r.parentURL && strings.HasPrefix(parentURL, "file:") {
			parent = l.moduleAt(resolve.Display(parentURL), resolve.Display(parentURL))
		}
		file := byDefault(resolve.Display(specifier))
		if l.IsBuiltin(file) {
			return "node:" + strings.TrimPrefix(file, "node:")
		}
		return resolve.FileURL(file)
	})
	file := resolve.Display(found.url)
	l.commonJS.hinted[file] = found.format
	return file
}

// resolveFilename is Module._resolveFilename.
func (l *Loader) resolveFilename(request string, parent goja.Value, isMain bool, options goja.Value) goja.Value {
	if l.IsBuiltin(request) {
		return engine.String(request)
	}
	var directories goja.Value
	if given := propertyOf(options, "paths"); goja.IsUndefined(given) {
		directories = l.engine.CallMethod(l.Module(), "_resolveLookupPaths", engine.String(request), parent)
	} else {
		directories = l.lookupPathsFrom(request, given)
	}
	if parentFile := textAt(parent, "filename"); parentFile != "" {
		file, err := l.resolver.FindInScope(request, absolute(parentFile), l.search(isMain))
		l.checkResolved(err)
		if file != "" {
			return engine.String(file)
		}
	}
	file := l.engine.CallMethod(l.Module(), "_findPath", engine.String(request), directories, engine.Bool(isMain))
	if !file.ToBoolean() {
		panic(l.notFound(request, parent))
	}
	return file
}

func (l *Loader) notFound(request string, parent goja.Value) *goja.Object {
	var stack []string
	for seen := map[goja.Value]bool{}; parent.ToBoolean() && !seen[parent]; parent = l.parentOf(parent) {
		seen[parent] = true
		stack = append(stack, cmp.Or(textAt(parent, "filename"), textAt(parent, "id")))
	}
	message := "Cannot find module '" + request + "'"
	if len(stack) > 0 {
		message += "\nRequire stack:\n- " + strings.Join(stack, "\n- ")
	}
	err := l.errors.Plain(engine.Error, resolve.RequireNotFoundCode, message)
	engine.Set(err, "requireStack", l.engine.StringArray(stack))
	return err
}

// lookupPaths is Module._resolveLookupPaths.
func (l *Loader) lookupPaths(request string, parent goja.Value) goja.Value {
	if l.IsBuiltin(request) {
		return goja.Null()
	}
	if resolve.IsRelative(request) {
		return l.engine.StringArray([]string{path.Dir(textAt(parent, "filename"))})
	}
	var directories []string
	if own := objectAt(parent, "paths"); own != nil {
		directories = engine.Strings(own)
	}
	return l.engine.StringArray(append(directories, l.commonJS.globalPaths...))
}

// lookupPathsFrom serves the `paths` option of require.resolve.
func (l *Loader) lookupPathsFrom(request string, given goja.Value) goja.Value {
	starts, ok := given.(*goja.Object)
	if !ok || starts.ClassName() != "Array" {
		panic(l.errors.InvalidArgValue(engine.TypeError, "options.paths", given, "is invalid"))
	}
	if resolve.IsRelative(request) {
		return starts
	}
	var directories []string
	for _, start := range engine.Elements(starts) {
		own := resolve.NodeModulePaths(absolute(l.errors.CheckString(start, "paths")))
		for _, directory := range append(own, l.commonJS.globalPaths...) {
			if !slices.Contains(directories, directory) {
				directories = append(directories, directory)
			}
		}
	}
	return l.engine.StringArray(directories)
}

// findPath is Module._findPath. It returns false when there is no such file.
func (l *Loader) findPath(request string, given goja.Value, isMain bool) goja.Value {
	var directories []string
	if list, ok := given.(*goja.Object); path.IsAbs(request) {
		directories = []string{"/"}
	} else if ok {
		for _, directory := range engine.Elements(list) {
			directories = append(directories, absolute(l.errors.CheckString(directory, "paths")))
		}
	}
	cache, key := objectAt(l.Module(), "_pathCache"), request+"\x00"+strings.Join(append(directories, l.commonJS.hookConditions...), "\x00")
	if known := engine.Get(cache, key); known.ToBoolean() {
		return known
	}
	file, err := l.resolver.Find(request, directories, l.search(isMain))
	l.checkResolved(err)
	if file == "" {
		return engine.Bool(false)
	}
	engine.Set(cache, key, engine.String(file))
	return engine.String(file)
}
