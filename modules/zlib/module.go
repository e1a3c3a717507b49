// Package zlib is Node's zlib module: deflate, gzip, Brotli and Zstandard.
package zlib

import (
	"bytes"
	"embed"
	"hash/crc32"
	"math"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/internal/codec"
	"minijs/modules/zlib/internal/press"
)

//go:embed *.js
var source embed.FS

// Module is require('zlib').
var Module = host.Module{Name: "zlib", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	class := handleClass(rt)
	// open(settings) takes press.Options, which options.js has checked.
	rt.SetFunc(binding, "open", 1, func(call goja.FunctionCall) goja.Value {
		object, h := class.New()
		h.rt, h.options = rt, optionsOf(call.Argument(0).(*goja.Object))
		return object
	})
	rt.SetFunc(binding, "crc32", 2, func(call goja.FunctionCall) goja.Value {
		input := call.Argument(0)
		data, ok := engine.ViewBytes(input)
		if goja.IsString(input) {
			data = codec.UTF8.Encode(input)
		} else if !ok {
			panic(rt.Errors.InvalidArgType("data", input, "Buffer", "TypedArray", "DataView", "string"))
		}
		var start int64
		if !goja.IsUndefined(call.Argument(1)) {
			start = rt.Errors.CheckInteger(call.Argument(1), "value", 0, math.MaxUint32)
		}
		return engine.Int(crc32.Update(uint32(start), crc32.IEEETable, data))
	})
}

func optionsOf(settings *goja.Object) press.Options {
	get := func(name string) goja.Value { return engine.Get(settings, name) }
	dictionary, _ := engine.Bytes(get("dictionary"))
	options := press.Options{
		Format: press.Format(get("format").String()), Decode: get("decode").ToBoolean(),
		Level: int(get("level").ToInteger()), WindowBits: int(get("windowBits").ToInteger()),
		HuffmanOnly: get("huffmanOnly").ToBoolean(), Checksum: get("checksum").ToBoolean(),
		Dictionary: bytes.Clone(dictionary), PledgedSize: -1, OneMember: get("oneMember").ToBoolean(),
	}
	if pledged := get("pledgedSize"); !goja.IsUndefined(pledged) {
		options.PledgedSize = pledged.ToInteger()
	}
	return options
}
