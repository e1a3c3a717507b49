package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// A DynamicCompiler takes over the text that scripts hand to goja at run time,
// where goja cannot compile it. Each function returns nil to leave it to goja.
type DynamicCompiler struct {
	// Eval serves indirect eval.
	Eval func(source string) goja.Value
	// Function serves the constructors of functions. head is "function"
	// or "async function".
	Function func(head string, args []goja.Value) *goja.Object
}

// SetDynamicCompiler installs c.
func (e *Engine) SetDynamicCompiler(c DynamicCompiler) {
	eval := raw.As[raw.NativeFunction](e.realm.Intrinsic("eval"))
	evalInGoja := eval.F
	eval.F = func(call goja.FunctionCall) goja.Value {
		if goja.IsString(call.Argument(0)) {
			if result := c.Eval(call.Argument(0).String()); result != nil {
				return result
			}
		}
		return evalInGoja(call)
	}

	hook := func(head string, constructor *goja.Object) {
		native := raw.As[raw.NativeFunction](constructor)
		constructInGoja := native.Construct
		native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
			created := c.Function(head, args)
			if created == nil {
				return constructInGoja(args, newTarget)
			}
			Check(created.SetPrototype(raw.PrototypeFor(newTarget, created.Prototype())))
			return created
		}
		native.F = func(call goja.FunctionCall) goja.Value { return native.Construct(call.Arguments, nil) }
	}
	hook("function", e.realm.Intrinsic("Function"))
	hook("async function", raw.GetAsyncFunction(e.VM))
}

// Resume is generator.next(value), or generator.throw(value), with no frame for
// the method in stacks. It returns the iterator result.
func (e *Engine) Resume(generator, value goja.Value, asThrow bool) goja.Value {
	call := goja.FunctionCall{This: generator, Arguments: []goja.Value{OrUndefined(value)}}
	if asThrow {
		return raw.GeneratorThrow(e.VM, call)
	}
	return raw.GeneratorNext(e.VM, call)
}
