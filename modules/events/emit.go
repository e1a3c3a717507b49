package events

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// dispatcher is EventEmitter.prototype.emit. It is in Go because every stream and socket event passes through it.
type dispatcher struct {
	rt           *host.Runtime
	captureFlag  *goja.Symbol
	errorMonitor *goja.Symbol
	errorType    goja.Value
}

func bind(rt *host.Runtime, binding *goja.Object) {
	d := &dispatcher{rt, goja.NewSymbol("kCapture"), goja.NewSymbol("events.errorMonitor"), engine.String("error")}
	engine.Set(binding, "kCapture", d.captureFlag)
	engine.Set(binding, "errorMonitor", d.errorMonitor)
	rt.SetFunc(binding, "emit", 1, d.emit)
}

func (d *dispatcher) emit(call goja.FunctionCall) goja.Value {
	emitter, eventType := call.This.ToObject(d.rt.VM), call.Argument(0)
	args := call.Arguments[min(1, len(call.Arguments)):]
	if eventType.SameAs(d.errorType) {
		args = slices.Clone(args)
		d.announceError(emitter, args)
	}
	handler := handlerFor(emitter, eventType)
	switch {
	case handler == nil:
		return engine.Bool(false)
	case engine.IsCallable(handler):
		d.notify(handler, emitter, eventType, args)
	default:
		// A copy of the list, so that listeners added or removed meanwhile count only next time.
		for _, listener := range engine.Elements(handler) {
			d.notify(listener, emitter, eventType, args)
		}
	}
	return engine.Bool(true)
}

// handlerFor returns the one listener, the array of them, or nil.
func handlerFor(emitter *goja.Object, eventType goja.Value) (handler *goja.Object) {
	table, ok := emitter.Get("_events").(*goja.Object)
	if !ok {
		return nil
	}
	if symbol, isSymbol := eventType.(*goja.Symbol); isSymbol {
		handler, _ = table.GetSymbol(symbol).(*goja.Object)
	} else {
		handler, _ = table.Get(eventType.String()).(*goja.Object)
	}
	return handler
}

// announceError tells the monitors, and throws when nobody will handle the error.
func (d *dispatcher) announceError(emitter *goja.Object, args []goja.Value) {
	if handlerFor(emitter, d.errorMonitor) != nil {
		d.rt.CallMethod(emitter, "emit", append([]goja.Value{d.errorMonitor}, args...)...)
	}
	if handlerFor(emitter, d.errorType) == nil {
		panic(d.rt.CallMethod(d.rt.Require("events/reports.js"), "unhandledError", args...))
	}
}

func (d *dispatcher) notify(listener goja.Value, emitter *goja.Object, eventType goja.Value, args []goja.Value) {
	result, isObject := d.rt.Call(listener, emitter, args...).(*goja.Object)
	if isObject && engine.OrUndefined(emitter.GetSymbol(d.captureFlag)).ToBoolean() {
		d.rt.CallMethod(d.rt.Require("events/reports.js"), "captureRejection",
			emitter, result, eventType, d.rt.Array(slices.Clone(args)...))
	}
}
