// Package errcode makes Node's coded errors, such as ERR_INVALID_ARG_TYPE and
// ENOENT. Bindings call it directly; built-in JavaScript reaches the same code
// through require('internal/errors').
package errcode

import (
	"fmt"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// An Inspector renders a value as util.inspect does, to the given depth.
type Inspector func(value goja.Value, depth int) string

// A Factory makes errors for one realm. Throw them with panic.
type Factory struct {
	engine     *engine.Engine
	inspect    Inspector
	prototypes map[engine.ErrorClass]*goja.Object
}

// NewFactory makes a Factory that describes values with inspect.
func NewFactory(e *engine.Engine, inspect Inspector) *Factory {
	return &Factory{engine: e, inspect: inspect, prototypes: map[engine.ErrorClass]*goja.Object{}}
}

// New makes an error with a code, which its stack and toString() show.
func (f *Factory) New(class engine.ErrorClass, code, message string) *goja.Object {
	err := f.engine.NewError(class, message)
	f.engine.SetStackName(err, fmt.Sprintf("%s [%s]", class, code))
	engine.Check(err.SetPrototype(f.prototype(class)))
	engine.Set(err, "code", engine.String(code))
	return err
}

// Plain makes an error that has a code but does not show it in its first line,
// like those that Node throws from C++.
func (f *Factory) Plain(class engine.ErrorClass, code, message string) *goja.Object {
	err := f.engine.NewError(class, message)
	engine.Set(err, "code", engine.String(code))
	return err
}

// NotSupported makes the error for a part of Node that minijs lacks.
func (f *Factory) NotSupported(what string) *goja.Object {
	return f.New(engine.Error, "ERR_NOT_SUPPORTED", what+" is not supported by minijs")
}

func (f *Factory) prototype(class engine.ErrorClass) *goja.Object {
	if prototype, ok := f.prototypes[class]; ok {
		return prototype
	}
	e := f.engine
	prototype := e.VM.CreateObject(e.ErrorConstructor(class).Get("prototype").(*goja.Object))
	e.SetMethod(prototype, "toString", 0, func(call goja.FunctionCall) goja.Value {
		err := call.This.ToObject(e.VM)
		return engine.String(fmt.Sprintf("%s [%s]: %s", engine.Get(err, "name"), engine.Get(err, "code"), engine.Get(err, "message")))
	})
	f.prototypes[class] = prototype
	return prototype
}
