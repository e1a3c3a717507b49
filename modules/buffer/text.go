package buffer

// Converts between a Buffer and text.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

func (b *buffers) bindText(class *goja.Object) {
	b.SetFunc(class, "isEncoding", 1, func(call goja.FunctionCall) goja.Value {
		_, ok := codec.ParseValue(call.Argument(0))
		return engine.Bool(ok)
	})
	b.SetFunc(class, "byteLength", 2, b.byteLength)
	for encoding := codec.UTF8; encoding <= codec.Hex; encoding++ {
		b.bindEncoding(encoding)
	}
	b.method("toString", 3, b.toString)
	engine.Set(b.prototype, "toLocaleString", b.prototype.Get("toString"))
	b.method("write", 4, b.writeText)
	b.method("toJSON", 0, func(self []byte, _ goja.FunctionCall) goja.Value {
		octets := make([]goja.Value, len(self))
		for i, octet := range self {
			octets[i] = engine.Int(int(octet))
		}
		json := b.VM.NewObject()
		engine.Set(json, "type", engine.String("Buffer"))
		engine.Set(json, "data", b.Array(octets...))
		return json
	})
}

// bindEncoding adds a pair such as utf8Slice and utf8Write, which packages call for speed.
func (b *buffers) bindEncoding(encoding codec.Encoding) {
	name := encoding.String()
	if encoding == codec.UTF16LE {
		name = "ucs2"
	}
	// A slice's indices have no name in the error.
	index := func(v goja.Value, fallback, limit int, name string) int {
		if goja.IsUndefined(v) {
			return fallback
		}
		at := clamp(v, -1, maxLength)
		if at < 0 || at > limit {
			if name == "" {
				panic(b.Errors.New(engine.RangeError, "ERR_OUT_OF_RANGE", "Index out of range"))
			}
			panic(b.outOfBounds(name))
		}
		return at
	}
	b.method(name+"Slice", 0, func(self []byte, call goja.FunctionCall) goja.Value {
		start := index(call.Argument(0), 0, len(self), "")
		return b.decode(encoding, self[start:max(start, index(call.Argument(1), len(self), len(self), ""))])
	})
	b.method(name+"Write", 1, func(self []byte, call goja.FunctionCall) goja.Value {
		room := self[index(call.Argument(1), 0, len(self), "offset"):]
		length := index(call.Argument(2), len(room), maxLength, "length")
		return b.encodeInto(encoding, room[:min(length, len(room))], call.Argument(0))
	})
}

func (b *buffers) byteLength(call goja.FunctionCall) goja.Value {
	value := call.Argument(0)
	if goja.IsString(value) {
		encoding, _ := codec.ParseValue(call.Argument(1))
		return engine.Int(encoding.ByteLength(value))
	}
	data, ok := engine.Bytes(value)
	if !ok {
		panic(b.Errors.InvalidArgType("string", value, "string", "Buffer", "ArrayBuffer"))
	}
	return engine.Int(len(data))
}

func (b *buffers) toString(self []byte, call goja.FunctionCall) goja.Value {
	start, end := clamp(call.Argument(1), 0, len(self)), len(self)
	if !goja.IsUndefined(call.Argument(2)) {
		end = clamp(call.Argument(2), 0, len(self))
	}
	if end <= start {
		return engine.String("")
	}
	return b.decode(b.checkEncoding(call.Argument(0)), self[start:end])
}

func (b *buffers) decode(encoding codec.Encoding, data []byte) goja.Value {
	encoding.CheckSize(b.Errors, len(data))
	return encoding.Decode(data)
}

// writeText is write(string[, offset[, length]][, encoding]).
func (b *buffers) writeText(self []byte, call goja.FunctionCall) goja.Value {
	offset, length, name := call.Argument(1), call.Argument(2), call.Argument(3)
	switch absent := goja.Undefined(); {
	case goja.IsUndefined(offset):
		length, name = absent, absent
	case goja.IsString(offset) && goja.IsUndefined(length):
		offset, name = absent, offset
	case goja.IsString(length):
		length, name = absent, length
	}
	room := self[b.offsetOr(offset, "offset", len(self), 0):]
	room = room[:min(len(room), b.offsetOr(length, "length", len(self), len(room)))]
	encoding := codec.UTF8
	if name.ToBoolean() {
		encoding = b.checkEncoding(name)
	}
	return b.encodeInto(encoding, room, call.Argument(0))
}

func (b *buffers) encodeInto(encoding codec.Encoding, room []byte, text goja.Value) goja.Value {
	if !goja.IsString(text) {
		panic(b.Errors.Plain(engine.TypeError, "ERR_INVALID_ARG_TYPE", "argument must be a string"))
	}
	return engine.Int(encoding.Write(room, text))
}
