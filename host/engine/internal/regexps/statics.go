package regexps

import (
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// lastMatch is the state behind RegExp.$1 and its siblings.
type lastMatch struct {
	text  goja.String
	input goja.Value
	match match
}

func (l *lastMatch) remember(text goja.String, m match) {
	l.text, l.input, l.match = text, text, append(l.match[:0], m...)
}

func (c *class) addStatics(constructor *goja.Object) {
	l := &c.last
	define := func(get func() goja.Value, set func(goja.Value), names ...string) {
		getter := c.Function("", 0, func(goja.FunctionCall) goja.Value { return get() })
		setter := c.Function("", 1, func(call goja.FunctionCall) goja.Value {
			set(call.Argument(0))
			return goja.Undefined()
		})
		for _, name := range names {
			raw.Check(constructor.DefineAccessorProperty(name, getter, setter, goja.FLAG_TRUE, goja.FLAG_FALSE))
		}
	}
	ignore := func(goja.Value) {}
	define(func() goja.Value { return l.input }, func(input goja.Value) { l.input = raw.ToString(input) }, "input", "$_")
	define(func() goja.Value { return l.match.capture(l.text, 0) }, ignore, "lastMatch", "$&")
	define(func() goja.Value { return l.match.captureOrEmpty(l.text, max(l.match.groups()-1, 1)) }, ignore, "lastParen", "$+")
	define(func() goja.Value { return l.text.Substring(0, l.match[0]) }, ignore, "leftContext", "$`")
	define(func() goja.Value { return l.text.Substring(l.match[1], l.text.Length()) }, ignore, "rightContext", "$'")
	for group := 1; group <= 9; group++ {
		define(func() goja.Value { return l.match.captureOrEmpty(l.text, group) }, ignore, "$"+strconv.Itoa(group))
	}
}
