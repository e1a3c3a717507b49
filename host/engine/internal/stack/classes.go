package stack

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/wording"
)

// errorState is what shares an allocation with each error.
type errorState struct {
	property raw.Property
	trace    trace
}

// subclassDepth is how many frames may lie between a constructor and its call of Error.
const subclassDepth = 16

// Class returns an error constructor, whatever a script has done to the global.
func (s *Stacks) Class(name string) *goja.Object { return s.classes[name] }

func (s *Stacks) installClasses() {
	r := s.realm
	s.errorModel = raw.NewErrorObject(r.Runtime, nil, "Error").Val
	s.classes = map[string]*goja.Object{}
	for _, name := range [...]string{"Error", "TypeError", "RangeError", "SyntaxError", "ReferenceError", "URIError", "EvalError", "AggregateError"} {
		class := r.GlobalObject().Get(name).(*goja.Object)
		s.classes[name] = class
		fill := fillError
		if name == "AggregateError" {
			fill = s.fillAggregateError
		}
		s.makeConstructor(class, fill)
	}
	for _, name := range [...]string{"TypeError", "RangeError", "SyntaxError", "ReferenceError", "URIError"} {
		s.interceptEngineErrors(name)
	}
	r.RemoveGlobal("GoError")
	r.AddGlobal("SuppressedError", s.SuppressedErrorClass)
	r.Wrap(r.PrototypeOf("Error"), "toString", func(call goja.FunctionCall, original raw.Native) goja.Value {
		r.Nest() // the message may be the error itself
		defer r.Unnest()
		return original(call)
	})
}

// makeConstructor gives class our way of making errors.
func (s *Stacks) makeConstructor(class *goja.Object, fill func(err *goja.Object, call goja.FunctionCall)) {
	prototype := raw.GetNamed(class, "prototype").(*goja.Object)
	native := raw.As[raw.NativeFunction](class)
	native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		if newTarget == class {
			newTarget = nil
		}
		err := s.newError(raw.PrototypeFor(newTarget, prototype), newTarget)
		fill(err, goja.FunctionCall{Arguments: args})
		return err
	}
	native.F = func(call goja.FunctionCall) goja.Value { return native.Construct(call.Arguments, nil) }
}

// interceptEngineErrors gives goja a constructor of its own for the errors that
// it throws, so that theirs are the only messages reworded.
func (s *Stacks) interceptEngineErrors(name string) {
	prototype := raw.GetNamed(s.classes[name], "prototype").(*goja.Object)
	private := s.realm.Function(unistring.String(name), 1, nil)
	raw.As[raw.NativeFunction](private).Construct = func(args []goja.Value, _ *goja.Object) *goja.Object {
		err, message := s.newError(prototype, nil), args[0]
		if reworded, ok := wording.Reword(s.realm, message.String()); ok {
			message = raw.NewStringValue(reworded)
		}
		raw.Put(err, "message", message, true, false, true)
		return err
	}
	*raw.Field[*goja.Object](s.realm.Runtime, "global", name) = private
}

func (s *Stacks) newError(prototype, newTarget *goja.Object) *goja.Object {
	carrier := new(raw.Carrier[raw.Error, errorState])
	err, parts := carrier.Init(s.realm.Runtime, raw.Open(s.errorModel).Self.Table), &carrier.State
	parts.property = raw.Property{Accessor: true, Configurable: true, GetterFunc: s.getter, SetterFunc: s.setter}
	carrier.Body.StackPropAdded = true
	carrier.Body.Base = raw.Base{
		Class: "Error", Val: err, Prototype: prototype, Extensible: true,
		Values:    map[unistring.String]goja.Value{"stack": raw.AsStored(&parts.property)},
		PropNames: append(make([]unistring.String, 0, 4), "stack"),
	}
	var found bool
	if parts.trace, found = s.newTrace(newTarget, subclassDepth); !found {
		parts.trace, _ = s.newTrace(nil, 0)
	}
	traces.Set(err, &parts.trace)
	return err
}

func fillError(err *goja.Object, call goja.FunctionCall) {
	setMessage(err, call.Argument(0))
	setCause(err, call.Argument(1))
}

func (s *Stacks) fillAggregateError(err *goja.Object, call goja.FunctionCall) {
	setMessage(err, call.Argument(1))
	setCause(err, call.Argument(2))
	raw.Put(err, "errors", s.realm.Array(raw.IterableToList(s.realm.Runtime, call.Argument(0), nil)...), true, false, true)
}

func setMessage(err *goja.Object, message goja.Value) {
	if !goja.IsUndefined(message) {
		raw.Put(err, "message", raw.ToString(message), true, false, true)
	}
}

func setCause(err *goja.Object, given goja.Value) {
	if options, ok := given.(*goja.Object); ok && raw.HasKey(options, raw.NewStringValue("cause")) {
		raw.Put(err, "cause", raw.Defined(raw.GetNamed(options, "cause")), true, false, true)
	}
}

// SuppressedErrorClass returns the constructor SuppressedError.
func (s *Stacks) SuppressedErrorClass() *goja.Object {
	const name = "SuppressedError"
	if s.classes[name] == nil {
		r := s.realm
		class, prototype := r.Function(name, 3, nil), r.CreateObject(r.PrototypeOf("Error"))
		raw.Check(class.SetPrototype(s.classes["Error"]))
		raw.Put(class, "prototype", prototype, false, false, false)
		raw.SetHidden(prototype, "constructor", class)
		raw.SetHidden(prototype, "name", raw.NewStringValue(name))
		raw.SetHidden(prototype, "message", raw.NewStringValue(""))
		s.makeConstructor(class, func(err *goja.Object, call goja.FunctionCall) {
			setMessage(err, call.Argument(2))
			raw.SetHidden(err, "error", call.Argument(0))
			raw.SetHidden(err, "suppressed", call.Argument(1))
		})
		s.classes[name] = class
	}
	return s.classes[name]
}
