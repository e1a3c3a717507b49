package console

// Formats a message and writes it out.

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// An output is where one of a console's two kinds of message goes.
type output struct {
	// stream is nil while the output is the process's own descriptor fd.
	stream         *goja.Object
	fd             int
	inspectOptions goja.Value
	// onWritten absorbs the stream's errors.
	onWritten goja.Value
}

func (c *console) streamOf(o *output) *goja.Object {
	if o.stream == nil {
		o.stream = engine.Get(c.rt.Require("process"), [...]string{1: "stdout", 2: "stderr"}[o.fd]).ToObject(c.rt.VM)
	}
	return o.stream
}

func (c *console) isDirect(o *output) bool { return o.stream == nil && !c.rt.Process.StdioMade[o.fd] }

// print formats args and writes them as a line.
func (c *console) print(o *output, args ...goja.Value) { c.writeLine(o, c.format(o, args)) }

func (c *console) format(o *output, args []goja.Value) goja.Value {
	if len(args) == 1 && goja.IsString(args[0]) {
		return args[0]
	}
	return c.rt.CallMethod(c.inspection(), "formatWithOptions", append([]goja.Value{c.inspectOptions(o)}, args...)...)
}

func (c *console) inspection() *goja.Object { return c.rt.Require("internal/inspect") }

// inspectOptions returns a fresh object with the options for o.
func (c *console) inspectOptions(o *output) *goja.Object {
	options := c.rt.VM.NewObject()
	c.copyOptions(options, o.inspectOptions)
	if engine.IsNullish(options.Get("colors")) && c.wantsColors(o) {
		engine.Set(options, "colors", engine.Bool(true))
	}
	return options
}

func (c *console) copyOptions(to *goja.Object, from goja.Value) {
	if given, ok := from.(*goja.Object); ok {
		for _, key := range given.Keys() {
			engine.Set(to, key, given.Get(key))
		}
	}
}

func (c *console) wantsColors(o *output) bool {
	if !engine.IsNullish(c.colors) {
		return c.colors.ToBoolean()
	}
	target := engine.Int(o.fd)
	if !c.isDirect(o) {
		target = c.streamOf(o)
	}
	return c.rt.CallMethod(c.inspection(), "showsColors", target).ToBoolean()
}

func (c *console) writeLine(o *output, text goja.Value) {
	if c.indent > 0 {
		margin := strings.Repeat(" ", c.indent)
		text = engine.String(margin + strings.ReplaceAll(text.String(), "\n", "\n"+margin))
	}
	if c.isDirect(o) {
		_ = c.rt.WriteStdio(o.fd, []byte(text.String()+"\n")) // a console never fails its caller
		return
	}
	stream, line := c.streamOf(o), text.(goja.String).Concat(engine.String("\n").(goja.String))
	if !c.ignoreErrors {
		c.rt.CallMethod(stream, "write", line)
		return
	}
	if o.onWritten == nil {
		o.onWritten = c.rt.Func("", 1, func(call goja.FunctionCall) goja.Value {
			if !engine.IsNullish(call.Argument(0)) {
				c.rt.CallMethod(c.rt.Require("console/errors.js"), "absorbError", c.streamOf(o))
			}
			return nil
		})
	}
	if thrown := c.rt.Try(func() { c.rt.CallMethod(stream, "write", line, o.onWritten) }); thrown != nil && isStackOverflow(thrown.Value()) {
		panic(thrown)
	}
}

func isStackOverflow(thrown goja.Value) bool {
	return engine.IsError(thrown) && engine.Get(thrown.(*goja.Object), "message").String() == "Maximum call stack size exceeded"
}
