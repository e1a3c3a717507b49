package events

// emit().

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

func (e *emitters) emit(emitter *goja.Object, call goja.FunctionCall) goja.Value {
	eventType, args := call.Argument(0), call.Arguments[min(1, len(call.Arguments)):]
	if eventType.SameAs(e.errorType) {
		e.announceError(emitter, args)
	}
	entry := e.tableOf(emitter).get(eventType)
	switch e.rt.NoteEvent(emitter, eventType, nil, entry != nil); {
	case entry == nil:
		return engine.Bool(false)
	case engine.IsCallable(entry):
		e.notify(entry, emitter, eventType, args)
	default:
		// A copy of the list, so that listeners added or removed meanwhile count only next time.
		for _, listener := range engine.Elements(entry) {
			e.notify(listener, emitter, eventType, args)
		}
	}
	return engine.Bool(true)
}

// announceError tells the monitors, and throws when nobody will handle the error.
func (e *emitters) announceError(emitter *goja.Object, args []goja.Value) {
	if e.tableOf(emitter).get(e.errorMonitor) != nil {
		e.rt.CallMethod(emitter, "emit", append([]goja.Value{e.errorMonitor}, args...)...)
	}
	if e.tableOf(emitter).get(e.errorType) == nil {
		panic(e.report("unhandledError", args...))
	}
}

func (e *emitters) notify(listener goja.Value, emitter *goja.Object, eventType goja.Value, args []goja.Value) {
	if e.rt.Trace != nil {
		e.rt.NoteCall(eventType, listener)
	}
	result, isObject := e.rt.Call(listener, emitter, args...).(*goja.Object)
	if isObject && e.captures(emitter) {
		e.report("captureRejection", emitter, result, eventType, e.rt.Array(slices.Clone(args)...))
	}
}

// captures follows the default for an emitter whose constructor never ran.
func (e *emitters) captures(emitter *goja.Object) bool {
	if flag := emitter.GetSymbol(e.captureFlag); !engine.IsNullish(flag) {
		return flag.ToBoolean()
	}
	return e.captureByDefault
}
