package loader

import (
	"path"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
)

// Node's import() takes no turn of the loop, but several microtasks, which
// scripts can count against their own.
const (
	jobsBeforeEvaluating = 5
	jobsBeforeResolving  = 5
	jobsWhenCached       = 2
)

// dynamicImport is import(). referrer is a URL, or a path.
func (l *Loader) dynamicImport(referrer string, specifier, options goja.Value) goja.Value {
	e := l.engine
	promise, fulfil, reject := e.VM.NewPromise()
	attempt := func(step func()) {
		if thrown := e.Try(step); thrown != nil {
			engine.Check(reject(thrown.Value()))
		}
	}
	attempt(func() {
		name, attributes := specifier.ToString().String(), l.importAttributes(options)
		l.afterJobs(jobsBeforeEvaluating, func() {
			attempt(func() {
				m, delay := l.fetchImport(name, urlOf(referrer), attributes), jobsBeforeResolving
				if m.status == evaluated {
					delay = jobsWhenCached
				}
				l.link(m)
				l.evaluate(m, func(failure goja.Value) {
					l.afterJobs(delay, func() {
						if failure != nil {
							engine.Check(reject(failure))
						} else {
							engine.Check(fulfil(l.namespaceOf(m)))
						}
					})
				})
			})
		})
	})
	return e.VM.ToValue(promise)
}

func (l *Loader) afterJobs(count int, then func()) {
	if count == 0 {
		then()
		return
	}
	l.engine.QueueJob(func() { l.afterJobs(count-1, then) })
}

// urlOf returns the URL of a module that is known by a path or by a URL.
func urlOf(name string) string {
	if !path.IsAbs(name) && strings.Contains(name, ":") {
		return name
	}
	return resolve.FileURL(absolute(name))
}

func (l *Loader) importAttributes(options goja.Value) map[string]string {
	asObject := func(value goja.Value, complaint string) *goja.Object {
		object, ok := value.(*goja.Object)
		if !ok && !goja.IsUndefined(value) {
			panic(l.engine.NewError(engine.TypeError, complaint))
		}
		return object
	}
	given := propertyOf(asObject(options, "The second argument of import() must be an object"), "with")
	attributes := map[string]string{}
	if with := asObject(given, "The 'options.with' must be an object"); with != nil {
		for _, key := range with.Keys() {
			value := engine.Get(with, key)
			if !goja.IsString(value) {
				panic(l.engine.NewError(engine.TypeError, "Import attribute value must be a string"))
			}
			attributes[key] = value.String()
		}
	}
	return attributes
}

func (l *Loader) importMeta(m *esModule) *goja.Object {
	meta := l.engine.VM.CreateObject(nil)
	if file, err := resolve.FilePath(m.url); err == nil {
		engine.Set(meta, "dirname", engine.String(path.Dir(file)))
		engine.Set(meta, "filename", engine.String(file))
	}
	engine.Set(meta, "main", engine.Bool(m.isMain))
	l.engine.SetFunc(meta, "resolve", 1, func(call goja.FunctionCall) goja.Value {
		r := request{specifier: call.Argument(0).String(), parentURL: m.url, kind: "import"}
		return engine.String(l.hookResolve(r, l.resolveLeniently).url)
	})
	engine.Set(meta, "url", engine.String(m.url))
	return meta
}

// resolveLeniently accepts a URL at which there is no file.
func (l *Loader) resolveLeniently(specifier, parentURL string, conditions []string) string {
	href, err := l.resolver.URL(specifier, parentURL, conditions)
	l.checkResolved(err)
	if existing, err := l.resolver.Existing(href, parentURL, l.options.PreserveSymlinks); err == nil {
		return existing
	}
	return href
}

// FindPackageJSON returns the package.json of the package that a specifier
// names or lies in, or "". base is a URL or a path.
func (l *Loader) FindPackageJSON(specifier, base string) string {
	var found *resolve.Package
	var err error
	if resolve.IsRelative(specifier) || path.IsAbs(specifier) || strings.Contains(specifier, ":") {
		href, failure := l.resolver.URL(specifier, urlOf(base), nil)
		l.checkResolved(failure)
		found, err = l.resolver.Scope(resolve.Display(href))
	} else {
		found, err = l.resolver.Installed(specifier, urlOf(base))
	}
	if l.checkResolved(err); found == nil || l.resolver.Stat(found.File()) != resolve.File {
		return ""
	}
	return found.File()
}
