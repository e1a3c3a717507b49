// Derived classes whose prototype becomes null. goja takes for granted that they have one.

package builtins

import (
	"cmp"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// CheckSuperclass throws if the running constructor's class has no prototype for super() to call.
func CheckSuperclass(m *raw.Machine) {
	if class := raw.Cast[raw.Class](raw.EnclosingFunction(m.Stack[m.SB-1]), raw.TypeClass); class != nil && class.Prototype == nil {
		name := cmp.Or(raw.FunctionName(class.Val), "anonymous class")
		panic(m.R.NewTypeError("Super constructor null of %s is not a constructor", name))
	}
}

// orphanConstructor stands for the default constructor of such a class, since that one has no instruction to patch.
var orphanConstructor = &raw.Program{Code: []raw.Interface{raw.InstructionOf(&refuseOrphan{})}}

type refuseOrphan struct{}

func (*refuseOrphan) Exec(m *raw.Machine) {
	m.SB = m.SP - m.Args - 1 // as a function's first instruction does
	CheckSuperclass(m)
}

// fixOrphanedClasses covers the three ways to set a prototype.
func (b *Builtins) fixOrphanedClasses() {
	reparentArgument := func(call goja.FunctionCall, original raw.Native) goja.Value {
		return reparent(call.Argument(0), call, original)
	}
	b.Wrap(b.Intrinsic("Object"), "setPrototypeOf", reparentArgument)
	b.MendGlobal("Reflect", func(reflect *goja.Object) { b.Wrap(reflect, "setPrototypeOf", reparentArgument) })
	setter := raw.As[raw.NativeFunction](raw.AsProperty(raw.OwnNamed(b.ObjectPrototype, "__proto__")).SetterFunc)
	original := setter.F
	setter.F = func(call goja.FunctionCall) goja.Value { return reparent(call.This, call, original) }
}

func reparent(target goja.Value, call goja.FunctionCall, original raw.Native) goja.Value {
	for proxy := raw.Cast[raw.Proxy](target, raw.TypeProxy); proxy != nil && proxy.Target != nil; proxy = raw.Cast[raw.Proxy](target, raw.TypeProxy) {
		target = proxy.Target
	}
	result := original(call)
	switch class := raw.Cast[raw.Class](target, raw.TypeClass); {
	case class == nil || !class.Derived:
	case class.Prototype == nil && class.Prg == nil:
		class.Prg = orphanConstructor
	case class.Prototype != nil && class.Prg == orphanConstructor:
		class.Prg = nil
	}
	return result
}
