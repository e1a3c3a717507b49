package engine

import (
	"fmt"
	"runtime"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// A Native is a Go function that JavaScript can call. Returning nil returns
// undefined. call.Arguments is the VM's own stack: copy it to keep it.
type Native = func(call goja.FunctionCall) goja.Value

// Func makes a JavaScript function. A Go fault in fn, such as an index out of
// range, becomes an exception instead of ending the process.
func (e *Engine) Func(name string, length int, fn Native) *goja.Object {
	return raw.NewNativeFunc(e.VM, e.guard(fn), unistring.NewFromString(name), length)
}

// guard is never inlined, because stacks know a binding by this closure's code.
//
//go:noinline
func (e *Engine) guard(fn Native) Native {
	return func(call goja.FunctionCall) (result goja.Value) {
		defer func() {
			if result == nil {
				e.rethrow(recover())
			}
		}()
		if result = fn(call); result == nil {
			result = goja.Undefined()
		}
		return result
	}
}

func (e *Engine) rethrow(thrown any) {
	if isFault(thrown) {
		panic(e.NewError(Error, fmt.Sprint("minijs internal error: ", thrown)))
	}
	panic(thrown)
}

// isFault tells a panic of Go's or of a library from a JavaScript exception.
func isFault(thrown any) bool {
	switch thrown.(type) {
	case runtime.Error, string:
		return true
	}
	return false
}

// IsCallable reports whether v is a function.
func IsCallable(v goja.Value) bool {
	return raw.IsCallable(v)
}

// Call calls fn. A nil this stands for undefined.
func (e *Engine) Call(fn, this goja.Value, args ...goja.Value) goja.Value {
	if function, ok := fn.(*goja.Object); ok && function != nil && e.shapes != nil {
		if result, called := objects.Call(function, OrUndefined(this), args); called {
			return OrUndefined(result)
		}
	}
	call, ok := raw.AssertCallable(fn)
	if !ok {
		panic(e.NewError(TypeError, OrUndefined(fn).String()+" is not a function"))
	}
	return OrUndefined(call(goja.FunctionCall{This: OrUndefined(this), Arguments: args}))
}

// CallMethod calls object[name](...args).
func (e *Engine) CallMethod(object *goja.Object, name string, args ...goja.Value) goja.Value {
	return e.Call(object.Get(name), object, args...)
}

// Construct is `new constructor(...args)`.
func (e *Engine) Construct(constructor goja.Value, args ...goja.Value) *goja.Object {
	object, err := e.VM.New(constructor, args...)
	Check(err)
	return object
}

// Try runs body and returns what it threw, or nil.
func (e *Engine) Try(body func()) (thrown *goja.Exception) {
	returned := false
	defer func() {
		if !returned {
			escaped := recover()
			if !isFault(escaped) {
				panic(escaped)
			}
			thrown = e.VM.Try(func() { e.rethrow(escaped) })
		}
	}()
	thrown = e.VM.Try(body)
	returned = true
	return thrown
}

// Check rethrows an error that one of goja's own methods returned.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}
