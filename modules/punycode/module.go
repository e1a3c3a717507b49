// Package punycode is Node's deprecated punycode module, which whatwg-url and
// tough-cookie still load.
package punycode

import (
	"embed"

	"github.com/dop251/goja"
	"golang.org/x/net/idna"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('punycode').
var Module = host.Module{Name: "punycode", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	define := func(name string, convert func(string) (string, error)) {
		rt.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value {
			text, err := convert(call.Argument(0).String())
			if err != nil {
				panic(rt.NewError(engine.RangeError, "Invalid input"))
			}
			return engine.String(text)
		})
	}
	define("toASCII", idna.Punycode.ToASCII)
	define("toUnicode", idna.Punycode.ToUnicode)
}
