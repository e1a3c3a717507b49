package engine

import (
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// A Class makes ordinary JavaScript objects that each carry a Go value of type
// T, which scripts can neither see nor forge.
type Class[T any] struct {
	// Prototype is shared by the class's objects.
	Prototype *goja.Object

	engine *Engine
	// brand is goja's class name "Object" at an address of this class's own.
	brand string
}

// NewClass makes a class with an empty prototype.
func NewClass[T any](e *Engine) *Class[T] {
	return &Class[T]{Prototype: e.VM.NewObject(), engine: e, brand: strings.Clone("Object")}
}

// New makes an object and returns it with its zeroed state.
func (c *Class[T]) New() (*goja.Object, *T) {
	instance := new(raw.Carrier[raw.Base, T])
	object := instance.Init(c.engine.VM, c.engine.realm.BaseTable())
	instance.Body = raw.Base{
		Class: c.brand, Val: object, Prototype: c.Prototype, Extensible: true,
		Values: map[unistring.String]goja.Value{},
	}
	return object, &instance.State
}

// Of returns the state of v, or nil when v is not of this class.
func (c *Class[T]) Of(v goja.Value) *T {
	object, ok := v.(*goja.Object)
	if !ok || raw.IsOwnBody(object) || raw.TypeOf(object) != raw.TypeBase || !raw.IsSameMemory(raw.As[raw.Base](object).Class, c.brand) {
		return nil
	}
	return &raw.As[raw.Carrier[raw.Base, T]](object).State
}

// Bound adapts fn to a native function whose receiver must be of this class.
func (c *Class[T]) Bound(fn func(self *T, call goja.FunctionCall) goja.Value) Native {
	return func(call goja.FunctionCall) goja.Value {
		self := c.Of(call.This)
		if self == nil {
			panic(c.engine.NewError(TypeError, "Illegal invocation"))
		}
		return fn(self, call)
	}
}

// Method adds a method to the prototype.
func (c *Class[T]) Method(name string, length int, fn func(self *T, call goja.FunctionCall) goja.Value) {
	c.engine.SetMethod(c.Prototype, name, length, c.Bound(fn))
}

// Getter adds a read-only accessor to the prototype.
func (c *Class[T]) Getter(name string, get func(self *T) goja.Value) {
	c.engine.SetAccessor(c.Prototype, name, false,
		c.Bound(func(self *T, _ goja.FunctionCall) goja.Value { return get(self) }), nil)
}

// Constructor makes the function that the prototype names as its constructor.
// It gives the objects a name in util.inspect; `new` on it throws.
func (c *Class[T]) Constructor(name string) *goja.Object {
	constructor := c.engine.Func(name, 0, func(goja.FunctionCall) goja.Value {
		panic(c.engine.NewError(TypeError, "Illegal constructor"))
	})
	SetHidden(constructor, "prototype", c.Prototype)
	SetHidden(c.Prototype, "constructor", constructor)
	return constructor
}
