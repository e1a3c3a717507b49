package loader

// import() and import.meta.

import (
	"path"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
)

// Node's import() takes no turn of the loop, but several microtasks, which
// scripts can count against their own.
const (
	jobsBeforeFailing   = 4 // to find or compile a module
	jobsWhenLinked      = 2
	jobsToLink          = 5
	jobsToLinkEachLevel = 2
	jobsBeforeResolving = 5
)

// Import is import(specifier) in the file at referrer, which is a URL or a path.
func (l *Loader) Import(referrer, specifier string) goja.Value {
	return l.dynamicImport(referrer, engine.String(specifier), goja.Undefined())
}

// Resolve is import.meta.resolve(specifier) in the file at referrer.
func (l *Loader) Resolve(referrer, specifier string) string {
	return l.hookResolve(request{specifier: specifier, parentURL: urlOf(referrer), kind: "import"}, l.resolveLeniently).url
}

// dynamicImport is import(). referrer is a URL, or a path.
func (l *Loader) dynamicImport(referrer string, specifier, options goja.Value) goja.Value {
	start := func() goja.Value { return l.startImport(referrer, specifier, options) }
	if !goja.IsString(specifier) {
		return start()
	}
	return l.traced("module.import", "tracePromise", start, [2]string{"parentURL", urlOf(referrer)}, [2]string{"url", specifier.String()})
}

func (l *Loader) startImport(referrer string, specifier, options goja.Value) goja.Value {
	e := l.engine
	promise, fulfil, reject := e.VM.NewPromise()
	if referrer == transform.NoImports {
		engine.Check(reject(l.errors.New(engine.TypeError, "ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING_FLAG",
			"A dynamic import callback was invoked without --experimental-vm-modules")))
		return e.VM.ToValue(promise)
	}
	attempt := func(jobsToReport int, step func()) bool {
		thrown := e.Try(step)
		if thrown != nil {
			l.afterJobs(jobsToReport, func() { engine.Check(reject(thrown.Value())) })
		}
		return thrown == nil
	}
	var (
		name       string
		attributes map[string]string
		m          *esModule
	)
	run := func() {
		l.link(m)
		l.evaluate(m, func(failure goja.Value) {
			l.afterJobs(jobsBeforeResolving, func() {
				if failure != nil {
					engine.Check(reject(failure))
				} else {
					engine.Check(fulfil(l.namespaceOf(m)))
				}
			})
		})
	}
	if attempt(0, func() { name, attributes = specifier.ToString().String(), l.importAttributes(options) }) {
		attempt(jobsBeforeFailing, func() {
			m = l.fetchImport(name, urlOf(referrer), attributes)
			l.whenLinkable(m, func() { attempt(jobsBeforeFailing, run) })
		})
	}
	return e.VM.ToValue(promise)
}

// whenLinkable fetches m's graph, and calls then when Node would have linked it.
// Imports that overlap share one wait.
func (l *Loader) whenLinkable(m *esModule, then func()) {
	if m.status != unlinked {
		l.afterJobs(jobsWhenLinked, then)
		return
	}
	l.fetchDependencies(m)
	if m.importers = append(m.importers, then); len(m.importers) > 1 {
		return
	}
	l.afterJobs(jobsToLink+jobsToLinkEachLevel*m.levelsBelow(map[*esModule]bool{})-1, func() {
		for _, importer := range m.importers {
			l.engine.QueueJob(importer)
		}
		m.importers = nil
	})
}

// levelsBelow is how deep a walk of m's imports goes that enters no module twice.
func (m *esModule) levelsBelow(seen map[*esModule]bool) (levels int) {
	seen[m] = true
	for _, dependency := range m.dependencies {
		if !seen[dependency] {
			levels = max(levels, 1+dependency.levelsBelow(seen))
		}
	}
	return levels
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
	if strings.HasSuffix(name, "/") {
		return resolve.FileURL(absolute(name) + "/")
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
		parent := m.url
		if given := call.Argument(1); l.options.ResolveFromParent && !goja.IsUndefined(given) {
			parent = given.String()
		}
		return engine.String(l.Resolve(parent, call.Argument(0).String()))
	})
	if m.compiledWasm != nil {
		engine.Set(meta, "compiled", m.compiledWasm)
	}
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
