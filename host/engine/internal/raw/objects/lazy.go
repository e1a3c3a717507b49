// Functions whose map of properties is made on first use. Most are only ever called.

package objects

import (
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// closure is all of a function in one allocation. A plain one leaves the fields of an arrow unused.
type closure struct {
	raw.Arrow
	header raw.Object
	recipe *raw.MakeFunction
}

// NewClosure makes a function in the machine's current scope. goja finds `super`
// by the type of the running function, so an arrow that has one inside must not come from here.
func (r *Realm) NewClosure(recipe *raw.MakeFunction, isArrow bool) *goja.Object {
	m, c := r.Machine, &closure{recipe: recipe}
	c.header.Self, c.header.Runtime = raw.Interface{Table: lazyFunctionTable, Data: unsafe.Pointer(c)}, r.Runtime
	c.Class, c.Val, c.Prototype, c.Extensible = "Function", (*goja.Object)(unsafe.Pointer(&c.header)), r.FunctionPrototype, true
	c.Stash, c.PrivEnv, c.Prg, c.Src, c.Strict = m.Stash, m.PrivEnv, recipe.Prg, recipe.Source, recipe.Strict
	if isArrow {
		c.header.Self.Table, c.NewTarget = lazyArrowTable, m.NewTarget
		if m.SB > 0 {
			c.FuncObj = enclosingFunction(m.Stack[m.SB-1])
		}
	}
	return c.Val
}

func enclosingFunction(callee goja.Value) *goja.Object {
	if object, ok := callee.(*goja.Object); ok && raw.KindOfObject(object) == KindLazyArrow {
		return raw.Body[raw.Arrow](object).FuncObj
	}
	return raw.EnclosingFunction(callee)
}

// Call calls a plain function, method or arrow, without the closure that goja would make first. It leaves any other alone.
func Call(function *goja.Object, this goja.Value, args []goja.Value) (result goja.Value, called bool) {
	switch raw.KindOfObject(function) {
	case KindLazyFunction, KindFunction, KindMethod:
		return raw.CallCompiled(raw.Body[raw.Function](function), args, nil, this), true
	case KindLazyArrow, KindArrow:
		return raw.CallCompiled(raw.Body[raw.Function](function), args, raw.Body[raw.Arrow](function).NewTarget, nil), true
	}
	return nil, false
}

// IsLazyName reports whether a function has a property of this name before any script adds one.
func IsLazyName(name Name) bool { return name == "length" || name == "name" || name == "prototype" }

// lazy lends its methods to the two lazy tables. Its receiver is really a closure.
type lazy struct{ implementation }

// lazyMethods are all that touch the map.
var lazyMethods = []string{
	"_putProp", "defineOwnPropertyStr", "deleteStr", "getOwnPropStr", "getStr", "hasAndGetStr", "hasOwnPropertyStr",
	"iterateStringKeys", "setForeignStr", "setOwnStr", "stringKeys",
}

func (l *lazy) filled() implementation {
	c := (*closure)(unsafe.Pointer(l))
	if recipe := c.recipe; recipe != nil {
		c.header.Self.Table, c.recipe = originalOf(c.header.Self.Table), nil
		c.LenProp.Value, c.LenProp.Configurable = raw.Int(recipe.Length), true
		name := &raw.Property{Value: raw.StringFromName(recipe.Name), Configurable: true}
		c.PropNames = []Name{"length", "name"}
		c.Values = map[Name]goja.Value{"length": c.LenProp.Stored(), "name": name.Stored()}
	}
	return methodsOf(c.Val)
}

// fillBeforeThrower serves the getter of `caller` and `arguments`, which knows a sloppy function by its type.
func (r *Realm) fillBeforeThrower() {
	thrower := raw.As[raw.NativeFunction](r.thrower)
	original := thrower.F
	thrower.F = func(call goja.FunctionCall) goja.Value {
		if object, ok := call.This.(*goja.Object); ok && raw.KindOfObject(object) == KindLazyFunction {
			raw.Body[lazy](object).filled()
		}
		return original(call)
	}
}

func (l *lazy) getOwnPropStr(name Name) goja.Value {
	if (*closure)(unsafe.Pointer(l)).recipe != nil && !IsLazyName(name) {
		return nil
	}
	return l.filled().getOwnPropStr(name)
}

func (l *lazy) deleteStr(name Name, throw bool) bool { return l.filled().deleteStr(name, throw) }
func (l *lazy) hasOwnPropertyStr(name Name) bool     { return l.filled().hasOwnPropertyStr(name) }
func (l *lazy) iterateStringKeys() raw.NextKey       { return l.filled().iterateStringKeys() }

func (l *lazy) _putProp(name Name, value goja.Value, writable, enumerable, configurable bool) goja.Value {
	return l.filled()._putProp(name, value, writable, enumerable, configurable)
}

func (l *lazy) defineOwnPropertyStr(name Name, descriptor goja.PropertyDescriptor, throw bool) bool {
	return l.filled().defineOwnPropertyStr(name, descriptor, throw)
}

func (l *lazy) getStr(name Name, receiver goja.Value) goja.Value {
	return l.filled().getStr(name, receiver)
}

func (l *lazy) hasAndGetStr(name Name, receiver goja.Value) (goja.Value, bool) {
	return l.filled().hasAndGetStr(name, receiver)
}

func (l *lazy) setForeignStr(name Name, value, receiver goja.Value, throw bool) (done, handled bool) {
	return l.filled().setForeignStr(name, value, receiver, throw)
}

func (l *lazy) setOwnStr(name Name, value goja.Value, throw bool) bool {
	return l.filled().setOwnStr(name, value, throw)
}

func (l *lazy) stringKeys(all bool, list []goja.Value) []goja.Value {
	return l.filled().stringKeys(all, list)
}
