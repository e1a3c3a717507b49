// Package webstreams is the WHATWG Streams standard: stream/web and its globals.
package webstreams

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('stream/web').
var Module = host.Module{
	Name: "webstreams", Private: true, Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "stream/web", File: "index.js"}},
	Globals: []host.Global{
		{Name: "ByteLengthQueuingStrategy", File: "index.js"},
		{Name: "CompressionStream", File: "index.js"},
		{Name: "CountQueuingStrategy", File: "index.js"},
		{Name: "DecompressionStream", File: "index.js"},
		{Name: "ReadableByteStreamController", File: "index.js"},
		{Name: "ReadableStream", File: "index.js"},
		{Name: "ReadableStreamBYOBReader", File: "index.js"},
		{Name: "ReadableStreamBYOBRequest", File: "index.js"},
		{Name: "ReadableStreamDefaultController", File: "index.js"},
		{Name: "ReadableStreamDefaultReader", File: "index.js"},
		{Name: "TextDecoderStream", File: "index.js"},
		{Name: "TextEncoderStream", File: "index.js"},
		{Name: "TransformStream", File: "index.js"},
		{Name: "TransformStreamDefaultController", File: "index.js"},
		{Name: "WritableStream", File: "index.js"},
		{Name: "WritableStreamDefaultController", File: "index.js"},
		{Name: "WritableStreamDefaultWriter", File: "index.js"},
	},
}

func bind(rt *host.Runtime, binding *goja.Object) {
	// transfer(arrayBuffer) moves the bytes to a new ArrayBuffer and detaches the old one.
	rt.SetFunc(binding, "transfer", 1, func(call goja.FunctionCall) goja.Value {
		buffer, ok := call.Argument(0).Export().(goja.ArrayBuffer)
		if !ok || buffer.Detached() {
			panic(rt.Errors.New(engine.TypeError, "ERR_INVALID_STATE", "Invalid state: ArrayBuffer is detached or shared"))
		}
		moved := rt.VM.NewArrayBuffer(buffer.Bytes())
		buffer.Detach()
		return rt.VM.ToValue(moved)
	})
}
