package engine

import (
	"strings"
	"testing"

	"github.com/dop251/goja"
)

func TestAFaultInABindingIsCatchable(t *testing.T) {
	e := New()
	Set(e.VM.GlobalObject(), "faulty", e.Func("faulty", 0, func(call goja.FunctionCall) goja.Value { return call.Arguments[3] }))
	message := evaluate(t, e, "try { faulty() } catch (error) { error.message }").String()
	if !strings.HasPrefix(message, "minijs internal error: runtime error: index out of range") {
		t.Errorf("the message is %q", message)
	}
	Set(e.VM.GlobalObject(), "faulty", e.Func("faulty", 0, func(goja.FunctionCall) goja.Value { panic("library: misuse") }))
	if message = evaluate(t, e, "try { faulty() } catch (error) { error.message }").String(); message != "minijs internal error: library: misuse" {
		t.Errorf("the message is %q", message)
	}
}

func TestAPanicInABuiltInIsAnInternalError(t *testing.T) {
	e := New()
	builtIn := e.realm.Function("faulty", 0, func(goja.FunctionCall) goja.Value { panic("library: misuse") })
	thrown := e.Try(func() { e.Call(evaluate(t, e, "(faulty) => [1].map(() => faulty())"), nil, builtIn) })
	if thrown == nil || thrown.Value().String() != "Error: minijs internal error: library: misuse" {
		t.Errorf("it threw %v", thrown)
	}
}
