package builtins

import (
	"maps"
	"weak"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// goja registers a cleanup on a WeakMap for each of its entries, and Go keeps
// those in a list, so filling one is quadratic. Here an object carries its own
// entries and nothing is registered. Symbols are left to goja.

// A collectionID names a WeakMap or a WeakSet without keeping it alive.
type collectionID = weak.Pointer[goja.Object]

var collectionIDs raw.Slot[collectionID]

// memberships holds the values that one key has in collections. Most keys are in only one.
type memberships struct {
	first      collectionID
	firstValue goja.Value
	others     map[collectionID]goja.Value
	// sweepAt is the size of others at which entries of dead collections go.
	sweepAt int
}

// membershipsOf takes over the field that goja keeps for the same purpose.
func membershipsOf(key *goja.Object, create bool) *memberships {
	field := raw.WeakMapField[memberships](key)
	if *field == nil && create {
		*field = new(memberships)
	}
	return *field
}

func (m *memberships) get(id collectionID) goja.Value {
	if m == nil {
		return nil
	}
	if m.first == id {
		return m.firstValue
	}
	return m.others[id]
}

func (m *memberships) set(id collectionID, value goja.Value) {
	if m.first == id || m.others[id] == nil && m.first.Value() == nil {
		m.first, m.firstValue = id, value
		return
	}
	if m.others == nil {
		m.others = map[collectionID]goja.Value{}
	}
	if m.others[id] = value; len(m.others) > m.sweepAt {
		maps.DeleteFunc(m.others, func(id collectionID, _ goja.Value) bool { return id.Value() == nil })
		m.sweepAt = 2 * len(m.others)
	}
}

func (m *memberships) remove(id collectionID) (found bool) {
	if m.get(id) == nil {
		return false
	}
	if m.first == id {
		m.first, m.firstValue = collectionID{}, nil
	}
	delete(m.others, id)
	return true
}

func (b *Builtins) mendWeakCollections() {
	b.MendGlobal("WeakMap", func(class *goja.Object) { b.mendWeakCollection(class, raw.TypeWeakMap, "set") })
	b.MendGlobal("WeakSet", func(class *goja.Object) { b.mendWeakCollection(class, raw.TypeWeakSet, "add") })
}

func (b *Builtins) mendWeakCollection(class *goja.Object, typ raw.Type, adder unistring.String) {
	prototype := raw.GetNamed(class, "prototype").(*goja.Object)
	// Each method is a new function, because goja's constructor bypasses an adder that it knows.
	replace := func(name unistring.String, length int, method func(id collectionID, key *goja.Object, call goja.FunctionCall) goja.Value) {
		original := b.Callable(raw.GetNamed(prototype, name))
		b.Method(prototype, name, length, func(call goja.FunctionCall) goja.Value {
			key, isObject := call.Argument(0).(*goja.Object)
			collection := raw.Cast[raw.Base](call.This, typ)
			if !isObject || collection == nil {
				return original(call)
			}
			id := collectionIDs.Get(collection.Val)
			if id == nil {
				id = new(weak.Make(collection.Val))
				collectionIDs.Set(collection.Val, id)
			}
			return method(*id, key, call)
		})
	}
	adderLength := 1
	if typ == raw.TypeWeakMap {
		adderLength = 2
		replace("get", 1, func(id collectionID, key *goja.Object, _ goja.FunctionCall) goja.Value {
			return raw.Defined(membershipsOf(key, false).get(id))
		})
		// These would reach goja's own storage. Node 24 lacks them.
		raw.DeleteKey(prototype, raw.ASCII("getOrInsert"), false)
		raw.DeleteKey(prototype, raw.ASCII("getOrInsertComputed"), false)
	}
	replace(adder, adderLength, func(id collectionID, key *goja.Object, call goja.FunctionCall) goja.Value {
		membershipsOf(key, true).set(id, raw.Defined(call.Argument(1)))
		return call.This
	})
	replace("has", 1, func(id collectionID, key *goja.Object, _ goja.FunctionCall) goja.Value {
		return raw.Bool(membershipsOf(key, false).get(id) != nil)
	})
	replace("delete", 1, func(id collectionID, key *goja.Object, _ goja.FunctionCall) goja.Value {
		return raw.Bool(membershipsOf(key, false).remove(id))
	})
}
