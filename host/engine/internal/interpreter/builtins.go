// Built-in functions whose common calls need no frame, since they can neither throw nor run a script.

package interpreter

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// builtins are the objects as the realm made them, whatever a script has put in their places.
type builtins struct {
	stringPrototype                      *goja.Object
	call, charCodeAt, push, imul, hasOwn *goja.Object
	// viewLength is the getter of a typed array's length.
	viewLength *goja.Object
}

func findBuiltins(realm *raw.Realm) builtins {
	method := func(holder *goja.Object, name string) *goja.Object { return holder.Get(name).(*goja.Object) }
	strings := realm.PrototypeOf("String")
	return builtins{
		stringPrototype: strings, charCodeAt: method(strings, "charCodeAt"), call: method(realm.PrototypeOf("Function"), "call"),
		push: method(realm.PrototypeOf("Array"), "push"), imul: method(realm.Intrinsic("Math"), "imul"),
		hasOwn:     method(realm.ObjectPrototype, "hasOwnProperty"),
		viewLength: raw.AsProperty(raw.OwnNamed(realm.PrototypeOf("Uint8Array").Prototype(), "length")).GetterFunc,
	}
}

func (r *Interpreter) callBuiltin(function *goja.Object, count int) bool {
	this := r.top(count + 1)
	switch function {
	case r.builtins.charCodeAt:
		if code, ok := codeUnit(*this, *r.top(0)); ok && count == 1 {
			return r.finish(3, r.integer(int64(code)))
		}
	case r.builtins.hasOwn:
		if object, key := asShaped(*this), r.top(0); count == 1 && object != nil && key.Kind == raw.KindASCII {
			return r.finish(3, raw.Bool(object.Shape.Find(objects.Name(key.ASCII())) >= 0))
		}
	case r.builtins.push:
		if array := asArray(*this); count == 1 && array != nil && r.push(array, r.top(0).Value()) {
			return r.finish(3, r.integer(int64(array.Length)))
		}
	case r.builtins.imul:
		if a, b := r.top(1), r.top(0); count == 2 && a.Kind == raw.KindInt && b.Kind == raw.KindInt {
			return r.finish(4, r.integer(int64(int32(a.Int())*int32(b.Int()))))
		}
	case r.builtins.call:
		if count == 2 && this.Kind == raw.KindObject && this.Object() == r.builtins.hasOwn {
			object, key := asShaped(*r.top(1)), r.top(0)
			return object != nil && key.Kind == raw.KindASCII && r.finish(4, raw.Bool(object.Shape.Find(objects.Name(key.ASCII())) >= 0))
		}
		if count > 0 && this.Kind == raw.KindObject && r.canEnter(this.Object()) && raw.Open(this.Object()).Runtime == r.machine.R {
			// Without `call` itself, the stack holds the function, its receiver and its arguments. Stacks never show `call`.
			m := r.machine
			copy(m.Stack[m.SP-count-1:], m.Stack[m.SP-count:m.SP])
			m.SP--
			r.pushFrameForGo(this.Object(), count-1)
			return true
		}
	}
	return false
}
