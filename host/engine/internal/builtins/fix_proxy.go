package builtins

import (
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// mendProxy puts a [standIn] before the handler of each proxy.
func (b *Builtins) mendProxy() {
	b.fixProxyArrays()
	b.Wrap(b.PrototypeOf("Function"), "bind", b.bindProxy)
	// goja faults on a revoked one, and gives a bound function a name.
	b.Wrap(b.PrototypeOf("Function"), "toString", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if isProxy(call.This) && raw.IsCallable(call.This) || raw.Cast[raw.BoundFunction](call.This, raw.TypeBoundFunction) != nil {
			return raw.ASCII("function () { [native code] }")
		}
		return original(call)
	})
	b.Wrap(b.ObjectPrototype, "isPrototypeOf", func(call goja.FunctionCall, _ raw.Native) goja.Value {
		object, ok := call.Argument(0).(*goja.Object)
		return raw.Bool(ok && b.inherits(object, call.This.ToObject(b.Runtime)))
	})
	b.MendGlobal("Proxy", func(class *goja.Object) {
		b.fixInstanceOf()
		traps := &trapCaller{realm: b.Realm}
		traps.function = b.Function("", 0, traps.call)
		native := raw.As[raw.NativeFunction](class)
		construct := native.Construct
		native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
			return construct(traps.withStandIn(args), newTarget)
		}
		b.Wrap(class, "revocable", func(call goja.FunctionCall, original raw.Native) goja.Value {
			call.Arguments = traps.withStandIn(call.Arguments)
			return original(call)
		})
	})
}

// fixInstanceOf lets a proxy of a function stand on the right of instanceof, and ends a circle of prototypes.
func (b *Builtins) fixInstanceOf() {
	method := raw.As[raw.NativeFunction](raw.GetKey(b.PrototypeOf("Function"), goja.SymHasInstance, nil).(*goja.Object))
	original := method.F
	method.F = func(call goja.FunctionCall) goja.Value {
		class, _ := call.This.(*goja.Object)
		if !raw.IsCallable(call.This) || raw.TypeOf(class) == raw.TypeBoundFunction {
			return original(call)
		}
		object, ok := call.Argument(0).(*goja.Object)
		if !ok {
			return raw.Bool(false)
		}
		given := raw.GetNamed(class, "prototype")
		prototype, ok := given.(*goja.Object)
		if !ok {
			panic(b.TypeError("Function has non-object prototype '%s' in instanceof check", raw.Describe(given)))
		}
		return raw.Bool(b.inherits(object, prototype))
	}
}

// maxProxyLinks is how many proxies Node 24 passes in a chain of prototypes.
const maxProxyLinks = 102_400

func (b *Builtins) inherits(object, prototype *goja.Object) bool {
	for proxies := 0; object != nil; {
		if raw.TypeOf(object) == raw.TypeProxy {
			if proxies++; proxies > maxProxyLinks {
				panic(b.StackOverflow())
			}
		}
		if object = object.Prototype(); object == prototype {
			return true
		}
	}
	return false
}

// bindProxy asks a proxy what the language does, in its order, and has goja bind a function with those answers.
func (b *Builtins) bindProxy(call goja.FunctionCall, original raw.Native) goja.Value {
	run, isCallable := raw.AssertCallable(call.This)
	if !isProxy(call.This) || !isCallable {
		return original(call)
	}
	proxy, double := call.This.(*goja.Object), b.Function("", 0, run)
	raw.As[raw.NativeFunction](double).Construct = raw.ConstructorOf(proxy)
	prototype := proxy.Prototype()
	if raw.Own(proxy, raw.ASCII("length")) != nil {
		raw.SetHidden(double, "length", raw.Defined(raw.GetNamed(proxy, "length")))
	}
	raw.SetHidden(double, "name", raw.Defined(raw.GetNamed(proxy, "name")))
	call.This = double
	bound := raw.As[raw.BoundFunction](original(call).(*goja.Object))
	bound.Wrapped, bound.Prototype = proxy, prototype
	return bound.Val
}

// A standIn is the handler that goja sees, and only reads traps from. Every
// operation on a proxy passes here, so this is where endless ones are stopped.
type standIn struct {
	goja.DynamicObject
	traps   *trapCaller
	handler *goja.Object
}

// Get looks up a trap. goja calls the result at once, so one function serves for them all.
func (s *standIn) Get(name string) goja.Value {
	t := s.traps
	t.realm.CheckStack()
	trap := raw.Defined(raw.GetNamed(s.handler, unistring.String(name)))
	run, ok := raw.AssertCallable(trap)
	if !ok {
		return trap
	}
	t.name, t.run, t.handler = name, run, s.handler
	return t.function
}

// A trapCaller calls the trap that was looked up last, on the script's own handler.
type trapCaller struct {
	realm    *raw.Realm
	function *goja.Object

	name    string
	run     raw.Native
	handler *goja.Object
}

func (t *trapCaller) call(call goja.FunctionCall) goja.Value {
	// goja's array of arguments is a view of its own stack, which later calls overwrite.
	switch t.name {
	case "apply":
		ownValues(call.Argument(2))
	case "construct":
		ownValues(call.Argument(1))
	}
	run := t.run
	call.This, t.run, t.handler = t.handler, nil, nil
	return raw.Defined(run(call))
}

// withStandIn replaces the handler among the arguments of Proxy.
func (t *trapCaller) withStandIn(args []goja.Value) []goja.Value {
	if len(args) > 1 {
		if handler, ok := args[1].(*goja.Object); ok {
			return []goja.Value{args[0], t.realm.NewDynamicObject(&standIn{traps: t, handler: handler})}
		}
	}
	return args
}

func ownValues(list goja.Value) {
	array := raw.Cast[raw.Array](list, raw.TypeArray)
	array.Values = slices.Clone(array.Values)
}

// ScriptHandler returns the handler that a script gave for the one that a proxy holds.
func ScriptHandler(held *goja.Object) *goja.Object {
	if held != nil && raw.TypeOf(held) == raw.TypeDynamic {
		if ours, ok := held.Export().(*standIn); ok {
			return ours.handler
		}
	}
	return held
}
