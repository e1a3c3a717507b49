package engine

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/stack"
)

// An ErrorClass names one of JavaScript's error constructors.
type ErrorClass string

// The error classes that Go code throws.
const (
	Error          ErrorClass = "Error"
	TypeError      ErrorClass = "TypeError"
	RangeError     ErrorClass = "RangeError"
	SyntaxError    ErrorClass = "SyntaxError"
	ReferenceError ErrorClass = "ReferenceError"
	URIError       ErrorClass = "URIError"
)

// ErrorConstructor returns the original constructor, whatever a script has done
// to the global of that name.
func (e *Engine) ErrorConstructor(class ErrorClass) *goja.Object {
	return e.stacks.Class(string(class))
}

// NewError makes an error whose stack is the current one.
func (e *Engine) NewError(class ErrorClass, message string) *goja.Object {
	return e.Construct(e.ErrorConstructor(class), String(message))
}

// SetStackName replaces the name on the first line of an error's stack, which
// is where Node shows a code: "TypeError [ERR_X]: message".
func (e *Engine) SetStackName(err *goja.Object, name string) {
	if !stack.SetName(err, name) {
		Set(err, "stack", String(name+strings.TrimPrefix(Get(err, "stack").String(), Get(err, "name").String())))
	}
}

// IsError reports whether v was made by an error constructor.
func IsError(v goja.Value) bool {
	object, ok := v.(*goja.Object)
	return ok && object.ClassName() == "Error"
}

// AddWaiters gives an error that Go is about to reject a promise with the frames of the calls that await that promise.
func (e *Engine) AddWaiters(reason, promise goja.Value) {
	if err, ok := reason.(*goja.Object); ok {
		e.stacks.AddWaiters(err, promise.(*goja.Object))
	}
}
