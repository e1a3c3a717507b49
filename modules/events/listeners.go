package events

// Adds, removes and lists listeners.

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/shortcuts"
)

func (e *emitters) clear(emitter *goja.Object) {
	e.events.Set(emitter, e.rt.Dictionary(1))
	e.eventsCount.Set(emitter, engine.Int(0))
}

func (e *emitters) countTypes(emitter *goja.Object, change int64) {
	e.eventsCount.Set(emitter, engine.Int(e.eventsCount.Get(emitter).ToInteger()+change))
}

// adder makes on() or prependListener(), by the array method that places the listener.
func (e *emitters) adder(place string) method {
	return func(emitter *goja.Object, call goja.FunctionCall) goja.Value {
		eventType, listener := call.Argument(0), call.Argument(1)
		e.rt.Errors.CheckFunction(listener, "listener")
		e.rt.NoteEvent(emitter, eventType, listener, true)
		if before := e.tableOf(emitter); before.entries == nil {
			e.clear(emitter)
		} else if before.get(e.newListenerType) != nil {
			e.rt.CallMethod(emitter, "emit", e.newListenerType, eventType, unwrap(listener))
		}
		events := e.tableOf(emitter)
		list := events.get(eventType)
		if list == nil {
			events.set(eventType, listener)
			e.countTypes(emitter, 1)
			return nil
		}
		if engine.IsCallable(list) {
			list = e.rt.Array(list)
			events.set(eventType, list)
		}
		count, limit := e.rt.CallMethod(list, place, listener), e.limitOf(emitter)
		if limit.ToFloat() > 0 && count.ToFloat() > limit.ToFloat() && !engine.Get(list, "warned").ToBoolean() {
			e.report("warnOfLeak", emitter, eventType, list, limit)
		}
		return nil
	}
}

// onceThrough makes once() or prependOnceListener(). They go through the emitter's own methods, which streams replace.
func (e *emitters) onceThrough(add string) method {
	return func(emitter *goja.Object, call goja.FunctionCall) goja.Value {
		eventType, listener, fired := call.Argument(0), call.Argument(1), false
		e.rt.Errors.CheckFunction(listener, "listener")
		var wrapper *goja.Object
		wrapper = e.rt.Func("bound onceWrapper", 0, func(event goja.FunctionCall) goja.Value {
			if fired {
				return nil
			}
			fired = true
			e.rt.CallMethod(emitter, "removeListener", eventType, wrapper)
			e.rt.NoteCall(eventType, listener)
			return e.rt.Call(listener, emitter, event.Arguments...)
		})
		engine.Set(wrapper, "listener", listener)
		e.rt.CallMethod(emitter, add, eventType, wrapper)
		return nil
	}
}

func (e *emitters) removeListener(emitter *goja.Object, call goja.FunctionCall) goja.Value {
	eventType, listener, events := call.Argument(0), call.Argument(1), e.tableOf(emitter)
	e.rt.Errors.CheckFunction(listener, "listener")
	switch entry := events.get(eventType); {
	case entry == nil:
		return nil
	case engine.IsCallable(entry):
		if !matches(entry, listener) {
			return nil
		}
		events.delete(eventType)
		e.countTypes(emitter, -1)
		listener = unwrap(entry)
	default:
		at := e.lastMatch(entry, listener)
		if at < 0 {
			return nil
		}
		e.rt.CallMethod(entry, "splice", engine.Int(at), engine.Int(1))
		if entry.Get("length").ToInteger() == 1 {
			events.set(eventType, entry.Get("0"))
		}
	}
	if events.get(e.removeListenerType) != nil {
		e.rt.CallMethod(emitter, "emit", e.removeListenerType, eventType, listener)
	}
	return nil
}

func (e *emitters) lastMatch(list *goja.Object, listener goja.Value) int {
	// A once() wrapper that removes itself is found by identity, which is far quicker in a long list.
	if !unwrap(listener).SameAs(listener) {
		if at := e.rt.CallMethod(list, "lastIndexOf", listener).ToInteger(); at >= 0 {
			return int(at)
		}
	}
	if shortcuts.On() {
		if at, ok := engine.LastIndexOfFunction(list, listener, "listener"); ok {
			return at
		}
	}
	for at := list.Get("length").ToInteger() - 1; at >= 0; at-- {
		if matches(engine.OrUndefined(list.GetIdx(at)), listener) {
			return int(at)
		}
	}
	return -1
}

func (e *emitters) removeAllListeners(emitter *goja.Object, call goja.FunctionCall) goja.Value {
	eventType, events := call.Argument(0), e.tableOf(emitter)
	watched := events.get(e.removeListenerType) != nil
	switch {
	case len(call.Arguments) == 0:
		if watched {
			// Those who watch removals go last, so that they hear of the others.
			others := slices.DeleteFunc(events.types(), e.removeListenerType.SameAs)
			for _, each := range append(others, e.removeListenerType) {
				e.rt.CallMethod(emitter, "removeAllListeners", each)
			}
		}
		e.clear(emitter)
	case watched:
		for _, listener := range slices.Backward(events.listeners(eventType)) {
			e.rt.CallMethod(emitter, "removeListener", eventType, listener)
		}
	case events.get(eventType) != nil:
		events.delete(eventType)
		e.countTypes(emitter, -1)
	}
	return nil
}

func (e *emitters) listeners(emitter *goja.Object, call goja.FunctionCall) goja.Value {
	listeners := e.tableOf(emitter).listeners(call.Argument(0))
	for i, listener := range listeners {
		listeners[i] = unwrap(listener)
	}
	return e.rt.Array(listeners...)
}

func (e *emitters) listenerCount(emitter *goja.Object, call goja.FunctionCall) goja.Value {
	listeners := e.tableOf(emitter).listeners(call.Argument(0))
	if wanted := call.Argument(1); !engine.IsNullish(wanted) {
		listeners = slices.DeleteFunc(listeners, func(stored goja.Value) bool { return !matches(stored, wanted) })
	}
	return engine.Int(len(listeners))
}
