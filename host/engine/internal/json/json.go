// Package json is the JSON object: quicker than goja's, safe at any depth,
// exact about lone surrogates, and with V8's messages.
package json

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// Install replaces goja's parse and stringify.
func Install(r *raw.Realm) {
	r.MendGlobal("JSON", func(json *goja.Object) {
		r.Method(json, "parse", 2, func(call goja.FunctionCall) goja.Value {
			text := raw.ToString(call.Argument(0))
			if reviver := call.Argument(1); raw.IsCallable(reviver) {
				return parseAndRevive(r, text, reviver)
			}
			return Parse(r, text)
		})
		r.Method(json, "stringify", 3, func(call goja.FunctionCall) goja.Value {
			return Stringify(r, call.Argument(0), call.Argument(1), call.Argument(2))
		})
	})
}

// Parse is JSON.parse without a reviver.
func Parse(r *raw.Realm, text goja.String) goja.Value { return parse(r, text, nil) }

func parse(r *raw.Realm, text goja.String, sources sources) goja.Value {
	ascii, wide := raw.Text(text)
	if wide != nil {
		return (&parser[uint16]{realm: r, shapes: objects.RealmOf(r.Runtime), source: text, text: wide, sources: sources}).document()
	}
	return (&parser[byte]{realm: r, shapes: objects.RealmOf(r.Runtime), source: text, text: raw.BytesOf(ascii), sources: sources}).document()
}
