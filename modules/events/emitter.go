package events

// EventEmitter's constructor, statics and prototype.

import (
	"math"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// emitters implements EventEmitter.prototype. It is in Go because every program that touches
// `process` would otherwise compile it, and every stream and socket event passes through it.
type emitters struct {
	rt                  *host.Runtime
	prototype           *goja.Object
	captureFlag         *goja.Symbol
	errorMonitor        *goja.Symbol
	defaultMaxListeners goja.Value
	captureByDefault    bool

	errorType, newListenerType, removeListenerType goja.Value
	events, eventsCount, maxListeners              *engine.Field
}

// A method returns nil to return the emitter itself.
type method = func(emitter *goja.Object, call goja.FunctionCall) goja.Value

func bind(rt *host.Runtime, binding *goja.Object) {
	e := &emitters{
		rt: rt, prototype: rt.VM.NewObject(), defaultMaxListeners: engine.Int(10),
		captureFlag: goja.NewSymbol("kCapture"), errorMonitor: goja.NewSymbol("events.errorMonitor"),
		errorType:       engine.String("error"),
		newListenerType: engine.String("newListener"), removeListenerType: engine.String("removeListener"),
		events: rt.NewField("_events"), eventsCount: rt.NewField("_eventsCount"), maxListeners: rt.NewField("_maxListeners"),
	}
	e.fillPrototype()
	engine.Set(binding, "kCapture", e.captureFlag)
	rt.SetFunc(binding, "defineStatics", 1, e.defineStatics)
}

// defineStatics takes the EventEmitter constructor, which is JavaScript so that it can be called without `new`.
func (e *emitters) defineStatics(call goja.FunctionCall) goja.Value {
	class := call.Argument(0).ToObject(e.rt.VM)
	engine.Set(class, "prototype", e.prototype)
	engine.SetHidden(e.prototype, "constructor", class)
	engine.Set(class, "errorMonitor", e.errorMonitor)
	e.rt.SetFunc(class, "init", 1, e.initialize)
	e.rt.SetAccessor(class, "captureRejections", true,
		func(goja.FunctionCall) goja.Value { return engine.Bool(e.captureByDefault) },
		func(set goja.FunctionCall) goja.Value {
			e.captureByDefault = e.rt.Errors.CheckBoolean(set.Argument(0), "EventEmitter.captureRejections")
			return nil
		})
	e.rt.SetAccessor(class, "defaultMaxListeners", true,
		func(goja.FunctionCall) goja.Value { return e.defaultMaxListeners },
		func(set goja.FunctionCall) goja.Value {
			e.defaultMaxListeners = e.checkLimit(set.Argument(0), "defaultMaxListeners")
			return nil
		})
	engine.Check(class.DefineAccessorProperty("defaultMaxListeners", nil, nil, goja.FLAG_FALSE, goja.FLAG_NOT_SET))
	return nil
}

func (e *emitters) fillPrototype() {
	define := func(name string, length int, body method) {
		e.rt.SetFunc(e.prototype, name, length, func(call goja.FunctionCall) goja.Value {
			if result := body(call.This.ToObject(e.rt.VM), call); result != nil {
				return result
			}
			return call.This
		})
	}
	engine.Set(e.prototype, "_events", goja.Undefined())
	engine.Set(e.prototype, "_eventsCount", engine.Int(0))
	engine.Set(e.prototype, "_maxListeners", goja.Undefined())
	define("setMaxListeners", 1, e.setMaxListeners)
	define("getMaxListeners", 0, func(emitter *goja.Object, _ goja.FunctionCall) goja.Value { return e.limitOf(emitter) })
	define("emit", 1, e.emit)
	define("addListener", 2, e.adder("push"))
	engine.Set(e.prototype, "on", e.prototype.Get("addListener"))
	define("prependListener", 2, e.adder("unshift"))
	define("once", 2, e.onceThrough("on"))
	define("prependOnceListener", 2, e.onceThrough("prependListener"))
	define("removeListener", 2, e.removeListener)
	engine.Set(e.prototype, "off", e.prototype.Get("removeListener"))
	define("removeAllListeners", 1, e.removeAllListeners)
	define("listeners", 1, e.listeners)
	define("rawListeners", 1, func(emitter *goja.Object, call goja.FunctionCall) goja.Value {
		return e.rt.Array(e.tableOf(emitter).listeners(call.Argument(0))...)
	})
	define("listenerCount", 2, e.listenerCount)
	define("eventNames", 0, func(emitter *goja.Object, _ goja.FunctionCall) goja.Value {
		return e.rt.Array(e.tableOf(emitter).types()...)
	})
}

func (e *emitters) initialize(call goja.FunctionCall) goja.Value {
	emitter := call.This.ToObject(e.rt.VM)
	// A table inherited from `Sub.prototype = new EventEmitter()` must not be shared.
	if own, parent := e.tableOf(emitter), emitter.Prototype(); own.entries == nil || parent != nil && own == e.tableOf(parent) {
		e.clear(emitter)
	}
	if !e.maxListeners.Get(emitter).ToBoolean() {
		e.maxListeners.Set(emitter, goja.Undefined())
	}
	capture := e.captureByDefault
	if options, given := call.Argument(0).(*goja.Object); given {
		if wanted := engine.Get(options, "captureRejections"); wanted.ToBoolean() {
			capture = e.rt.Errors.CheckBoolean(wanted, "options.captureRejections")
		}
	}
	engine.Check(emitter.SetSymbol(e.captureFlag, engine.Bool(capture)))
	return nil
}

func (e *emitters) checkLimit(limit goja.Value, name string) goja.Value {
	e.rt.Errors.CheckNumber(limit, name, 0, math.Inf(1))
	return limit
}

func (e *emitters) setMaxListeners(emitter *goja.Object, call goja.FunctionCall) goja.Value {
	e.maxListeners.Set(emitter, e.checkLimit(call.Argument(0), "setMaxListeners"))
	return nil
}

func (e *emitters) limitOf(emitter *goja.Object) goja.Value {
	if limit := e.maxListeners.Get(emitter); !engine.IsNullish(limit) {
		return limit
	}
	return e.defaultMaxListeners
}

// report calls a function of reports.js, which handles what is rare.
func (e *emitters) report(name string, args ...goja.Value) goja.Value {
	return e.rt.CallMethod(e.rt.Require("events/reports.js"), name, args...)
}
