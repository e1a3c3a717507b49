package loader

// Lets a script's hooks resolve and load.

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
)

// SetHooks puts a script in charge of resolving and loading, as
// module.registerHooks does. hooks has resolve(specifier, context, byDefault) and
// load(url, context, byDefault), with Node's arguments and results. nil removes it.
func (l *Loader) SetHooks(hooks *goja.Object) { l.hooks = hooks }

func (l *Loader) hookContext(r request) *goja.Object {
	context, attributes := l.engine.VM.NewObject(), l.engine.VM.NewObject()
	for key, value := range r.attributes {
		define(attributes, key, engine.String(value))
	}
	engine.Set(context, "conditions", l.engine.StringArray(l.conditions(r.kind)))
	engine.Set(context, "importAttributes", attributes)
	return context
}

// optional turns empty text into undefined.
func optional[T ~string](text T) goja.Value {
	if text == "" {
		return goja.Undefined()
	}
	return engine.String(string(text))
}

func (l *Loader) hookResolve(r request, byDefault func(specifier, parentURL string, conditions []string) string) location {
	if l.hooks == nil {
		return location{url: byDefault(r.specifier, r.parentURL, l.conditions(r.kind))}
	}
	e, context := l.engine, l.hookContext(r)
	engine.Set(context, "parentURL", optional(r.parentURL))
	last := e.Func("nextResolve", 2, func(call goja.FunctionCall) goja.Value {
		given, result := call.Argument(1), e.VM.NewObject()
		conditions := l.givenConditions(propertyOf(given, "conditions"), r.kind)
		engine.Set(result, "url", engine.String(byDefault(call.Argument(0).String(), textAt(given, "parentURL"), conditions)))
		return result
	})
	result := e.CallMethod(l.hooks, "resolve", engine.String(r.specifier), context, last)
	found := location{url: textAt(result, "url"), format: format(textAt(result, "format"))}
	if attributes := objectAt(result, "importAttributes"); attributes != nil {
		found.attributes = map[string]string{}
		for _, key := range attributes.Keys() {
			found.attributes[key] = textAt(attributes, key)
		}
	}
	return found
}

func (l *Loader) givenConditions(given goja.Value, kind string) []string {
	if goja.IsUndefined(given) {
		return l.conditions(kind)
	}
	list, ok := given.(*goja.Object)
	if !ok || list.ClassName() != "Array" {
		panic(l.errors.InvalidArgValue(engine.TypeError, "conditions", given, "expected an array"))
	}
	return append([]string{}, engine.Strings(list)...)
}

func (l *Loader) hookLoad(at location, r request, byDefault func(location) content) content {
	if l.hooks == nil {
		return byDefault(at)
	}
	e, context := l.engine, l.hookContext(r)
	engine.Set(context, "format", optional(at.format))
	last := e.Func("nextLoad", 2, func(call goja.FunctionCall) goja.Value {
		href, result := call.Argument(0).String(), e.VM.NewObject()
		found := byDefault(location{url: href, format: format(textAt(call.Argument(1), "format"))})
		if found.format == formatUnknown && r.kind == "import" {
			if found.format = formatCommonJS; transform.HasModuleSyntax(found.text) {
				found.format = formatModule
			}
		}
		engine.Set(result, "format", optional(found.format))
		switch found.format {
		case formatBuiltin:
			engine.Set(result, "source", goja.Null())
		case formatWasm:
			engine.Set(result, "source", e.CallMethod(objectAt(l.host.Require("buffer"), "Buffer"), "from", e.VM.ToValue(e.VM.NewArrayBuffer([]byte(found.text)))))
		default:
			engine.Set(result, "source", engine.String(found.text))
		}
		return result
	})
	result := e.CallMethod(l.hooks, "load", engine.String(at.url), context, last)
	name := textAt(result, "format")
	found := content{format(strings.TrimSuffix(name, "-typescript")), textAt(result, "source")}
	if data, isBytes := engine.Bytes(propertyOf(result, "source")); isBytes && found.format == formatWasm {
		found.text = string(data)
	} else if isBytes {
		found.text = resolve.Text(data)
	}
	switch found.format {
	case formatUnknown, formatCommonJS, formatModule, formatJSON, formatBuiltin, formatWasm:
	default:
		panic(l.unknownFormat(name, at.url))
	}
	if name != string(found.format) {
		found.text = l.StripTypes(at.url, found.text)
	}
	return found
}
