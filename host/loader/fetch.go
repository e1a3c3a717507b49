package loader

import (
	"encoding/base64"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
)

// resolveImport returns the URL of the module that an import names.
func (l *Loader) resolveImport(specifier, parentURL string) string {
	href, err := l.resolver.URL(specifier, parentURL, l.conditions("import"))
	l.checkResolved(err)
	href, err = l.resolver.Existing(href, parentURL, l.options.PreserveSymlinks)
	l.checkResolved(err)
	return href
}

// fetchImport returns the module that an import names, compiled but not linked.
func (l *Loader) fetchImport(specifier, parentURL string, attributes map[string]string) *esModule {
	for _, key := range slices.Sorted(maps.Keys(attributes)) {
		if value := attributes[key]; key != "type" || value != "json" {
			panic(l.errors.New(engine.TypeError, "ERR_IMPORT_ATTRIBUTE_UNSUPPORTED",
				`Import attribute "`+key+`" with value "`+value+`" is not supported`))
		}
	}
	href := l.resolveImport(specifier, parentURL)
	m := l.fetch(href)
	switch wantsJSON := attributes["type"] == "json"; {
	case m.format == formatJSON && !wantsJSON:
		panic(l.errors.New(engine.TypeError, "ERR_IMPORT_ATTRIBUTE_MISSING", `Module "`+href+`" needs an import attribute of "type: json"`))
	case m.format != formatJSON && wantsJSON:
		panic(l.errors.New(engine.TypeError, "ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE", `Module "`+href+`" is not of type "json"`))
	}
	return m
}

func (l *Loader) fetch(href string) *esModule {
	if m, ok := l.es.modules[href]; ok {
		return m
	}
	switch scheme, _, _ := strings.Cut(href, ":"); scheme {
	case "node":
		return l.register(l.builtinModule(href))
	case "file":
		return l.register(l.fetchFile(href))
	case "data":
		return l.register(l.fetchData(href))
	default:
		panic(l.errors.New(engine.Error, "ERR_UNSUPPORTED_ESM_URL_SCHEME",
			"Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol '"+scheme+":'"))
	}
}

func (l *Loader) register(m *esModule) *esModule {
	l.es.modules[m.url] = m
	return m
}

func (l *Loader) fetchFile(href string) *esModule {
	file := resolve.Display(href)
	kind := l.formatOf(file)
	if extension := resolve.Extension(file); kind == formatUnknown && extension != "" && extension != ".js" && extension != ".ts" {
		panic(l.errors.New(engine.TypeError, "ERR_UNKNOWN_FILE_EXTENSION", `Unknown file extension "`+extension+`" for `+file))
	}
	text := l.readText(file)
	if kind == formatJSON {
		return l.jsonModule(href, text)
	}
	program, code := l.compileAs(kind, file, href, text)
	if code != nil {
		return codeModule(href, code)
	}
	return l.commonJSModule(href, file, text, program)
}

func (l *Loader) fetchData(href string) *esModule {
	location, _, _ := strings.Cut(href, "#")
	header, body, hasBody := strings.Cut(strings.TrimPrefix(location, "data:"), ",")
	mime, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(header)), ";")
	if !hasBody || !strings.Contains(mime, "/") {
		panic(l.invalidURL(href))
	}
	data := percentDecode(body)
	if strings.HasSuffix(header, ";base64") {
		var err error
		if data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(string(data), "=")); err != nil {
			panic(l.invalidURL(href))
		}
	}
	switch mime {
	case "text/javascript", "application/javascript":
		_, code := l.compileAs(formatModule, "", href, decodeText(data))
		return codeModule(href, code)
	case "application/json":
		return l.jsonModule(href, decodeText(data))
	}
	panic(l.errors.New(engine.RangeError, "ERR_UNKNOWN_MODULE_FORMAT", "Unknown module format: "+mime+" for URL "+href))
}

// percentDecode leaves text with a stray "%", such as `a % b`, as it is.
func percentDecode(text string) []byte {
	if decoded, err := url.PathUnescape(text); err == nil {
		return []byte(decoded)
	}
	return []byte(text)
}

func (l *Loader) invalidURL(href string) *goja.Object {
	err := l.errors.Plain(engine.TypeError, "ERR_INVALID_URL", "Invalid URL")
	engine.Set(err, "input", engine.String(href))
	return err
}

// fetchDependencies fetches all that a module needs, and returns the modules
// that have yet to be linked.
func (l *Loader) fetchDependencies(root *esModule) []*esModule {
	return graphOf(root, func(m *esModule) bool {
		if m.code != nil {
			// After a failure, a later import picks up where this one stopped.
			for _, request := range m.code.Requests[len(m.dependencies):] {
				m.dependencies = append(m.dependencies, l.fetchImport(request.Specifier, m.url, request.Attributes))
			}
		}
		return m.status == unlinked
	})
}
