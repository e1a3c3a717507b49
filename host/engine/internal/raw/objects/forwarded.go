// What shaped objects leave to goja's own code.

package objects

import (
	"reflect"
	"strconv"
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// aside is goja's implementation over everything but the named properties.
func (o *Shaped) aside() implementation {
	if o.Shape == nil {
		return o.expanded()
	}
	return o.ensureRest().handOver()
}

func (r *rest) implementation() implementation { return join(baseTable, unsafe.Pointer(&r.Base)) }

// isBare spares making the rest of an object only to find nothing in it.
func (o *Shaped) isBare() bool { return o.rest == nil && o.Shape != nil && !o.Shape.isArguments }

func nameOf(index int64) Name { return Name(strconv.FormatInt(index, 10)) }

var objectText = raw.ASCII("object")

func (o *Shaped) assertCallable() (raw.Native, bool) { return nil, false }
func (o *Shaped) assertConstructor() raw.Constructor { return nil }
func (o *Shaped) equal(implementation) bool          { return false }
func (o *Shaped) typeOf() goja.String                { return objectText }
func (o *Shaped) isExtensible() bool                 { return o.Shape != nil || o.expanded().isExtensible() }

func (o *Shaped) className() string {
	if o.Shape != nil && !o.Shape.isArguments {
		return "Object"
	}
	return o.aside().className()
}

// An index is a name like any other here.

func (o *Shaped) getOwnPropIdx(index int64) goja.Value { return o.getOwnPropStr(nameOf(index)) }
func (o *Shaped) hasOwnPropertyIdx(index int64) bool   { return o.hasOwnPropertyStr(nameOf(index)) }
func (o *Shaped) hasPropertyIdx(index int64) bool      { return o.hasPropertyStr(nameOf(index)) }
func (o *Shaped) deleteIdx(index int64, throw bool) bool {
	return o.deleteStr(nameOf(index), throw)
}

func (o *Shaped) getIdx(index int64, receiver goja.Value) goja.Value {
	return o.getStr(nameOf(index), receiver)
}

func (o *Shaped) setOwnIdx(index int64, value goja.Value, throw bool) bool {
	return o.setOwnStr(nameOf(index), value, throw)
}

func (o *Shaped) defineOwnPropertyIdx(index int64, descriptor goja.PropertyDescriptor, throw bool) bool {
	return o.defineOwnPropertyStr(nameOf(index), descriptor, throw)
}

// Private fields, and what reads names only through the object's other methods.

func (o *Shaped) iterateKeys() (next raw.NextKey) {
	nextName := o.iterateStringKeys()
	next = func() (key raw.Key, _ raw.NextKey) {
		if key, nextName = nextName(); nextName == nil {
			return o.iterateSymbols()()
		}
		return key, next
	}
	return next
}

func (o *Shaped) keys(all bool, list []goja.Value) []goja.Value {
	return o.symbols(all, o.stringKeys(all, list))
}

func (o *Shaped) hasInstance(v goja.Value) bool    { return o.aside().hasInstance(v) }
func (o *Shaped) vmCall(m *raw.Machine, count int) { o.aside().vmCall(m, count) }
func (o *Shaped) exportType() reflect.Type         { return o.aside().exportType() }

func (o *Shaped) getPrivateEnv(class unsafe.Pointer, create bool) unsafe.Pointer {
	if o.isBare() && !create {
		return nil
	}
	if o.Shape == nil {
		return o.expanded().getPrivateEnv(class, create)
	}
	return o.ensureRest().implementation().getPrivateEnv(class, create)
}

// The rest is rare, or is asked of prototypes, which are expanded anyway.

func (o *Shaped) export(context unsafe.Pointer) any { return o.expanded().export(context) }
func (o *Shaped) preventExtensions(throw bool) bool { return o.expanded().preventExtensions(throw) }
func (o *Shaped) sortGet(index int) goja.Value      { return o.expanded().sortGet(index) }
func (o *Shaped) sortLen() int                      { return o.expanded().sortLen() }
func (o *Shaped) swap(first, second int)            { o.expanded().swap(first, second) }

func (o *Shaped) hasAndGetStr(name Name, receiver goja.Value) (goja.Value, bool) {
	return o.expanded().hasAndGetStr(name, receiver)
}

func (o *Shaped) setForeignStr(name Name, value, receiver goja.Value, throw bool) (done, handled bool) {
	return o.expanded().setForeignStr(name, value, receiver, throw)
}

func (o *Shaped) setForeignIdx(index int64, value, receiver goja.Value, throw bool) (done, handled bool) {
	return o.expanded().setForeignIdx(index, value, receiver, throw)
}

func (o *Shaped) exportToArrayOrSlice(target reflect.Value, typ reflect.Type, context unsafe.Pointer) error {
	return o.expanded().exportToArrayOrSlice(target, typ, context)
}

func (o *Shaped) exportToMap(target reflect.Value, typ reflect.Type, context unsafe.Pointer) error {
	return o.expanded().exportToMap(target, typ, context)
}
