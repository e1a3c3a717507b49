// The arguments object, where no parameter is tied to it.

package objects

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// MaxArguments is the most for which [Realm.NewArguments] has a shape.
const MaxArguments = 16

// argumentsShape has the indices first, where the language lists them.
func (r *Realm) argumentsShape(count int) *Shape {
	if r.arguments[count] == nil {
		list := &nameList{}
		for index := range count {
			list.names = append(list.names, nameOf(int64(index)))
		}
		list.names = append(list.names, "length", "callee")
		r.arguments[count] = &Shape{list: list, count: len(list.names), budget: r.empty.budget, isArguments: true, Indices: count}
	}
	return r.arguments[count]
}

// NewArguments makes the object from the values of the declared parameters and the rest. callee is nil in strict code.
func (r *Realm) NewArguments(declared, rest []goja.Value, callee goja.Value) *goja.Object {
	count := len(declared) + len(rest)
	hidden := &[2]raw.Property{
		{Value: raw.Int(count), Writable: true, Configurable: true},
		{Value: callee, Writable: true, Configurable: true},
	}
	if callee == nil {
		hidden[1] = raw.Property{Accessor: true, GetterFunc: r.thrower, SetterFunc: r.thrower}
	}
	o := r.NewShaped(r.ObjectPrototype, count+len(hidden))
	o.Shape, o.Slots = r.argumentsShape(count), append(append(append(o.Slots, declared...), rest...), hidden[0].Stored(), hidden[1].Stored())
	return o.Object()
}

// finishArguments adds what an arguments object has beside its slots, when that is first asked for.
func (o *Shaped) finishArguments() {
	o.rest.Class = "Arguments"
	iterator := &raw.Property{Value: raw.GetArrayValues(o.header.Runtime), Writable: true, Configurable: true}
	o.aside()._putSym(goja.SymIterator, iterator.Stored())
}
