package vm

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/transform"
)

// A scope is an object that claims every name, so that a `with` on it hides the main
// program's globals. It is Go and not a Proxy because each global read passes through it.
type scope struct {
	rt                  *host.Runtime
	read, write, remove goja.Value
}

func newScope(rt *host.Runtime, call goja.FunctionCall) *goja.Object {
	object := rt.VM.NewDynamicObject(scope{rt, call.Argument(0), call.Argument(1), call.Argument(2)})
	engine.Check(object.SetPrototype(nil))
	return object
}

func (s scope) Has(name string) bool { return name != transform.SupportName }

func (s scope) Keys() []string { return nil }

func (s scope) Get(name string) goja.Value { return s.rt.Call(s.read, nil, engine.String(name)) }

func (s scope) Set(name string, value goja.Value) bool {
	s.rt.Call(s.write, nil, engine.String(name), value)
	return true
}

func (s scope) Delete(name string) bool {
	return s.rt.Call(s.remove, nil, engine.String(name)).ToBoolean()
}
