// Package querystring is Node's querystring module.
package querystring

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/modules/internal/percent"
)

//go:embed *.js
var source embed.FS

// Module is require('querystring').
var Module = host.Module{Name: "querystring", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "percentDecode", 1, func(call goja.FunctionCall) goja.Value {
		return rt.Buffer(percent.Decode(call.Argument(0).String()))
	})
}
