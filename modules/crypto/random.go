package crypto

// Random bytes, integers and UUIDs.

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/errcode"
)

func (b *binder) bindRandom() {
	b.SetFunc(b.binding, "randomBytes", 2, func(call goja.FunctionCall) goja.Value {
		size := int(b.Errors.CheckNumber(call.Argument(0), "size", 0, math.MaxInt32))
		if goja.IsUndefined(call.Argument(1)) {
			return b.Buffer(randomBytes(size))
		}
		if size == 0 && engine.IsCallable(call.Argument(1)) {
			b.Call(call.Argument(1), nil, goja.Null(), b.Buffer([]byte{}))
			return nil
		}
		b.submit("crypto.randomBytes", func() (result, error) { return b.buffered(randomBytes(size), nil) }, call.Argument(1))
		return nil
	})
	b.defineTask("randomFill", 3, b.randomFill)
	b.SetFunc(b.binding, "randomInt", 3, b.randomInt)
	b.SetFunc(b.binding, "randomUUID", 1, func(call goja.FunctionCall) goja.Value { return b.uuid(b.optionsAt(call, 0), 4, randomBytes(16)) })
	b.SetFunc(b.binding, "randomUUIDv7", 1, func(call goja.FunctionCall) goja.Value {
		milliseconds := binary.BigEndian.AppendUint64(nil, uint64(b.Date().UnixMilli()))
		return b.uuid(b.optionsAt(call, 0), 7, append(milliseconds[2:], randomBytes(10)...))
	})
}

func randomBytes(size int) []byte {
	data := make([]byte, size)
	rand.Read(data)
	return data
}

// randomFill takes (buffer, offset, size), the last two counted in elements.
func (b *binder) randomFill(call goja.FunctionCall) task {
	target := call.Argument(0)
	data, ok := engine.Bytes(target)
	if !ok {
		panic(b.Errors.InvalidArgType("buf", target, "ArrayBuffer", "ArrayBufferView"))
	}
	inBytes := func(v goja.Value, name string, limit int) int {
		elements := b.Errors.CheckNumber(v, name, math.Inf(-1), math.Inf(1))
		return int(b.Errors.CheckNumber(engine.Float(elements*float64(max(1, engine.ElementSize(target)))), name, 0, float64(limit)))
	}
	start, end := 0, len(data)
	if offset := call.Argument(1); !goja.IsUndefined(offset) {
		start = inBytes(offset, "offset", min(len(data), math.MaxInt32))
	}
	if size := call.Argument(2); !goja.IsUndefined(size) {
		if end = start + inBytes(size, "size", math.MaxInt32); end > len(data) {
			panic(b.Errors.OutOfRange("size + offset", fmt.Sprint("<= ", len(data)), engine.Int(end)))
		}
	}
	return func() (result, error) {
		rand.Read(data[start:end])
		return func() goja.Value { return target }, nil
	}
}

// randomInt takes ([min, ]max[, callback]).
func (b *binder) randomInt(call goja.FunctionCall) goja.Value {
	from, below, callback, rangeName := call.Argument(0), call.Argument(1), call.Argument(2), "max - min"
	if goja.IsUndefined(below) || engine.IsCallable(below) {
		from, below, callback, rangeName = engine.Int(0), from, below, "max"
	}
	if !goja.IsUndefined(callback) {
		b.Errors.CheckFunction(callback, "callback")
	}
	safeInteger := func(v goja.Value, name string) int64 {
		if !goja.IsNumber(v) || v.ToFloat() != math.Trunc(v.ToFloat()) || math.Abs(v.ToFloat()) > errcode.MaxSafeInteger {
			panic(b.Errors.InvalidArgType(name, v, "a safe integer"))
		}
		return v.ToInteger()
	}
	low, high := safeInteger(from, "min"), safeInteger(below, "max")
	if high <= low {
		panic(b.Errors.OutOfRange("max", fmt.Sprintf(`greater than the value of "min" (%d)`, low), below))
	}
	if high-low > maxRandomRange {
		panic(b.Errors.OutOfRange(rangeName, fmt.Sprint("<= ", maxRandomRange), engine.Int(high-low)))
	}
	if !goja.IsUndefined(callback) {
		b.stock.drawLater(b.Runtime, low, high, callback)
		return nil
	}
	for {
		if n, ok := b.stock.draw(low, high); ok {
			return engine.Int(n)
		}
		b.stock.bytes = randomBytes(stockSize)
	}
}

func (b *binder) uuid(options goja.Value, version byte, id []byte) goja.Value {
	if flag := option(options, "disableEntropyCache"); !goja.IsUndefined(flag) {
		b.Errors.CheckBoolean(flag, "options.disableEntropyCache")
	}
	id[6] = id[6]&0x0F | version<<4
	id[8] = id[8]&0x3F | 0x80 // RFC 9562's variant
	return engine.String(fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:]))
}
