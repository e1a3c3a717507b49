package console

// A console's methods.

import (
	"fmt"
	"slices"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// A console is the state behind the global console or an instance of Console.
type console struct {
	rt       *host.Runtime
	object   *goja.Object
	out, err output

	ignoreErrors bool
	// colors is nullish when the stream decides.
	colors             goja.Value
	indent, groupWidth int
	counts             map[string]int
	timers             map[string]time.Time
}

type method struct {
	name string
	run  func(c *console, call goja.FunctionCall)
}

func methods() []method {
	return []method{
		published("log", (*console).log), published("info", (*console).log), published("debug", (*console).log),
		published("warn", (*console).warn), published("error", (*console).warn), {"dir", (*console).dir},
		{"time", (*console).time}, {"timeEnd", (*console).timeEnd}, {"timeLog", (*console).timeLog},
		{"trace", (*console).trace}, {"assert", (*console).assert}, {"clear", (*console).clear},
		{"count", (*console).count}, {"countReset", (*console).countReset},
		{"group", (*console).group}, {"groupEnd", (*console).groupEnd}, {"table", (*console).table},
		{"dirxml", (*console).log}, {"groupCollapsed", (*console).group},
	}
}

// published makes a method that first offers its arguments on the diagnostics
// channel of its name, whose subscribers may change them.
func published(name string, run func(*console, goja.FunctionCall)) method {
	return method{name, func(c *console, call goja.FunctionCall) {
		if subscribed := c.rt.Loaded("diagnostics_channel/shared.js"); subscribed != nil {
			if channel, ok := subscribed.Get("console." + name).(*goja.Object); ok {
				args := c.rt.Array(slices.Clone(call.Arguments)...)
				c.rt.CallMethod(channel, "publish", args)
				call.Arguments = engine.Elements(args)
			}
		}
		run(c, call)
	}}
}

// relay prints through one of the object's own methods, which a script may have replaced.
func (c *console) relay(name string, args ...goja.Value) {
	c.rt.CallMethod(c.object, name, slices.Clone(args)...)
}

func (c *console) log(call goja.FunctionCall) { c.print(&c.out, call.Arguments...) }

func (c *console) warn(call goja.FunctionCall) { c.print(&c.err, call.Arguments...) }

func (c *console) dir(call goja.FunctionCall) {
	options := c.inspectOptions(&c.out)
	if options.Get("customInspect") == nil {
		engine.Set(options, "customInspect", engine.Bool(false))
	}
	c.copyOptions(options, call.Argument(1))
	c.writeLine(&c.out, c.rt.CallMethod(c.inspection(), "inspect", call.Argument(0), options))
}

func (c *console) table(call goja.FunctionCall) {
	c.relay("log", c.rt.CallMethod(c.rt.Require("console/table.js"), "tabulate", call.Argument(0), call.Argument(1), c.inspectOptions(&c.out)))
}

func (c *console) trace(call goja.FunctionCall) {
	trace := c.rt.VM.NewObject()
	engine.Set(trace, "name", engine.String("Trace"))
	engine.Set(trace, "message", c.format(&c.err, call.Arguments))
	c.rt.CallMethod(c.rt.ErrorConstructor(engine.Error), "captureStackTrace", trace)
	c.relay("error", engine.Get(trace, "stack"))
}

func (c *console) assert(call goja.FunctionCall) {
	if call.Argument(0).ToBoolean() {
		return
	}
	message, rest := "Assertion failed", call.Arguments[min(1, len(call.Arguments)):]
	if goja.IsString(call.Argument(1)) {
		message, rest = message+": "+rest[0].String(), rest[1:]
	}
	c.relay("warn", append([]goja.Value{engine.String(message)}, rest...)...)
}

func (c *console) clear(goja.FunctionCall) {
	stream, env := c.streamOf(&c.out), engine.Get(c.rt.Require("process"), "env").ToObject(c.rt.VM)
	if engine.Get(stream, "isTTY").ToBoolean() && engine.Get(env, "TERM").String() != "dumb" {
		const home, eraseBelow = "\x1b[1;1H", "\x1b[0J"
		c.rt.CallMethod(stream, "write", engine.String(home))
		c.rt.CallMethod(stream, "write", engine.String(eraseBelow))
	}
}

func (c *console) group(call goja.FunctionCall) {
	if len(call.Arguments) > 0 {
		c.relay("log", call.Arguments...)
	}
	c.indent += c.groupWidth
}

func (c *console) groupEnd(goja.FunctionCall) { c.indent = max(c.indent-c.groupWidth, 0) }

func (c *console) labelOf(call goja.FunctionCall) string {
	if _, isSymbol := call.Argument(0).(*goja.Symbol); isSymbol {
		panic(c.rt.NewError(engine.TypeError, "Cannot convert a Symbol value to a string"))
	}
	if goja.IsUndefined(call.Argument(0)) {
		return "default"
	}
	return call.Argument(0).String()
}

func (c *console) count(call goja.FunctionCall) {
	label := c.labelOf(call)
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	c.counts[label]++
	c.relay("log", engine.String(fmt.Sprintf("%s: %d", label, c.counts[label])))
}

func (c *console) countReset(call goja.FunctionCall) {
	label := c.labelOf(call)
	if c.counts[label] == 0 {
		c.rt.Warn("Count for '"+label+"' does not exist", "Warning", "")
	}
	delete(c.counts, label)
}

func (c *console) time(call goja.FunctionCall) {
	label := c.labelOf(call)
	if _, running := c.timers[label]; running {
		c.rt.Warn("Label '"+label+"' already exists for console.time()", "Warning", "")
		return
	}
	if c.timers == nil {
		c.timers = map[string]time.Time{}
	}
	c.timers[label] = c.rt.Date()
}

func (c *console) timeLog(call goja.FunctionCall) {
	c.report("timeLog", c.labelOf(call), call.Arguments[min(1, len(call.Arguments)):])
}

func (c *console) timeEnd(call goja.FunctionCall) {
	label := c.labelOf(call)
	c.report("timeEnd", label, nil)
	delete(c.timers, label)
}

func (c *console) report(caller, label string, extra []goja.Value) {
	start, running := c.timers[label]
	if !running {
		c.rt.Warn("No such label '"+label+"' for console."+caller+"()", "Warning", "")
		return
	}
	c.relay("log", append([]goja.Value{engine.String("%s: %s"), engine.String(label), engine.String(formatElapsed(c.rt.Date().Sub(start)))}, extra...)...)
}

func formatElapsed(d time.Duration) string {
	seconds := (d % time.Minute).Seconds()
	switch {
	case d >= time.Hour:
		return fmt.Sprintf("%d:%02d:%06.3f (h:mm:ss.mmm)", d/time.Hour, d%time.Hour/time.Minute, seconds)
	case d >= time.Minute:
		return fmt.Sprintf("%d:%06.3f (m:ss.mmm)", d/time.Minute, seconds)
	case d >= time.Second:
		return fmt.Sprintf("%.3fs", seconds)
	}
	return fmt.Sprintf("%gms", float64(d.Round(time.Microsecond).Microseconds())/1000)
}
