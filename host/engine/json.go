package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/json"
	"minijs/host/engine/internal/raw"
)

// ParseJSON is JSON.parse, whatever a script has done to the global.
func (e *Engine) ParseJSON(text goja.Value) goja.Value {
	return json.Parse(e.realm, raw.ToString(text))
}

// StringifyJSON is JSON.stringify, whatever a script has done to the global.
func (e *Engine) StringifyJSON(value goja.Value) goja.Value {
	return json.Stringify(e.realm, value, goja.Undefined(), goja.Undefined())
}
