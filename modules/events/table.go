package events

// Where an emitter keeps its listeners.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A table is an emitter's `_events`, which maps an event's type to one listener or an array of them.
// Packages read it directly, so it stays an ordinary object. The zero table is that of an emitter with none yet.
type table struct{ entries *goja.Object }

func (e *emitters) tableOf(emitter *goja.Object) table {
	entries, _ := e.events.Get(emitter).(*goja.Object)
	return table{entries}
}

// get returns the one listener, the array of them, or nil.
func (t table) get(eventType goja.Value) (entry *goja.Object) {
	if t.entries == nil {
		return nil
	}
	if symbol, isSymbol := eventType.(*goja.Symbol); isSymbol {
		entry, _ = t.entries.GetSymbol(symbol).(*goja.Object)
	} else {
		entry, _ = t.entries.Get(eventType.String()).(*goja.Object)
	}
	return entry
}

func (t table) set(eventType, entry goja.Value) {
	if symbol, isSymbol := eventType.(*goja.Symbol); isSymbol {
		engine.Check(t.entries.SetSymbol(symbol, entry))
	} else {
		engine.Set(t.entries, eventType.String(), entry)
	}
}

func (t table) delete(eventType goja.Value) {
	if symbol, isSymbol := eventType.(*goja.Symbol); isSymbol {
		engine.Check(t.entries.DeleteSymbol(symbol))
	} else {
		engine.Check(t.entries.Delete(eventType.String()))
	}
}

// listeners returns a copy of a type's listeners.
func (t table) listeners(eventType goja.Value) []goja.Value {
	switch entry := t.get(eventType); {
	case entry == nil:
		return nil
	case engine.IsCallable(entry):
		return []goja.Value{entry}
	default:
		return engine.Elements(entry)
	}
}

// types lists the event types, strings before symbols.
func (t table) types() (types []goja.Value) {
	if t.entries == nil {
		return nil
	}
	for _, name := range t.entries.Keys() {
		types = append(types, engine.String(name))
	}
	for _, symbol := range t.entries.Symbols() {
		types = append(types, symbol)
	}
	return types
}

// unwrap returns the function that was given to once(), or else the listener itself.
func unwrap(listener goja.Value) goja.Value {
	if wrapper, isObject := listener.(*goja.Object); isObject {
		if original := wrapper.Get("listener"); !engine.IsNullish(original) {
			return original
		}
	}
	return listener
}

func matches(stored, wanted goja.Value) bool {
	return stored.SameAs(wanted) || unwrap(stored).SameAs(wanted)
}
