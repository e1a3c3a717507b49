package buffer

// Views, copies and fills.

import (
	"fmt"
	"math"
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

// bindRanges adds the methods that view, copy or rewrite a run of bytes.
func (b *buffers) bindRanges() {
	b.method("subarray", 2, b.subarray)
	b.method("slice", 2, b.subarray)
	b.SetFunc(b.prototype, "copy", 4, b.copy)
	b.method("fill", 4, b.fillRange)
	for _, width := range [...]int{2, 4, 8} {
		b.method(fmt.Sprint("swap", width*8), 0, func(self []byte, call goja.FunctionCall) goja.Value {
			if len(self)%width != 0 {
				panic(b.Errors.New(engine.RangeError, "ERR_INVALID_BUFFER_SIZE", fmt.Sprintf("Buffer size must be a multiple of %d-bits", width*8)))
			}
			for word := range slices.Chunk(self, width) {
				slices.Reverse(word)
			}
			return call.This
		})
	}
}

func (b *buffers) subarray(self []byte, call goja.FunctionCall) goja.Value {
	position := func(v goja.Value, fallback int) int {
		if goja.IsUndefined(v) {
			return fallback
		}
		at := clamp(v, -len(self), len(self))
		if at < 0 {
			at += len(self)
		}
		return at
	}
	start := position(call.Argument(0), 0)
	return b.Uint8View(call.This.(*goja.Object), start, max(start, position(call.Argument(1), len(self))), b.prototype)
}

func (b *buffers) copy(call goja.FunctionCall) goja.Value {
	view := func(v goja.Value, name string) []byte {
		data, ok := engine.ViewBytes(v)
		if !ok {
			b.checkUint8Array(v, name)
		}
		return data
	}
	position := func(at int, name string, fallback int) int {
		if goja.IsUndefined(call.Argument(at)) {
			return fallback
		}
		number := math.Floor(call.Argument(at).ToFloat())
		if math.IsNaN(number) || math.IsInf(number, 0) {
			return 0
		}
		if number < 0 {
			panic(b.Errors.OutOfRange(name, ">= 0", engine.Float(number)))
		}
		return int(min(number, maxLength))
	}
	source, target := view(call.This, "source"), view(call.Argument(0), "target")
	targetStart, start := position(1, "targetStart", 0), position(2, "sourceStart", 0)
	if start > len(source) {
		panic(b.Errors.OutOfRange("sourceStart", fmt.Sprint(">= 0 && <= ", len(source)), engine.Int(start)))
	}
	end := max(start, min(len(source), position(3, "sourceEnd", len(source))))
	return engine.Int(copy(target[min(targetStart, len(target)):], source[start:end]))
}

// fillRange is fill(value[, offset[, end]][, encoding]).
func (b *buffers) fillRange(self []byte, call goja.FunctionCall) goja.Value {
	value, offset, end, name := call.Argument(0), call.Argument(1), call.Argument(2), call.Argument(3)
	if goja.IsString(value) {
		if goja.IsUndefined(offset) || goja.IsString(offset) {
			offset, name = goja.Undefined(), offset
		} else if goja.IsString(end) {
			end, name = goja.Undefined(), end
		}
	}
	encoding := b.fillEncoding(value, name)
	start, stop := 0, len(self)
	if !goja.IsUndefined(offset) {
		start, stop = b.offsetOr(offset, "offset", maxLength, 0), b.offsetOr(end, "end", len(self), len(self))
	}
	if start < stop {
		b.fill(self[start:stop], value, encoding)
	}
	return call.This
}

func (b *buffers) fillEncoding(value, name goja.Value) codec.Encoding {
	if !goja.IsString(value) || engine.IsNullish(name) || b.Errors.CheckString(name, "encoding") == "" {
		return codec.UTF8
	}
	return b.checkEncoding(name)
}

// fill repeats value over data, which is not empty.
func (b *buffers) fill(data []byte, value goja.Value, encoding codec.Encoding) {
	pattern, isView := engine.ViewBytes(value)
	if goja.IsString(value) && value.ToBoolean() {
		pattern = encoding.Encode(value)
	} else if !isView {
		pattern = []byte{toByte(value)}
	}
	if len(pattern) == 0 {
		panic(b.Errors.InvalidArgValue(engine.TypeError, "value", value, "is invalid"))
	}
	for filled := copy(data, pattern); filled < len(data); {
		filled += copy(data[filled:], data[:filled])
	}
}
