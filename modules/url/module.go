// Package url is Node's url module, and the URL and URLSearchParams globals.
package url

import (
	"embed"

	"github.com/dop251/goja"
	"golang.org/x/net/idna"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/internal/percent"
)

//go:embed *.js
var source embed.FS

// Module is require('url').
var Module = host.Module{
	Name: "url", Source: source, Binding: bind,
	Globals: []host.Global{{Name: "URL", File: "url.js"}, {Name: "URLSearchParams", File: "search_params.js"}},
}

func bind(rt *host.Runtime, binding *goja.Object) {
	bindRecord(rt, binding)
	bindForm(rt, binding)
	rt.SetFunc(binding, "toUnicode", 1, func(call goja.FunctionCall) goja.Value {
		// A label that does not decode comes back as it was.
		domain, _ := idna.Punycode.ToUnicode(call.Argument(0).String())
		return engine.String(domain)
	})
	rt.SetFunc(binding, "wellFormed", 1, func(call goja.FunctionCall) goja.Value {
		return engine.String(call.Argument(0).String())
	})
	rt.SetFunc(binding, "percentEncode", 2, func(call goja.FunctionCall) goja.Value {
		return engine.String(percent.Encode(call.Argument(0).String(), call.Argument(1).String()))
	})
	rt.SetFunc(binding, "percentDecode", 1, func(call goja.FunctionCall) goja.Value {
		return rt.Buffer(percent.Decode(call.Argument(0).String()))
	})
}
