// Package promises has Promise's combinators, whose waiting a stack can follow,
// and shortcuts for its common methods.
package promises

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
	"minijs/host/shortcuts"
)

// A combination is one call of Promise.all, allSettled or any.
type combination struct {
	realm    *raw.Realm
	name     string
	result   *raw.Capability
	outcomes []goja.Value
	// pending counts the elements that have not reported, and one more while the iterator runs.
	pending int
	// quick is nil for a subclass, and while promises are watched.
	quick *quickCombining
}

// An Element is one promise of a combination.
type Element struct {
	Index       int
	combination *combination
	reported    bool
	handler     raw.LazyFunction
}

// Combinator returns "all", "allSettled" or "any".
func (e *Element) Combinator() string { return e.combination.name }

var handlerProperties = raw.NamelessTemplate(1)

// InstallCombinators replaces goja's, whose handlers lead nowhere.
func InstallCombinators(realm *raw.Realm, class *goja.Object) {
	quick := newQuickCombining(realm, class)
	for _, name := range [...]string{"all", "allSettled", "any"} {
		realm.Wrap(class, unistring.String(name), func(call goja.FunctionCall, original raw.Native) goja.Value {
			if raw.ConstructorOf(call.This) == nil {
				return original(call) // which throws
			}
			c := &combination{realm: realm, name: name, pending: 1}
			if call.This == class && shortcuts.On() {
				c.quick, c.result = quick, quick.newCapability()
			} else {
				c.result = raw.NewCapability(realm.Runtime, call.This.(*goja.Object))
			}
			if thrown := raw.Try(realm.Machine, func() { c.start(call.This.(*goja.Object), call.Argument(0)) }); thrown != nil {
				realm.Call(c.result.RejectObj, goja.Undefined(), thrown.Value())
			}
			return c.result.Promise
		})
	}
}

func (c *combination) start(class *goja.Object, iterable goja.Value) {
	vm := c.realm.Runtime
	adopt := c.realm.Callable(raw.Defined(raw.GetNamed(class, "resolve")))
	raw.Iterate(raw.GetIterator(vm, iterable, nil), func(value goja.Value) {
		e := &Element{Index: len(c.outcomes), combination: c}
		c.outcomes = append(c.outcomes, goja.Undefined())
		promise := raw.Defined(adopt(goja.FunctionCall{This: class, Arguments: []goja.Value{value}}))
		onFulfilled, onRejected := e.handler.Init(vm, handlerProperties, e.onOutcome), c.result.RejectObj
		switch c.name {
		case "any":
			onFulfilled, onRejected = c.result.ResolveObj, onFulfilled
		case "allSettled":
			onRejected = new(raw.LazyFunction).Init(vm, handlerProperties, func(call goja.FunctionCall) goja.Value {
				return e.report(c.record("rejected", "reason", call.Argument(0)))
			})
		}
		c.pending++
		if then := raw.GetNamedFor(promise.ToObject(vm), "then", promise); c.quick == nil || !c.quick.attach(then, promise, onFulfilled, onRejected) {
			c.realm.Call(then, promise, onFulfilled, onRejected)
		}
	})
	c.countDown()
}

func (e *Element) onOutcome(call goja.FunctionCall) goja.Value {
	if c := e.combination; c.name == "allSettled" {
		return e.report(c.record("fulfilled", "value", call.Argument(0)))
	}
	return e.report(call.Argument(0))
}

func (c *combination) record(status string, key unistring.String, value goja.Value) goja.Value {
	return c.realm.NewPlain([]unistring.String{"status", key}, map[unistring.String]goja.Value{"status": raw.ASCII(status), key: value})
}

func (e *Element) report(outcome goja.Value) goja.Value {
	if !e.reported {
		e.reported, e.combination.outcomes[e.Index] = true, outcome
		e.combination.countDown()
	}
	return goja.Undefined()
}

func (c *combination) countDown() {
	if c.pending--; c.pending > 0 {
		return
	}
	realm, outcomes := c.realm, c.realm.Array(c.outcomes...)
	if c.name != "any" {
		realm.Call(c.result.ResolveObj, goja.Undefined(), outcomes)
		return
	}
	// An empty list for the constructor, which would read the real one through an iterator that scripts can replace.
	failure := raw.ConstructorOf(realm.Intrinsic("AggregateError"))([]goja.Value{realm.Array(), raw.ASCII("All promises were rejected")}, nil)
	raw.SetHidden(failure, "errors", outcomes)
	realm.Call(c.result.RejectObj, goja.Undefined(), failure)
}
