// Package inspect is util.inspect and util.format.
//
// A value is first described as a [shape]: its heading, brackets, items and keys.
// The parts are then rendered one by one, and laid out on one line or several.
package inspect

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// An Inspector holds one Runtime's util.inspect and what hangs from it.
type Inspector struct {
	// Function is util.inspect.
	Function *goja.Object

	rt       *host.Runtime
	defaults *goja.Object
	custom   *goja.Symbol
}

// New makes util.inspect.
func New(rt *host.Runtime) *Inspector {
	in := &Inspector{rt: rt, defaults: newDefaults(rt)}
	in.custom = rt.SymbolFor("nodejs.util.inspect.custom")
	in.Function = rt.Func("inspect", 2, in.call)
	engine.Set(in.Function, "custom", in.custom)
	rt.SetAccessor(in.Function, "defaultOptions", false,
		func(goja.FunctionCall) goja.Value { return in.defaults },
		func(call goja.FunctionCall) goja.Value {
			rt.Errors.CheckObject(call.Argument(0), "options")
			return rt.CallMethod(in.global("Object"), "assign", in.defaults, call.Argument(0))
		})
	for _, name := range []string{"colors", "styles"} {
		rt.SetLazy(in.Function, name, true, func() goja.Value { return rt.Require("util/palette.js").Get(name) })
	}
	return in
}

// call also serves the old form, inspect(value, showHidden, depth, colors).
func (in *Inspector) call(call goja.FunctionCall) goja.Value {
	chosen := in.defaultSettings()
	if depth := call.Argument(2); !goja.IsUndefined(depth) {
		chosen.set("depth", depth)
	}
	if colors := call.Argument(3); !goja.IsUndefined(colors) {
		chosen.set("colors", colors)
	}
	if isBoolean(call.Argument(1)) {
		chosen.set("showHidden", call.Argument(1))
	}
	chosen.merge(call.Argument(1))
	return engine.String(in.render(call.Argument(0), chosen))
}

func (in *Inspector) render(value goja.Value, chosen settings) string {
	p := printer{Inspector: in, options: chosen.parse()}
	return p.blocks.expand(p.value(value))
}

func (in *Inspector) global(name string) *goja.Object { return in.rt.VM.Get(name).ToObject(in.rt.VM) }

// peek is object[name], or undefined when reading it throws.
func (in *Inspector) peek(object *goja.Object, name string) goja.Value {
	value := goja.Undefined()
	_ = in.rt.Try(func() { value = engine.Get(object, name) })
	return value
}

func isBoolean(v goja.Value) bool { return v.StrictEquals(engine.Bool(v.ToBoolean())) }
