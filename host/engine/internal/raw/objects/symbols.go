// The symbols of shaped objects. Plain ones wait in a short list, since goja's map for them takes four allocations.

package objects

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// maxListed symbols are still searched faster than they are hashed.
const maxListed = 32

// rest is what a shaped object has beside its named properties. It becomes the expanded object.
type rest struct {
	raw.Base
	// listed is in the order of adding. It is empty once Base has a map of symbols.
	listed []listedSymbol
	room   [2]listedSymbol
}

type listedSymbol struct {
	key   *goja.Symbol
	value goja.Value
}

// listsSymbols reports whether the object has no symbols but those in the list.
func (o *Shaped) listsSymbols() bool {
	return o.Shape != nil && !o.Shape.isArguments && (o.rest == nil || o.rest.SymValues == nil)
}

// Listed returns the place of a symbol's value, or nil if that is not in the list.
func (o *Shaped) Listed(key *goja.Symbol) *goja.Value {
	if o.rest != nil {
		for i := range o.rest.listed {
			if entry := &o.rest.listed[i]; entry.key == key {
				return &entry.value
			}
		}
	}
	return nil
}

// handOver moves the list to goja's map, for good, and returns goja's implementation.
func (r *rest) handOver() implementation {
	base := r.implementation()
	for _, entry := range r.listed {
		base._putSym(entry.key, entry.value)
	}
	r.listed, r.room = nil, [len(r.room)]listedSymbol{}
	return base
}

func (o *Shaped) getOwnPropSym(key *goja.Symbol) goja.Value {
	if !o.listsSymbols() {
		return o.aside().getOwnPropSym(key)
	}
	if place := o.Listed(key); place != nil {
		return *place
	}
	return nil
}

func (o *Shaped) hasOwnPropertySym(key *goja.Symbol) bool { return o.getOwnPropSym(key) != nil }

func (o *Shaped) hasPropertySym(key *goja.Symbol) bool {
	return o.hasOwnPropertySym(key) || o.proto() != nil && methodsOf(o.proto()).hasPropertySym(key)
}

func (o *Shaped) getSym(key *goja.Symbol, receiver goja.Value) goja.Value {
	if !o.listsSymbols() {
		return o.aside().getSym(key, receiver)
	}
	if own := o.getOwnPropSym(key); own != nil || o.Prototype == nil {
		return own
	}
	if receiver == nil {
		receiver = o.Object()
	}
	return methodsOf(o.Prototype).getSym(key, receiver)
}

func (o *Shaped) setOwnSym(key *goja.Symbol, value goja.Value, throw bool) bool {
	if place := o.Listed(key); place != nil {
		*place = value
		return true
	}
	if !o.listsSymbols() || o.rest != nil && len(o.rest.listed) == maxListed {
		return o.aside().setOwnSym(key, value, throw)
	}
	if o.Prototype != nil {
		// No script has run unless a prototype handles the write.
		if done, handled := methodsOf(o.Prototype).setForeignSym(key, value, o.Object(), throw); handled {
			return done
		}
	}
	r := o.ensureRest()
	r.listed = append(r.listed, listedSymbol{key, value})
	if len(r.listed) == len(r.room)+1 {
		clear(r.room[:]) // or it would keep old values alive
	}
	return true
}

func (o *Shaped) symbols(all bool, list []goja.Value) []goja.Value {
	if o.isBare() {
		return list
	}
	return o.aside().symbols(all, list)
}

func (o *Shaped) iterateSymbols() raw.NextKey {
	if o.isBare() {
		return func() (raw.Key, raw.NextKey) { return raw.Key{}, nil }
	}
	return o.aside().iterateSymbols()
}

func (o *Shaped) _putSym(key *goja.Symbol, stored goja.Value) { o.aside()._putSym(key, stored) }
func (o *Shaped) deleteSym(key *goja.Symbol, throw bool) bool { return o.aside().deleteSym(key, throw) }

func (o *Shaped) setForeignSym(key *goja.Symbol, value, receiver goja.Value, throw bool) (done, handled bool) {
	return o.aside().setForeignSym(key, value, receiver, throw)
}

func (o *Shaped) defineOwnPropertySym(key *goja.Symbol, descriptor goja.PropertyDescriptor, throw bool) bool {
	return o.aside().defineOwnPropertySym(key, descriptor, throw)
}
