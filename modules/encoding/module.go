// Package encoding provides TextEncoder and TextDecoder.
package encoding

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

//go:embed *.js
var source embed.FS

// Module serves the globals, which util exports too.
var Module = host.Module{
	Name: "encoding", Private: true, Source: source, Binding: bind,
	Globals: []host.Global{{Name: "TextEncoder", File: "index.js"}, {Name: "TextDecoder", File: "index.js"}},
}

func bind(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "encode", 1, func(call goja.FunctionCall) goja.Value {
		return rt.Uint8Array(codec.UTF8.Encode(call.Argument(0)), nil)
	})
	rt.SetFunc(binding, "encodeInto", 2, func(call goja.FunctionCall) goja.Value {
		room, ok := engine.Uint8ArrayBytes(call.Argument(1))
		if !ok {
			panic(rt.Errors.InvalidArgType("dest", call.Argument(1), "Uint8Array"))
		}
		ascii, units := engine.Characters(call.Argument(0))
		copied := copy(room, ascii)
		read, written := codec.WriteUTF8(room, units)
		result := rt.VM.NewObject()
		engine.Set(result, "read", engine.Int(copied+read))
		engine.Set(result, "written", engine.Int(copied+written))
		return result
	})

	class := engine.NewClass[decoder](rt.Engine)
	// createDecoder(label, fatal, ignoreBOM)
	rt.SetFunc(binding, "createDecoder", 3, func(call goja.FunctionCall) goja.Value {
		object, d := class.New()
		d.utf8.Eager = true
		d.fatal, d.keepBOM = call.Argument(1).ToBoolean(), call.Argument(2).ToBoolean()
		if label := call.Argument(0).String(); !d.choose(label) {
			panic(rt.Errors.New(engine.RangeError, "ERR_ENCODING_NOT_SUPPORTED", `The "`+label+`" encoding is not supported`))
		}
		return object
	})
	class.Getter("encoding", func(d *decoder) goja.Value { return engine.String(d.name) })
	class.Getter("fatal", func(d *decoder) goja.Value { return engine.Bool(d.fatal) })
	class.Getter("ignoreBOM", func(d *decoder) goja.Value { return engine.Bool(d.keepBOM) })
	// decode(input, stream)
	class.Method("decode", 2, func(d *decoder, call goja.FunctionCall) goja.Value {
		data, ok := engine.Bytes(call.Argument(0))
		if !ok && !goja.IsUndefined(call.Argument(0)) {
			panic(rt.Errors.InvalidArgType("input", call.Argument(0), "ArrayBuffer", "ArrayBufferView"))
		}
		text, valid := d.decode(data, !call.Argument(1).ToBoolean())
		if d.fatal && !valid {
			panic(rt.Errors.New(engine.TypeError, "ERR_ENCODING_INVALID_ENCODED_DATA", "The encoded data was not valid for encoding "+d.name))
		}
		return text
	})
}
