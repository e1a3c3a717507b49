package buffer

// Compares and searches bytes.

import (
	"bytes"
	"math"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

func (b *buffers) bindComparison(class *goja.Object) {
	b.SetFunc(class, "compare", 2, func(call goja.FunctionCall) goja.Value {
		return engine.Int(bytes.Compare(b.checkUint8Array(call.Argument(0), "buf1"), b.checkUint8Array(call.Argument(1), "buf2")))
	})
	b.method("equals", 1, func(self []byte, call goja.FunctionCall) goja.Value {
		return engine.Bool(bytes.Equal(self, b.checkUint8Array(call.Argument(0), "otherBuffer")))
	})
	part := func(data []byte, role string, start, end goja.Value) []byte {
		from := b.offsetOr(start, role+"Start", maxLength, 0)
		to := b.offsetOr(end, role+"End", len(data), len(data))
		return data[min(from, to):to]
	}
	b.method("compare", 5, func(self []byte, call goja.FunctionCall) goja.Value {
		target := part(b.checkUint8Array(call.Argument(0), "target"), "target", call.Argument(1), call.Argument(2))
		return engine.Int(bytes.Compare(part(self, "source", call.Argument(3), call.Argument(4)), target))
	})
}

func (b *buffers) bindSearch() {
	b.method("indexOf", 3, func(self []byte, call goja.FunctionCall) goja.Value {
		return engine.Int(b.search(self, call, true))
	})
	b.method("lastIndexOf", 3, func(self []byte, call goja.FunctionCall) goja.Value {
		return engine.Int(b.search(self, call, false))
	})
	b.method("includes", 3, func(self []byte, call goja.FunctionCall) goja.Value {
		return engine.Bool(b.search(self, call, true) >= 0)
	})
}

// search takes (value[, byteOffset[, end]][, encoding]).
func (b *buffers) search(self []byte, call goja.FunctionCall, forward bool) int {
	offset, end, name := call.Argument(1), call.Argument(2), call.Argument(3)
	if goja.IsString(offset) {
		offset, end, name = goja.Undefined(), goja.Undefined(), offset
	} else if !goja.IsNumber(end) {
		if !goja.IsUndefined(end) {
			name = end
		}
		end = goja.Undefined()
	}
	from := clamp(offset, -len(self)-1, len(self))
	if from < 0 {
		from += len(self)
	} else if !forward && math.IsNaN(offset.ToFloat()) {
		from = len(self)
	}
	if !goja.IsUndefined(end) {
		self = self[:clamp(end, 0, len(self))]
	}
	needle, unit := b.needle(call.Argument(0), name)
	if len(needle) == 0 {
		return max(0, min(from, len(self)))
	}
	if len(needle) < unit {
		return -1
	}
	needle = needle[:len(needle)/unit*unit]
	if forward {
		return indexFrom(self, needle, max(from, 0)/unit*unit, unit)
	}
	return lastIndexFrom(self, needle, from, unit)
}

// needle returns the bytes to look for. A match must start at a multiple of unit.
func (b *buffers) needle(value, encodingName goja.Value) (needle []byte, unit int) {
	encoding, _ := codec.ParseValue(encodingName)
	switch {
	case goja.IsNumber(value):
		return []byte{toByte(value)}, 1
	case goja.IsString(value):
		needle = b.checkEncoding(encodingName).Encode(value)
	default:
		var ok bool
		if needle, ok = engine.Uint8ArrayBytes(value); !ok {
			panic(b.Errors.InvalidArgType("value", value, "number", "string", "Buffer", "Uint8Array"))
		}
	}
	if encoding == codec.UTF16LE {
		return needle, 2
	}
	return needle, 1
}

func indexFrom(haystack, needle []byte, from, unit int) int {
	for from < len(haystack) {
		skipped := bytes.Index(haystack[from:], needle)
		if skipped < 0 {
			break
		}
		if from += skipped; from%unit == 0 {
			return from
		}
		from++
	}
	return -1
}

func lastIndexFrom(haystack, needle []byte, from, unit int) int {
	for from >= 0 {
		from = bytes.LastIndex(haystack[:min(len(haystack), from+len(needle))], needle)
		if from < 0 || from%unit == 0 {
			return from
		}
		from--
	}
	return -1
}
