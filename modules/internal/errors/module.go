// Package errors gives built-in JavaScript the coded errors of package errcode.
// An error that only one module throws belongs in that module.
package errors

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

//go:embed *.js
var source embed.FS

// Module is require('internal/errors'). Each function returns an error to throw.
var Module = host.Module{Name: "internal/errors", Private: true, Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	errors := rt.Errors
	// nodeError(TypeError, 'ERR_X', message)
	rt.SetFunc(binding, "nodeError", 3, func(call goja.FunctionCall) goja.Value {
		return errors.New(classOf(call.Argument(0)), call.Argument(1).String(), call.Argument(2).String())
	})
	// plainError(TypeError, 'ERR_X', message): the code is not in the stack.
	rt.SetFunc(binding, "plainError", 3, func(call goja.FunctionCall) goja.Value {
		return errors.Plain(classOf(call.Argument(0)), call.Argument(1).String(), call.Argument(2).String())
	})
	// invalidArgType(name, 'string' or ['string', 'Buffer'], actual)
	rt.SetFunc(binding, "invalidArgType", 3, func(call goja.FunctionCall) goja.Value {
		return errors.InvalidArgType(call.Argument(0).String(), call.Argument(2), oneOrMany(call.Argument(1))...)
	})
	// invalidArgValue(name, actual, reason = 'is invalid', Class = TypeError)
	rt.SetFunc(binding, "invalidArgValue", 2, func(call goja.FunctionCall) goja.Value {
		return errors.InvalidArgValue(classOf(call.Argument(3)), call.Argument(0).String(), call.Argument(1),
			textOr(call.Argument(2), "is invalid"))
	})
	// outOfRange(name, '>= 0', actual)
	rt.SetFunc(binding, "outOfRange", 3, func(call goja.FunctionCall) goja.Value {
		return errors.OutOfRange(call.Argument(0).String(), call.Argument(1).String(), call.Argument(2))
	})
	// missingArgs('name', 'value')
	rt.SetFunc(binding, "missingArgs", 1, func(call goja.FunctionCall) goja.Value {
		return errors.MissingArgs(engine.Strings(rt.Array(call.Arguments...))...)
	})
	// invalidThis('URLSearchParams')
	rt.SetFunc(binding, "invalidThis", 1, func(call goja.FunctionCall) goja.Value {
		return errors.New(engine.TypeError, "ERR_INVALID_THIS", `Value of "this" must be of type `+call.Argument(0).String())
	})
	rt.SetFunc(binding, "illegalConstructor", 0, func(goja.FunctionCall) goja.Value {
		return errors.New(engine.TypeError, "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor")
	})
	// invalidState(message, Class = TypeError)
	rt.SetFunc(binding, "invalidState", 1, func(call goja.FunctionCall) goja.Value {
		return errors.New(classOf(call.Argument(1)), "ERR_INVALID_STATE", "Invalid state: "+call.Argument(0).String())
	})
	// notImplemented('_read()')
	rt.SetFunc(binding, "notImplemented", 1, func(call goja.FunctionCall) goja.Value {
		return errors.New(engine.Error, "ERR_METHOD_NOT_IMPLEMENTED", "The "+call.Argument(0).String()+" method is not implemented")
	})
	// unknownEncoding(encoding)
	rt.SetFunc(binding, "unknownEncoding", 1, func(call goja.FunctionCall) goja.Value {
		name := call.Argument(0)
		if !goja.IsString(name) {
			name = engine.String(rt.Inspect(name, 0))
		}
		return errors.UnknownEncoding(name.String())
	})
	// notSupported('http2.connect()')
	rt.SetFunc(binding, "notSupported", 1, func(call goja.FunctionCall) goja.Value {
		return errors.NotSupported(call.Argument(0).String())
	})
	// abortError(signal.reason)
	rt.SetFunc(binding, "abortError", 1, func(call goja.FunctionCall) goja.Value {
		return rt.Construct(rt.Require("internal/errors/abort.js").Get("AbortError"), call.Argument(0))
	})
	// errnoError(-111, 'connect', '127.0.0.1:80')
	rt.SetFunc(binding, "errnoError", 3, func(call goja.FunctionCall) goja.Value {
		return errors.Errno(libuv.Errno(call.Argument(0).ToInteger()), call.Argument(1).String(), textOr(call.Argument(2), ""))
	})
	// syscallError(-2, 'open', path, dest)
	rt.SetFunc(binding, "syscallError", 4, func(call goja.FunctionCall) goja.Value {
		var paths []string
		for at := 2; at < 4 && !engine.IsNullish(call.Argument(at)); at++ {
			paths = append(paths, call.Argument(at).String())
		}
		return errors.Syscall(libuv.Errno(call.Argument(0).ToInteger()), call.Argument(1).String(), paths...)
	})
	// describeType(value) is the text after "Received".
	rt.SetFunc(binding, "describeType", 1, func(call goja.FunctionCall) goja.Value {
		return engine.String(errors.DescribeType(call.Argument(0)))
	})
}

func classOf(constructor goja.Value) engine.ErrorClass {
	if object, ok := constructor.(*goja.Object); ok {
		return engine.ErrorClass(engine.Get(object, "name").String())
	}
	return engine.TypeError
}

func oneOrMany(v goja.Value) []string {
	if array, ok := v.(*goja.Object); ok {
		return engine.Strings(array)
	}
	return []string{v.String()}
}

func textOr(v goja.Value, fallback string) string {
	if engine.IsNullish(v) {
		return fallback
	}
	return v.String()
}
