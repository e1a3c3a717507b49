package engine

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/interpreter"
	"minijs/host/engine/internal/raw"
)

// GetKey is object[key], for a string, number or symbol.
func GetKey(object *goja.Object, key goja.Value) goja.Value {
	return OrUndefined(raw.GetKey(object, key, nil))
}

// DefineKey makes an ordinary data property, calling no setter.
func DefineKey(object *goja.Object, key, value goja.Value) {
	raw.CreateDataProperty(object, key, value)
}

// Get is object[name].
func Get(object *goja.Object, name string) goja.Value { return OrUndefined(object.Get(name)) }

// Set is object[name] = value.
func Set(object *goja.Object, name string, value goja.Value) {
	// ToValue makes null of a nil value or object.
	raw.SetNamed(object, unistring.NewFromString(name), raw.Open(object).Runtime.ToValue(value))
}

// A Field is [Get] and [Set] for a name that Go code uses often. It remembers where objects have it.
type Field struct{ cached interpreter.Field }

// NewField makes a Field for the objects of this realm.
func (e *Engine) NewField(name string) *Field {
	return &Field{interpreter.Field{Interpreter: e.interpreter, Name: unistring.NewFromString(name)}}
}

// Get is object[name].
func (f *Field) Get(object *goja.Object) goja.Value { return f.cached.Get(object) }

// Set is object[name] = value.
func (f *Field) Set(object *goja.Object, value goja.Value) { f.cached.Set(object, value) }

// SetHidden defines a writable, configurable property that is not enumerable.
func SetHidden(object *goja.Object, name string, value goja.Value) {
	Check(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// SetFunc sets an enumerable property to a native function of the same name.
func (e *Engine) SetFunc(object *goja.Object, name string, length int, fn Native) {
	Set(object, name, e.Func(name, length, fn))
}

// SetMethod is SetFunc for a prototype: the property is not enumerable.
func (e *Engine) SetMethod(prototype *goja.Object, name string, length int, fn Native) {
	SetHidden(prototype, name, e.Func(name, length, fn))
}

// SetAccessor defines a configurable accessor. set may be nil.
func (e *Engine) SetAccessor(object *goja.Object, name string, enumerable bool, get, set Native) {
	var setter goja.Value
	if set != nil {
		setter = e.Func("set "+name, 1, set)
	}
	Check(object.DefineAccessorProperty(name, e.Func("get "+name, 0, get), setter, goja.FLAG_TRUE, goja.ToFlag(enumerable)))
}

// SetLazy defines a property that build makes on first read. From then on, or
// from the first write, it is an ordinary data property.
func (e *Engine) SetLazy(object *goja.Object, name string, enumerable bool, build func() goja.Value) {
	var built goja.Value
	settle := func(on *goja.Object, value goja.Value) goja.Value {
		// Refused on a frozen object, where the accessor goes on serving.
		_ = on.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.ToFlag(enumerable))
		return value
	}
	e.SetAccessor(object, name, enumerable,
		func(goja.FunctionCall) goja.Value {
			if built != nil {
				return built // through a saved descriptor: leave the property alone
			}
			built = build()
			return settle(object, built)
		},
		func(call goja.FunctionCall) goja.Value {
			receiver, ok := call.This.(*goja.Object)
			if !ok {
				receiver = object
			}
			return settle(receiver, call.Argument(0))
		})
}
