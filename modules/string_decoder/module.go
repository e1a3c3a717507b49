// Package stringdecoder is Node's string_decoder module.
package stringdecoder

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

//go:embed *.js
var source embed.FS

// Module is require('string_decoder').
var Module = host.Module{Name: "string_decoder", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	class := engine.NewClass[codec.Decoder](rt.Engine)
	// createDecoder returns undefined for an unknown encoding.
	rt.SetFunc(binding, "createDecoder", 1, func(call goja.FunctionCall) goja.Value {
		name := call.Argument(0)
		encoding, ok := codec.ParseValue(name)
		if !ok && !engine.IsNullish(name) && !name.StrictEquals(engine.String("")) {
			return nil
		}
		object, decoder := class.New()
		decoder.Encoding = encoding
		return object
	})
	class.Getter("encoding", func(d *codec.Decoder) goja.Value { return engine.String(d.Encoding.String()) })
	class.Getter("held", func(d *codec.Decoder) goja.Value { return rt.Buffer(append([]byte{}, d.Held...)) })
	class.Method("write", 1, func(d *codec.Decoder, call goja.FunctionCall) goja.Value {
		data, _ := engine.Bytes(call.Argument(0))
		d.Encoding.CheckSize(rt.Errors, len(data))
		return d.Write(data)
	})
	class.Method("end", 0, func(d *codec.Decoder, _ goja.FunctionCall) goja.Value { return d.End() })
}
