package buffer

// Reads and writes numbers.

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A field is how a number lies in memory.
type field struct {
	size              int
	bigEndian, signed bool
}

func (f field) load(data []byte) (bits uint64) {
	for i, octet := range data[:f.size] {
		bits |= uint64(octet) << f.shift(i)
	}
	return bits
}

func (f field) store(data []byte, bits uint64) {
	for i := range data[:f.size] {
		data[i] = byte(bits >> f.shift(i))
	}
}

func (f field) shift(index int) int {
	if f.bigEndian {
		return 8 * (f.size - 1 - index)
	}
	return 8 * index
}

func (b *buffers) bindNumbers() {
	for _, kind := range [...]string{"UInt", "Int"} {
		signed := kind == "Int"
		b.bindInteger(kind+"8", field{size: 1, signed: signed})
		for _, order := range [...]string{"LE", "BE"} {
			b.bindInteger(kind+"16"+order, field{2, order == "BE", signed})
			b.bindInteger(kind+"32"+order, field{4, order == "BE", signed})
			b.bindAnyWidthInteger(kind+order, field{0, order == "BE", signed})
			b.bindBigInt("Big"+kind+"64"+order, field{8, order == "BE", signed})
		}
	}
	for _, order := range [...]string{"LE", "BE"} {
		b.bindFloat("Float"+order, field{size: 4, bigEndian: order == "BE"})
		b.bindFloat("Double"+order, field{size: 8, bigEndian: order == "BE"})
	}
}

// numberMethod also adds the spelling "Uint" where the name has "UInt".
func (b *buffers) numberMethod(name string, length int, fn func(self []byte, call goja.FunctionCall) goja.Value) {
	b.method(name, length, fn)
	if alias := strings.Replace(name, "UInt", "Uint", 1); alias != name {
		engine.Set(b.prototype, alias, b.prototype.Get(name))
	}
}

func (b *buffers) bindInteger(name string, f field) {
	b.numberMethod("read"+name, 0, func(self []byte, call goja.FunctionCall) goja.Value {
		return b.readInteger(self, f, call.Argument(0))
	})
	b.numberMethod("write"+name, 1, func(self []byte, call goja.FunctionCall) goja.Value {
		return b.writeInteger(self, f, call.Argument(0), call.Argument(1))
	})
}

func (b *buffers) bindAnyWidthInteger(name string, f field) {
	sized := func(offset, byteLength goja.Value) field {
		size := b.checkPosition(byteLength, "byteLength", 1, 6)
		if goja.IsUndefined(offset) {
			panic(b.Errors.InvalidArgType("offset", offset, "number"))
		}
		return field{size, f.bigEndian, f.signed}
	}
	b.numberMethod("read"+name, 2, func(self []byte, call goja.FunctionCall) goja.Value {
		return b.readInteger(self, sized(call.Argument(0), call.Argument(1)), call.Argument(0))
	})
	b.numberMethod("write"+name, 3, func(self []byte, call goja.FunctionCall) goja.Value {
		return b.writeInteger(self, sized(call.Argument(1), call.Argument(2)), call.Argument(0), call.Argument(1))
	})
}

func (b *buffers) readInteger(self []byte, f field, offset goja.Value) goja.Value {
	bits := f.load(self[b.place(self, f, offset):])
	if spare := 64 - 8*f.size; f.signed {
		return engine.Int(int64(bits<<spare) >> spare)
	}
	return engine.Int(bits)
}

func (b *buffers) writeInteger(self []byte, f field, value, offset goja.Value) goja.Value {
	number := value.ToFloat()
	low, high := int64(0), int64(1)<<(8*f.size)-1
	if f.signed {
		low, high = -high/2-1, high/2
	}
	if number < float64(low) || number > float64(high) {
		allowed := fmt.Sprintf(">= %d and <= %d", low, high)
		if f.size > 4 {
			allowed = f.describeRange("")
		}
		panic(b.Errors.OutOfRange("value", allowed, engine.Float(number)))
	}
	if math.IsNaN(number) {
		number = 0
	}
	return b.write(self, f, uint64(int64(number)), offset)
}

// describeRange words a wide field's range in powers of two. suffix marks BigInts.
func (f field) describeRange(suffix string) string {
	if f.signed {
		return fmt.Sprintf(">= -(2%[1]s ** %[2]d%[1]s) and < 2%[1]s ** %[2]d%[1]s", suffix, 8*f.size-1)
	}
	return fmt.Sprintf(">= 0%[1]s and < 2%[1]s ** %[2]d%[1]s", suffix, 8*f.size)
}

func (b *buffers) bindBigInt(name string, f field) {
	b.numberMethod("read"+name, 0, func(self []byte, call goja.FunctionCall) goja.Value {
		bits := f.load(self[b.place(self, f, call.Argument(0)):])
		if f.signed {
			return b.VM.ToValue(big.NewInt(int64(bits)))
		}
		return b.VM.ToValue(new(big.Int).SetUint64(bits))
	})
	b.numberMethod("write"+name, 1, func(self []byte, call goja.FunctionCall) goja.Value {
		value := call.Argument(0)
		if !goja.IsBigInt(value) {
			panic(b.NewError(engine.TypeError, "Cannot mix BigInt and other types, use explicit conversions"))
		}
		number := value.Export().(*big.Int)
		switch {
		case f.signed && number.IsInt64():
			return b.write(self, f, uint64(number.Int64()), call.Argument(1))
		case !f.signed && number.IsUint64():
			return b.write(self, f, number.Uint64(), call.Argument(1))
		}
		panic(b.Errors.OutOfRange("value", f.describeRange("n"), value))
	})
}

func (b *buffers) bindFloat(name string, f field) {
	b.method("read"+name, 0, func(self []byte, call goja.FunctionCall) goja.Value {
		bits := f.load(self[b.place(self, f, call.Argument(0)):])
		if f.size == 4 {
			return engine.Float(float64(math.Float32frombits(uint32(bits))))
		}
		return engine.Float(math.Float64frombits(bits))
	})
	b.method("write"+name, 1, func(self []byte, call goja.FunctionCall) goja.Value {
		number := call.Argument(0).ToFloat()
		if math.IsNaN(number) {
			number = math.Float64frombits(0x7FF8 << 48) // Go's NaN has another bit pattern than V8's
		}
		if f.size == 4 {
			return b.write(self, f, uint64(math.Float32bits(float32(number))), call.Argument(1))
		}
		return b.write(self, f, math.Float64bits(number), call.Argument(1))
	})
}

func (b *buffers) write(self []byte, f field, bits uint64, offset goja.Value) goja.Value {
	at := b.place(self, f, offset)
	f.store(self[at:], bits)
	return engine.Int(at + f.size)
}

// place checks that the field fits in self at offset.
func (b *buffers) place(self []byte, f field, offset goja.Value) int {
	if goja.IsUndefined(offset) {
		offset = engine.Int(0)
	}
	return b.checkPosition(offset, "offset", 0, len(self)-f.size)
}

func (b *buffers) checkPosition(v goja.Value, name string, low, high int) int {
	if !goja.IsNumber(v) {
		panic(b.Errors.InvalidArgType(name, v, "number"))
	}
	switch number := v.ToFloat(); {
	case number != math.Floor(number):
		panic(b.Errors.OutOfRange(name, "an integer", v))
	case high < low:
		panic(b.outOfBounds(""))
	case number < float64(low) || number > float64(high):
		panic(b.Errors.OutOfRange(name, ">= "+strconv.Itoa(low)+" and <= "+strconv.Itoa(high), v))
	default:
		return int(number)
	}
}
