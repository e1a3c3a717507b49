// Package console is the built-in "console".
package console

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// Module is the built-in.
var Module = host.Module{Name: "console", Binding: bind, Globals: []host.Global{{Name: "console"}}}

func bind(rt *host.Runtime, binding *goja.Object) {
	engine.Set(binding, "console", binding)
	for name, fd := range map[string]int{"log": 1, "error": 2} {
		rt.SetFunc(binding, name, 0, func(call goja.FunctionCall) goja.Value {
			_ = rt.WriteStdio(fd, []byte(strings.Join(engine.Strings(rt.Array(call.Arguments...)), " ")+"\n"))
			return nil
		})
	}
}
