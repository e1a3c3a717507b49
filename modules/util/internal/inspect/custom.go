package inspect

// Objects that inspect themselves.

import (
	"math"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// customized lets an object's [inspect.custom] method speak for it.
func (p *printer) customized(object, receiver *goja.Object) (printed string, ok bool) {
	if !p.customInspect {
		return "", false
	}
	method, _ := object.GetSymbol(p.custom).(*goja.Object)
	if method == nil || method == p.Function || !engine.IsCallable(method) {
		return "", false
	}
	if constructor := ownConstructor(object); constructor != nil && constructor.Get("prototype") == object {
		return "", false // a prototype's method is meant for its instances
	}
	depth := goja.Null()
	if !goja.IsNull(p.given.get("depth")) {
		depth = engine.Float(p.depth - float64(p.level))
	}
	result := p.rt.Call(method, receiver, depth, p.optionsObject(), p.Function)
	switch {
	case result == goja.Value(receiver):
		return "", false
	case goja.IsString(result):
		return p.reindent(result.String()), true
	}
	return p.value(result), true
}

func (p *printer) optionsObject() *goja.Object {
	object := p.rt.VM.NewObject()
	if p.given.stylize != nil && !p.colors {
		engine.Set(object, "stylize", p.given.stylize)
	} else {
		p.rt.SetFunc(object, "stylize", 2, func(call goja.FunctionCall) goja.Value {
			if !p.colors {
				return call.Argument(0)
			}
			return engine.String(p.style(call.Argument(0).String(), call.Argument(1).String()))
		})
	}
	for i, name := range optionNames {
		value := p.given.values[i]
		if goja.IsNull(value) && (name == "maxArrayLength" || name == "maxStringLength") {
			value = engine.Float(math.Inf(1))
		}
		engine.Set(object, name, value)
	}
	if p.given.foreign != nil {
		p.rt.CallMethod(p.global("Object"), "assign", object, p.given.foreign)
	}
	return object
}
