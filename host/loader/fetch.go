package loader

// From an import's specifier to a compiled module.

import (
	"encoding/base64"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
)

// A location is where a request led, and what a hook said of its format.
type location struct {
	url    string
	format format
	// attributes, when set, replace those of the import.
	attributes map[string]string
}

// content is what lies at a location.
type content struct {
	format format
	// text holds bytes for formatWasm.
	text string
}

// A request is an import or a require, as hooks see it.
type request struct {
	specifier, parentURL string
	// kind is "import" or "require".
	kind       string
	attributes map[string]string
}

// resolveImport returns where an import leads. Once it has led somewhere it
// always will, whatever becomes of the file.
func (l *Loader) resolveImport(r request) location {
	key := [2]string{r.parentURL, r.specifier}
	if known, ok := l.es.resolved[key]; ok && l.hooks == nil {
		return known
	}
	found := l.hookResolve(r, func(specifier, parentURL string, conditions []string) string {
		href, err := l.resolver.URL(specifier, parentURL, conditions)
		l.checkResolved(err)
		existing, err := l.resolver.Existing(href, parentURL, l.options.PreserveSymlinks)
		if failure, failed := errors.AsType[*resolve.Error](err); failed {
			if meant := l.resolver.Suggest(specifier, href); meant != "" {
				failure.Message += "\nDid you mean to import " + strconv.Quote(meant) + "?"
			}
		}
		l.checkResolved(err)
		return existing
	})
	l.es.resolved[key] = found
	return found
}

// fetchImport returns the module that an import names, compiled but not linked.
func (l *Loader) fetchImport(specifier, parentURL string, attributes map[string]string) *esModule {
	refuseAttribute := func(key string) {
		panic(l.errors.New(engine.TypeError, "ERR_IMPORT_ATTRIBUTE_UNSUPPORTED",
			`Import attribute "`+key+`" with value "`+attributes[key]+`" is not supported`))
	}
	for _, key := range slices.Sorted(maps.Keys(attributes)) {
		if key != "type" && l.hooks == nil {
			refuseAttribute(key)
		}
	}
	r := request{specifier: specifier, parentURL: parentURL, kind: "import", attributes: attributes}
	m := l.fetch(l.resolveImport(r), r)
	switch wanted, isTyped := attributes["type"]; {
	case l.hooks != nil: // they may give attributes any meaning
	case isTyped && wanted != "json":
		refuseAttribute("type")
	case m.format == formatJSON && !isTyped:
		panic(l.errors.New(engine.TypeError, "ERR_IMPORT_ATTRIBUTE_MISSING", `Module "`+m.url+`" needs an import attribute of "type: json"`))
	case m.format != formatJSON && isTyped:
		panic(l.errors.New(engine.TypeError, "ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE", `Module "`+m.url+`" is not of type "json"`))
	}
	return m
}

func (l *Loader) fetch(at location, r request) *esModule {
	if at.attributes != nil {
		r.attributes = at.attributes
	}
	// Hooks can make one URL a different module for each type.
	key := at.url
	if kind := r.attributes["type"]; kind != "" {
		key += "\x00" + kind
	}
	if l.es.modules[key] == nil {
		l.es.modules[key] = l.compileImport(at.url, l.hookLoad(at, r, l.readImport))
	}
	return l.es.modules[key]
}

func (l *Loader) compileImport(href string, found content) *esModule {
	switch found.format {
	case formatBuiltin:
		return l.builtinModule(href)
	case formatJSON:
		return l.jsonModule(href, found.text)
	case formatWasm:
		return l.wasmModule(href, found.text)
	}
	file := resolve.Display(href)
	program, code := l.compileAs(found.format, file, href, found.text)
	if code != nil {
		return codeModule(href, code)
	}
	return l.commonJSModule(href, file, found, program)
}

func (l *Loader) register(m *esModule) *esModule {
	l.es.modules[m.url] = m
	return m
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

func (l *Loader) readImport(at location) content {
	switch scheme, _, _ := strings.Cut(at.url, ":"); scheme {
	case "node":
		return content{format: formatBuiltin}
	case "file":
		file := resolve.Display(at.url)
		extension := resolve.Extension(file)
		if at.format == formatWasm || at.format == formatUnknown && extension == ".wasm" {
			return content{formatWasm, string(l.readFile(file))}
		}
		found := content{at.format, l.readText(file)}
		if found.format == formatUnknown {
			found.format = l.formatOf(file)
		}
		if found.format == formatUnknown && !slices.Contains([]string{"", ".js", ".ts"}, extension) || l.options.NoStripTypes && isTypeScript(file) {
			panic(l.errors.New(engine.TypeError, "ERR_UNKNOWN_FILE_EXTENSION", `Unknown file extension "`+extension+`" for `+file))
		}
		return found
	case "data":
		return l.readData(at.url)
	default:
		panic(l.errors.New(engine.Error, "ERR_UNSUPPORTED_ESM_URL_SCHEME",
			"Only URLs with a scheme in: file and data are supported by the default ESM loader. Received protocol '"+scheme+":'"))
	}
}

func (l *Loader) readData(href string) content {
	withoutFragment, _, _ := strings.Cut(href, "#")
	header, body, hasBody := strings.Cut(strings.TrimPrefix(withoutFragment, "data:"), ",")
	if !hasBody {
		panic(l.invalidURL(href))
	}
	data := percentDecode(body)
	if strings.HasSuffix(header, ";base64") {
		var err error
		if data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(string(data), "=")); err != nil {
			panic(l.invalidURL(href))
		}
	}
	switch mime, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(header)), ";"); mime {
	case "text/javascript", "application/javascript":
		return content{formatModule, resolve.Text(data)}
	case "application/wasm":
		return content{formatWasm, string(data)}
	case "application/json":
		return content{formatJSON, resolve.Text(data)}
	default:
		panic(l.unknownFormat(mime, href))
	}
}

func (l *Loader) unknownFormat(name, href string) *goja.Object {
	return l.errors.New(engine.RangeError, "ERR_UNKNOWN_MODULE_FORMAT", "Unknown module format: "+name+" for URL "+href)
}

// percentDecode keeps a "%" that starts no escape, as in `a % b`.
func percentDecode(text string) (data []byte) {
	for at := 0; at < len(text); at++ {
		if decoded, err := url.PathUnescape(text[at:min(at+3, len(text))]); text[at] == '%' && err == nil {
			data, at = append(data, decoded...), at+2
		} else {
			data = append(data, text[at])
		}
	}
	return data
}

func (l *Loader) invalidURL(href string) *goja.Object {
	err := l.errors.Plain(engine.TypeError, "ERR_INVALID_URL", "Invalid URL")
	engine.Set(err, "input", engine.String(href))
	return err
}
