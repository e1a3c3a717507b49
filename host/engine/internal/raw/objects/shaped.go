// Ordinary objects with shapes, and their properties that have names.

package objects

import (
	"slices"
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// Shaped is an ordinary, extensible object that gains no indices.
// It is its own implementation, which is how [raw.As] knows to expand it.
type Shaped struct {
	header raw.Object
	// Shape is nil once the object is expanded. goja may still call these methods
	// then, since it keeps an implementation while scripts run.
	Shape *Shape
	// Prototype may be nil.
	Prototype *goja.Object
	// Slots holds each property as goja stores it: a plain value or a [raw.Property].
	Slots []goja.Value
	// rest holds symbols and private fields. It is nil until it is needed.
	rest *rest
}

// AsShaped returns o's shaped form, or nil.
func AsShaped(o *goja.Object) *Shaped {
	if (*raw.Object)(unsafe.Pointer(o)).Self.Data != unsafe.Pointer(o) {
		return nil
	}
	return (*Shaped)(unsafe.Pointer(o))
}

// Object returns the object as scripts know it.
func (o *Shaped) Object() *goja.Object { return (*goja.Object)(unsafe.Pointer(o)) }

// Add appends a property. next is the object's shape with its name.
func (o *Shaped) Add(next *Shape, stored goja.Value) {
	before := o.Slots
	o.Shape, o.Slots = next, append(before, stored)
	if len(before) == cap(before) {
		clear(before) // it may be part of the object, and would keep old values alive
	}
}

// CopyFrom gives an empty object the properties of source, if all of them are plain.
func (o *Shaped) CopyFrom(source *Shaped) bool {
	isPlain := !slices.ContainsFunc(source.Slots, func(stored goja.Value) bool { return raw.CellOf(stored).Kind == raw.KindProperty })
	if len(o.Slots) > 0 || !source.isBare() || !isPlain {
		return false
	}
	o.Shape, o.Slots = source.Shape, append(o.Slots, source.Slots...)
	return true
}

// ensureRest is for an object that has its shape.
func (o *Shaped) ensureRest() *rest {
	if o.rest == nil {
		o.rest = &rest{Base: raw.Base{Class: "Object", Val: o.Object(), Prototype: o.Prototype, Extensible: true}}
		o.rest.listed = o.rest.room[:0]
		if o.Shape.isArguments {
			o.finishArguments()
		}
	}
	return o.rest
}

// Expand turns the object into goja's own kind, for good.
func (o *Shaped) Expand() {
	if o.Shape == nil {
		return
	}
	o.ensureRest().handOver()
	base := &o.rest.Base
	base.PropNames, base.Values = slices.Clone(o.Shape.Names()), make(map[Name]goja.Value, len(o.Slots))
	for slot, name := range base.PropNames {
		base.Values[name] = o.Slots[slot]
	}
	clear(o.Slots)
	o.header.Self, o.Shape, o.Prototype, o.Slots = raw.Interface{Table: baseTable, Data: unsafe.Pointer(base)}, nil, nil, nil
}

func (o *Shaped) expanded() implementation {
	o.Expand()
	return methodsOf(o.Object())
}

// put stores a property without any check.
func (o *Shaped) put(name Name, stored goja.Value) bool {
	if o.Shape == nil {
		return false
	}
	if slot := o.Shape.Find(name); slot >= 0 {
		o.Slots[slot] = stored
		return true
	}
	next := o.shapeWith(name)
	if next != nil {
		o.Add(next, stored)
	}
	return next != nil
}

// shapeWith is [Shape.With]. An object without a prototype is meant for keys that are data.
func (o *Shaped) shapeWith(name Name) *Shape {
	if o.Prototype == nil {
		return o.Shape.WithComputed(name)
	}
	return o.Shape.With(name)
}

func (o *Shaped) getOwnPropStr(name Name) goja.Value {
	if o.Shape == nil {
		return o.expanded().getOwnPropStr(name)
	}
	if slot := o.Shape.Find(name); slot >= 0 {
		return o.Slots[slot]
	}
	return nil
}

func (o *Shaped) getStr(name Name, receiver goja.Value) goja.Value {
	if o.Shape == nil {
		return o.expanded().getStr(name, receiver)
	}
	if receiver == nil {
		receiver = o.Object()
	}
	slot := o.Shape.Find(name)
	if slot < 0 && o.Prototype == nil {
		return nil
	} else if slot < 0 {
		return methodsOf(o.Prototype).getStr(name, receiver)
	}
	stored := raw.CellAt(&o.Slots[slot])
	if stored.Kind != raw.KindProperty {
		return stored.Value()
	}
	if getter := stored.Property().GetterFunc; getter != nil {
		call, _ := methodsOf(getter).assertCallable()
		return call(goja.FunctionCall{This: receiver})
	}
	return raw.Defined(stored.Property().Value)
}

func (o *Shaped) setOwnStr(name Name, value goja.Value, throw bool) bool {
	switch stored := raw.CellOf(o.getOwnPropStr(name)); {
	case o.Shape == nil:
	case stored.Kind == raw.KindProperty:
		if property := stored.Property(); property.SetterFunc != nil {
			call, _ := methodsOf(property.SetterFunc).assertCallable()
			call(goja.FunctionCall{This: o.Object(), Arguments: []goja.Value{value}})
			return true
		} else if property.Writable {
			property.Value = value
			return true
		}
	default:
		if stored.Kind == 0 && o.Prototype != nil {
			if done, handled := methodsOf(o.Prototype).setForeignStr(name, value, o.Object(), throw); handled {
				return done
			}
		}
		o._putProp(name, value, true, true, true)
		return true
	}
	return o.expanded().setOwnStr(name, value, throw)
}

func (o *Shaped) _putProp(name Name, value goja.Value, writable, enumerable, configurable bool) goja.Value {
	if writable && enumerable && configurable && o.put(name, value) {
		return value
	}
	return o.expanded()._putProp(name, value, writable, enumerable, configurable)
}

func (o *Shaped) defineOwnPropertyStr(name Name, descriptor goja.PropertyDescriptor, throw bool) bool {
	stored := o.getOwnPropStr(name)
	if o.Shape == nil || stored == nil && o.shapeWith(name) == nil {
		return o.expanded().defineOwnPropertyStr(name, descriptor, throw)
	}
	const yes = goja.FLAG_TRUE
	isPlain := descriptor.Value != nil && descriptor.Writable == yes && descriptor.Enumerable == yes && descriptor.Configurable == yes
	if isPlain && raw.CellOf(stored).Kind != raw.KindProperty {
		return o.put(name, descriptor.Value)
	}
	stored, allowed := raw.Redefine(&o.ensureRest().Base, name, nil, stored, descriptor, throw)
	return allowed && o.put(name, stored)
}

func (o *Shaped) deleteStr(name Name, throw bool) bool {
	return o.getOwnPropStr(name) == nil || o.expanded().deleteStr(name, throw)
}

func (o *Shaped) hasOwnPropertyStr(name Name) bool { return o.getOwnPropStr(name) != nil }

func (o *Shaped) hasPropertyStr(name Name) bool {
	if o.Shape == nil {
		return o.expanded().hasPropertyStr(name)
	}
	return o.Shape.Find(name) >= 0 || o.Prototype != nil && methodsOf(o.Prototype).hasPropertyStr(name)
}

// IsEnumerable reports whether a stored property is.
func IsEnumerable(stored goja.Value) bool {
	cell := raw.CellOf(stored)
	return cell.Kind != raw.KindProperty || cell.Property().Enumerable
}

func (o *Shaped) stringKeys(all bool, list []goja.Value) []goja.Value {
	if o.Shape == nil {
		return o.expanded().stringKeys(all, list)
	}
	list = slices.Grow(list, len(o.Slots))
	for slot, key := range o.Shape.Keys() {
		if all || IsEnumerable(o.Slots[slot]) {
			list = append(list, key)
		}
	}
	return list
}

// iterateStringKeys visits the names that the object has now, unless they are deleted on the way.
func (o *Shaped) iterateStringKeys() (next raw.NextKey) {
	if o.Shape == nil {
		return o.expanded().iterateStringKeys()
	}
	shape, slot := o.Shape, -1
	next = func() (raw.Key, raw.NextKey) {
		for slot++; slot < shape.count; slot++ {
			if stored := o.Still(shape, slot); stored != nil {
				return raw.Key{Name: shape.Keys()[slot], Value: stored}, next
			}
		}
		return raw.Key{}, nil
	}
	return next
}

// Still returns what is now stored under the name of a slot in one of the object's earlier shapes, or nil.
func (o *Shaped) Still(earlier *Shape, slot int) goja.Value {
	if o.Shape == nil {
		return o.getOwnPropStr(earlier.Names()[slot])
	}
	return o.Slots[slot] // a shaped object only gains properties
}

func (o *Shaped) proto() *goja.Object {
	if o.Shape == nil {
		return o.expanded().proto()
	}
	return o.Prototype
}

func (o *Shaped) setProto(prototype *goja.Object, throw bool) bool {
	if o.Shape == nil {
		return o.expanded().setProto(prototype, throw)
	}
	if prototype == nil && o.rest == nil {
		o.Prototype = nil
		return true
	}
	done := o.aside().setProto(prototype, throw)
	o.Prototype = o.rest.Prototype
	return done
}
