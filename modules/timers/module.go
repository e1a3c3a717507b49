// Package timers is setTimeout, setInterval and setImmediate.
package timers

import (
	"embed"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('timers') and the global timer functions.
var Module = host.Module{
	Name: "timers", Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "timers/promises", File: "promises.js"}},
	Globals: []host.Global{
		{Name: "clearImmediate", Enumerable: true},
		{Name: "setImmediate", Enumerable: true},
		{Name: "clearInterval", Enumerable: true},
		{Name: "clearTimeout", Enumerable: true},
		{Name: "setInterval", Enumerable: true},
		{Name: "setTimeout", Enumerable: true},
	},
}

func bind(rt *host.Runtime, binding *goja.Object) {
	timeouts, immediates := newTimeouts(rt), newImmediates(rt)
	delays := delayChecker{rt: rt}
	setter := func(name string, repeats bool) engine.Native {
		return func(call goja.FunctionCall) goja.Value {
			rt.Errors.CheckFunction(call.Argument(0), "callback")
			callback, args := call.Arguments[0], argumentsFrom(call, 2)
			return timeouts.set(name, callback, args, delays.check(call.Argument(1)), repeats)
		}
	}
	clearTimeout := func(call goja.FunctionCall) goja.Value {
		timeouts.clearValue(call.Argument(0))
		return nil
	}
	rt.SetFunc(binding, "setTimeout", 2, setter("setTimeout", false))
	rt.SetFunc(binding, "clearTimeout", 1, clearTimeout)
	rt.SetFunc(binding, "setImmediate", 1, func(call goja.FunctionCall) goja.Value {
		rt.Errors.CheckFunction(call.Argument(0), "callback")
		return immediates.set(call.Arguments[0], argumentsFrom(call, 1))
	})
	rt.SetFunc(binding, "clearImmediate", 1, func(call goja.FunctionCall) goja.Value {
		if i := immediates.class.Of(call.Argument(0)); i != nil {
			immediates.clear(i)
		}
		return nil
	})
	rt.SetFunc(binding, "setInterval", 2, setter("setInterval", true))
	rt.SetFunc(binding, "clearInterval", 1, clearTimeout)

	promises := func() *goja.Object { return rt.Require("timers/promises") }
	rt.SetLazy(binding, "promises", true, func() goja.Value { return promises() })
	promisify := rt.SymbolFor("nodejs.util.promisify.custom")
	for _, name := range [...]string{"setTimeout", "setImmediate"} {
		get := rt.Func("get", 0, func(goja.FunctionCall) goja.Value { return promises().Get(name) })
		engine.Check(binding.Get(name).(*goja.Object).DefineAccessorPropertySymbol(promisify, get, nil, goja.FLAG_FALSE, goja.FLAG_TRUE))
	}
}

func argumentsFrom(call goja.FunctionCall, first int) []goja.Value {
	if len(call.Arguments) <= first {
		return nil
	}
	return slices.Clone(call.Arguments[first:])
}

// setDispose lets `using` end an object of prototype's.
func setDispose(rt *host.Runtime, prototype *goja.Object, dispose engine.Native) {
	if symbol, ok := rt.VM.Get("Symbol").(*goja.Object).Get("dispose").(*goja.Symbol); ok {
		engine.Check(prototype.SetSymbol(symbol, rt.Func("[Symbol.dispose]", 0, dispose)))
	}
}

// setInspect makes objects of prototype's print with the named fields, which are
// accessors here and own properties in Node.
func setInspect(rt *host.Runtime, prototype *goja.Object, fields ...string) {
	custom := rt.SymbolFor("nodejs.util.inspect.custom")
	inspect := rt.Func("[nodejs.util.inspect.custom]", 0, func(call goja.FunctionCall) goja.Value {
		timer, shown := call.This.ToObject(rt.VM), rt.VM.CreateObject(prototype)
		engine.Check(shown.DefineDataPropertySymbol(custom, goja.Undefined(), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
		for _, name := range slices.Concat(fields, timer.Keys()) {
			value := timer.Get(name)
			if value == goja.Value(timer) {
				value = shown // so that the circle is noticed
			}
			engine.Check(shown.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
		}
		return shown
	})
	engine.Check(prototype.DefineDataPropertySymbol(custom, inspect, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// A delayChecker turns what a script gave as a delay into milliseconds.
type delayChecker struct {
	rt                        *host.Runtime
	warnedNaN, warnedNegative bool
}

func (c *delayChecker) check(value goja.Value) float64 {
	if goja.IsUndefined(value) {
		return 1
	}
	delay := value.ToNumber().ToFloat()
	warn := func(problem, kind string) {
		c.rt.Warn(fmt.Sprintf("%s %s.\nTimeout duration was set to 1.", engine.Float(delay), problem), kind, "")
	}
	switch {
	case delay >= 1 && delay <= math.MaxInt32:
		return delay
	case delay > math.MaxInt32:
		warn("does not fit into a 32-bit signed integer", "TimeoutOverflowWarning")
	case delay < 0 && !c.warnedNegative:
		c.warnedNegative = true
		warn("is a negative number", "TimeoutNegativeWarning")
	case math.IsNaN(delay) && !c.warnedNaN:
		c.warnedNaN = true
		warn("is not a number", "TimeoutNaNWarning")
	}
	return 1
}

// wholeMilliseconds drops a delay's fraction, as timers do.
func wholeMilliseconds(delay float64) time.Duration { return time.Duration(delay) * time.Millisecond }
