// Package console is Node's console: the global one and the Console class.
//
// The global console needs no JavaScript and no stream. It writes straight to
// the descriptors until a script touches process.stdout or process.stderr.
package console

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('console').
var Module = host.Module{Name: "console", Source: source, Binding: bind, Globals: []host.Global{{Name: "console"}}}

func bind(rt *host.Runtime, binding *goja.Object) {
	engine.Set(binding, "console", newGlobal(rt))
	rt.SetLazy(binding, "instances", true, func() goja.Value { return bindInstances(rt) })
}

func newGlobal(rt *host.Runtime) *goja.Object {
	global := rt.VM.CreateObject(rt.VM.NewObject())
	c := &console{rt: rt, object: global, groupWidth: 2, ignoreErrors: true}
	c.out.fd, c.err.fd = 1, 2
	for _, m := range methods() {
		rt.SetFunc(global, m.name, 0, func(call goja.FunctionCall) goja.Value {
			m.run(c, call)
			return nil
		})
	}
	rt.SetLazy(global, "Console", true, func() goja.Value { return rt.Require("console/class.js").Get("Console") })
	// These speak only to an attached debugger, so without one Node's do nothing either.
	for _, name := range []string{"profile", "profileEnd", "timeStamp"} {
		rt.SetFunc(global, name, 0, func(goja.FunctionCall) goja.Value { return nil })
	}
	c.exposeStreams()
	engine.Check(global.DefineDataPropertySymbol(goja.SymToStringTag, engine.String("console"), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return global
}

// bindInstances gives class.js the methods of Console, and the means to make one.
func bindInstances(rt *host.Runtime) *goja.Object {
	instances, prototype := rt.VM.NewObject(), rt.VM.NewObject()
	class, key := engine.NewClass[console](rt.Engine), goja.NewSymbol("state")
	stateOf := func(v goja.Value) *console {
		if object, ok := v.(*goja.Object); ok {
			return class.Of(engine.OrUndefined(object.GetSymbol(key)))
		}
		return nil
	}
	for _, m := range methods() {
		rt.SetFunc(prototype, m.name, 0, func(call goja.FunctionCall) goja.Value {
			c := stateOf(call.This)
			if c == nil {
				panic(rt.Errors.New(engine.TypeError, "ERR_INVALID_THIS", `Value of "this" must be of type Console`))
			}
			m.run(c, call)
			return nil
		})
	}
	engine.Set(instances, "prototype", prototype)
	rt.SetFunc(instances, "isConsole", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(stateOf(call.Argument(0)) != nil)
	})
	rt.SetFunc(instances, "setUp", 2, func(call goja.FunctionCall) goja.Value {
		object, options := call.Argument(0).(*goja.Object), call.Argument(1).(*goja.Object)
		holder, c := class.New()
		*c = console{
			rt: rt, object: object,
			out:          output{stream: options.Get("stdout").ToObject(rt.VM), inspectOptions: options.Get("stdoutOptions")},
			err:          output{stream: options.Get("stderr").ToObject(rt.VM), inspectOptions: options.Get("stderrOptions")},
			groupWidth:   int(options.Get("groupIndentation").ToInteger()),
			ignoreErrors: options.Get("ignoreErrors").ToBoolean(),
			colors:       options.Get("colors"),
		}
		c.exposeStreams()
		engine.Check(object.DefineDataPropertySymbol(key, holder, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
		return nil
	})
	return instances
}

// exposeStreams defines _stdout and _stderr, which loggers read and replace.
func (c *console) exposeStreams() {
	expose := func(name string, o *output) {
		c.rt.SetAccessor(c.object, name, false,
			func(goja.FunctionCall) goja.Value { return c.streamOf(o) },
			func(call goja.FunctionCall) goja.Value {
				o.stream, _ = call.Argument(0).(*goja.Object)
				return nil
			})
	}
	expose("_stdout", &c.out)
	expose("_stderr", &c.err)
}
