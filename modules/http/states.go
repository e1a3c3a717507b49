package http

// Ties Go state to objects that scripts can subclass.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// states finds the Go state of messages. One that the server makes holds it
// directly. One that a script constructs gets it under a symbol, since the
// constructor may have been called on any object.
type states[T any] struct {
	*engine.Class[T]
	engine *engine.Engine
	key    *goja.Symbol
	// members is the prototype that takes methods and properties.
	members *goja.Object
	init    func(state *T, owner *goja.Object)
}

func newStates[T any](e *engine.Engine, init func(*T, *goja.Object)) *states[T] {
	class := engine.NewClass[T](e)
	// Every request asks whether its messages have listeners. This ends that search early.
	engine.SetHidden(class.Prototype, "_events", goja.Undefined())
	return &states[T]{Class: class, engine: e, key: goja.NewSymbol("state"), members: class.Prototype, init: init}
}

// create makes a message without running its constructor.
func (s *states[T]) create() *T {
	object, state := s.New()
	s.init(state, object)
	return state
}

// attach gives owner new state.
func (s *states[T]) attach(owner *goja.Object) *T {
	holder, state := s.New()
	s.init(state, owner)
	engine.Check(owner.DefineDataPropertySymbol(s.key, holder, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return state
}

// find looks through proxies and prototypes, as a property read would.
func (s *states[T]) find(v goja.Value) *T {
	for object, _ := v.(*goja.Object); object != nil; {
		if state := s.Of(object); state != nil {
			return state
		}
		if state := s.Of(object.GetSymbol(s.key)); state != nil {
			return state
		}
		if target, _, isProxy := engine.ProxyParts(object); isProxy {
			object = target
		} else {
			object = object.Prototype()
		}
	}
	return nil
}

// of is find for a receiver that may have skipped its constructor, as mocks do.
func (s *states[T]) of(v goja.Value) *T {
	if state := s.find(v); state != nil {
		return state
	}
	return s.attach(v.ToObject(s.engine.VM))
}

func (s *states[T]) method(name string, length int, fn func(*T, goja.FunctionCall) goja.Value) {
	s.engine.SetFunc(s.members, name, length, func(call goja.FunctionCall) goja.Value { return fn(s.of(call.This), call) })
}

// accessor adds a property. A nil result of get is null; set may be nil.
func (s *states[T]) accessor(name string, get func(*T) goja.Value, set func(*T, goja.Value)) {
	var setter engine.Native
	if set != nil {
		setter = func(call goja.FunctionCall) goja.Value {
			set(s.of(call.This), call.Argument(0))
			return nil
		}
	}
	s.engine.SetAccessor(s.members, name, false, func(call goja.FunctionCall) goja.Value {
		state := s.find(call.This)
		if state == nil {
			state = s.create() // a prototype is being read, and must not keep state
		}
		if value := get(state); value != nil {
			return value
		}
		return goja.Null()
	}, setter)
}

// value adds a property that holds anything, and starts as null.
func (s *states[T]) value(name string, place func(*T) *goja.Value) {
	s.accessor(name, func(state *T) goja.Value { return *place(state) }, func(state *T, v goja.Value) { *place(state) = v })
}

// flag adds a boolean property.
func (s *states[T]) flag(name string, place func(*T) *bool) {
	s.accessor(name,
		func(state *T) goja.Value { return engine.Bool(*place(state)) },
		func(state *T, v goja.Value) { *place(state) = v.ToBoolean() })
}
