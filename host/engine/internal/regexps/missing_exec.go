// Where a RegExp's exec turns out to be no function, goja's general methods fall
// back on its own matcher, which our patterns lack.

package regexps

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// lendingExec makes sure that a method of goja's finds an exec to call.
func (c *class) lendingExec(general raw.Native) raw.Native {
	return func(call goja.FunctionCall) goja.Value {
		if object := raw.Cast[raw.RegExp](call.This, raw.TypeRegExp); object != nil {
			defer c.lendExec(object.Val)()
		}
		defer c.lendExec(c.prototype)() // split and matchAll work on a copy
		return general(call)
	}
}

func hasPlainExec(object *goja.Object) bool {
	for ; object != nil && raw.TypeOf(object) != raw.TypeProxy; object = object.Prototype() {
		if raw.OwnNamed(object, "exec") != nil {
			return raw.IsCallable(raw.OwnData(object, "exec"))
		}
	}
	return false
}

// lendExec covers an exec that may be no function with one that looks for it, and else matches by itself.
func (c *class) lendExec(holder *goja.Object) (takeBack func()) {
	if hasPlainExec(holder) {
		return func() {}
	}
	values := raw.BaseOf(holder).Values
	covered, hadOwn := values["exec"]
	takeBack = func() {
		if values["exec"] = covered; !hadOwn {
			delete(values, "exec")
		}
	}
	var lent *goja.Object
	lent = c.Function("exec", 1, func(call goja.FunctionCall) goja.Value {
		takeBack()
		defer func() {
			covered, hadOwn = values["exec"]
			values["exec"] = lent
		}()
		exec := raw.GetNamed(call.This.(*goja.Object), "exec")
		if !raw.IsCallable(exec) {
			exec = c.standardExec
		}
		return c.Call(exec, call.This, call.Arguments...)
	})
	values["exec"] = lent
	return takeBack
}

// mendIteratorExec does the same for the iterator of matchAll, which loops also step without calling next.
func (c *class) mendIteratorExec() {
	next := raw.As[raw.IteratorNext](raw.GetNamed(raw.GetRegExpIteratorPrototype(c.Runtime), "next").(*goja.Object))
	next.F = c.lendingExec(next.F)
	stepperOf := next.GetNextResult
	next.GetNextResult = func(iterator *goja.Object) raw.Stepper {
		if !raw.IsCallable(raw.OwnData(c.prototype, "exec")) {
			return nil
		}
		return stepperOf(iterator)
	}
}
