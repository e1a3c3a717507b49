package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/patch"
	"minijs/host/engine/internal/raw"
)

// A DynamicCompiler takes over the text that scripts hand to goja at run time.
type DynamicCompiler struct {
	// CompileEval serves eval, direct or not, and throws for bad text.
	CompileEval func(call *EvalCall) *goja.Program
	// Eval, if set, is offered the text of an indirect eval first. It returns nil to decline.
	Eval func(source string) goja.Value
	// Function serves the constructors of functions, or returns nil to leave one to goja.
	// head is "function", "function*" or "async function".
	Function func(head string, args []goja.Value) *goja.Object
}

// An EvalCall is text that a script has given to eval.
type EvalCall struct {
	Text   string
	Strict bool
	// Referrer is that of the calling program. It is empty for an indirect eval.
	Referrer string

	place raw.EvalPlace
}

// CompileEval is goja.CompileAST for the tree of the call's text.
func CompileEval[Tree any](call *EvalCall, tree *Tree) (*goja.Program, error) {
	return raw.CompileAt(call.place, tree, call.Strict)
}

func (e *Engine) takeOverEval(c DynamicCompiler) {
	evaluator := &patch.Evaluator{Function: e.realm.Intrinsic("eval")}
	evaluator.Run = func(text goja.String, place raw.EvalPlace, strict bool, referrer string) goja.Value {
		return place.Run(c.CompileEval(&EvalCall{raw.SourceText(text), strict, referrer, place}))
	}
	if c.CompileEval != nil {
		patch.Evaluators.Set(e.VM.GlobalObject(), evaluator)
	}
	eval := raw.As[raw.NativeFunction](evaluator.Function)
	evalInGoja := eval.F
	eval.F = func(call goja.FunctionCall) goja.Value {
		text, isText := call.Argument(0).(goja.String)
		if isText && c.Eval != nil {
			if result := c.Eval(text.String()); result != nil {
				return result
			}
		}
		if !isText || c.CompileEval == nil {
			return evalInGoja(call)
		}
		return evaluator.Run(text, e.realm.EvalGlobally(), false, "")
	}
}

// SetDynamicCompiler installs c.
func (e *Engine) SetDynamicCompiler(c DynamicCompiler) {
	e.takeOverEval(c)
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
	hook("function*", raw.GetGeneratorFunction(e.VM))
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
