package builtins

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

// speedUpPromises gives then and Promise.resolve short cuts with the same effects.
func (b *Builtins) speedUpPromises(class *goja.Object) {
	prototype := raw.GetPromisePrototype(b.Runtime)
	model := raw.GetNamed(prototype, "then").(*goja.Object)
	b.Wrap(prototype, "then", func(call goja.FunctionCall, original raw.Native) goja.Value {
		promise := raw.Cast[raw.Promise](call.This, raw.TypePromise)
		if promise == nil {
			return original(call)
		}
		var result *raw.Capability
		if species := raw.SpeciesConstructor(b.Runtime, promise.Val, class); species == class {
			result = b.newChained(prototype, model)
		} else {
			result = raw.NewCapability(b.Runtime, species)
		}
		return raw.PerformThen(b.Runtime, promise, call.Argument(0), call.Argument(1), result)
	})
	b.Wrap(class, "resolve", func(call goja.FunctionCall, original raw.Native) goja.Value {
		value := call.Argument(0)
		if call.This == class && raw.IsThenless(value) && raw.Cast[raw.Promise](value, raw.TypePromise) == nil {
			return raw.Fulfilled(b.Runtime, value)
		}
		return original(call)
	})
}

// newChained makes a capability that must be settled only once, as a reaction does.
func (b *Builtins) newChained(prototype, model *goja.Object) *raw.Capability {
	c, promise := new(chained), raw.NewPromise(b.Runtime, prototype)
	c.Promise = promise.Val
	c.ResolveObj = c.resolve.Init(model, func(call goja.FunctionCall) goja.Value {
		if value := call.Argument(0); value != promise.Val && raw.IsThenless(value) {
			return raw.Fulfill(promise, value)
		}
		resolve, _ := raw.ResolvingFunctions(promise)
		return raw.As[raw.NativeFunction](resolve).F(call)
	})
	c.RejectObj = c.reject.Init(model, func(call goja.FunctionCall) goja.Value { return raw.Reject(promise, call.Argument(0)) })
	return &c.Capability
}
