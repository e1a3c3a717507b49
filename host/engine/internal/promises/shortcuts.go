package promises

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// A chained promise is the result of then. goja would give it two full function
// objects to settle it with, which costs more than all the rest.
type chained struct {
	raw.Capability
	resolve, reject raw.BareFunction
}

// SpeedUp gives the constructor, then and Promise.resolve short cuts with the same effects.
func SpeedUp(realm *raw.Realm, class *goja.Object) {
	prototype := raw.GetPromisePrototype(realm.Runtime)
	model := raw.GetNamed(prototype, "then").(*goja.Object)
	speedUpConstructor(realm, raw.As[raw.NativeFunction](class), prototype)
	realm.Wrap(prototype, "then", func(call goja.FunctionCall, original raw.Native) goja.Value {
		promise := raw.Cast[raw.Promise](call.This, raw.TypePromise)
		if promise == nil {
			return original(call)
		}
		var result *raw.Capability
		if species := raw.SpeciesConstructor(realm.Runtime, promise.Val, class); species == class {
			result = newChained(realm, prototype, model)
		} else {
			result = raw.NewCapability(realm.Runtime, species)
		}
		return raw.PerformThen(realm.Runtime, promise, call.Argument(0), call.Argument(1), result)
	})
	realm.Wrap(class, "resolve", func(call goja.FunctionCall, original raw.Native) goja.Value {
		value := call.Argument(0)
		if call.This == class && raw.IsThenless(value) && raw.Cast[raw.Promise](value, raw.TypePromise) == nil {
			return raw.Fulfilled(realm.Runtime, value)
		}
		return original(call)
	})
}

// newChained makes a capability that must be settled only once, as a reaction does.
func newChained(realm *raw.Realm, prototype, model *goja.Object) *raw.Capability {
	c, promise := new(chained), raw.NewPromise(realm.Runtime, prototype)
	c.Promise = promise.Val
	c.ResolveObj = c.resolve.Init(model, func(call goja.FunctionCall) goja.Value {
		return resolvePromise(promise, call)
	})
	c.RejectObj = c.reject.Init(model, func(call goja.FunctionCall) goja.Value { return raw.Reject(promise, call.Argument(0)) })
	return &c.Capability
}

func resolvePromise(promise *raw.Promise, call goja.FunctionCall) goja.Value {
	if value := call.Argument(0); value != promise.Val && raw.IsThenless(value) {
		return raw.Fulfill(promise, value)
	}
	resolve, _ := raw.ResolvingFunctions(promise)
	return raw.As[raw.NativeFunction](resolve).F(call)
}

// resolvers are the two functions that an executor gets. Only the first call of either counts.
type resolvers struct {
	resolve, reject raw.LazyFunction
	arguments       [2]goja.Value
	promise         *raw.Promise
	used            bool
}

func (r *resolvers) onResolve(call goja.FunctionCall) goja.Value {
	if !r.used {
		r.used = true
		resolvePromise(r.promise, call)
	}
	return goja.Undefined()
}

func (r *resolvers) onReject(call goja.FunctionCall) goja.Value {
	if !r.used {
		r.used = true
		raw.Reject(r.promise, call.Argument(0))
	}
	return goja.Undefined()
}

func speedUpConstructor(realm *raw.Realm, class *raw.NativeFunction, prototype *goja.Object) {
	general, properties := class.Construct, raw.NamelessTemplate(1)
	class.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		executor, ok := raw.AssertCallable(goja.FunctionCall{Arguments: args}.Argument(0))
		if !ok || newTarget != nil && newTarget != class.Val {
			return general(args, newTarget)
		}
		r := &resolvers{promise: raw.NewPromise(realm.Runtime, prototype)}
		r.arguments = [...]goja.Value{r.resolve.Init(realm.Runtime, properties, r.onResolve), r.reject.Init(realm.Runtime, properties, r.onReject)}
		if thrown := raw.Try(realm.Machine, func() { executor(goja.FunctionCall{This: goja.Undefined(), Arguments: r.arguments[:]}) }); thrown != nil {
			r.onReject(goja.FunctionCall{Arguments: []goja.Value{thrown.Value()}})
		}
		return r.promise.Val
	}
}

// quickCombining spares Promise.all and its kin the promises and properties that no script sees.
type quickCombining struct {
	realm                  *raw.Realm
	class, prototype, then *goja.Object
}

func newQuickCombining(realm *raw.Realm, class *goja.Object) *quickCombining {
	prototype := raw.GetPromisePrototype(realm.Runtime)
	return &quickCombining{realm, class, prototype, raw.GetNamed(prototype, "then").(*goja.Object)}
}

func (q *quickCombining) newCapability() *raw.Capability {
	vm, r := q.realm.Runtime, &resolvers{promise: raw.NewPromise(q.realm.Runtime, q.prototype)}
	return &raw.Capability{
		Promise:    r.promise.Val,
		ResolveObj: r.resolve.Init(vm, handlerProperties, r.onResolve), RejectObj: r.reject.Init(vm, handlerProperties, r.onReject),
	}
}

// attach does what the standard then would, but makes no result unless a subclass would see it.
func (q *quickCombining) attach(then, element, onFulfilled, onRejected goja.Value) bool {
	promise := raw.Cast[raw.Promise](element, raw.TypePromise)
	if promise == nil || then != goja.Value(q.then) {
		return false
	}
	var result *raw.Capability
	if species := raw.SpeciesConstructor(q.realm.Runtime, promise.Val, q.class); species != q.class {
		result = raw.NewCapability(q.realm.Runtime, species)
	}
	raw.PerformThen(q.realm.Runtime, promise, onFulfilled, onRejected, result)
	return true
}
