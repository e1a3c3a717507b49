package builtins

import (
	"encoding/binary"
	"math"
	"math/big"
	"runtime"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// atomicsLock orders every atomic operation in the process. The interpreter is
// so much slower than a lock that finer ones would gain nothing.
var atomicsLock sync.Mutex

// A cell is one element of an integer typed array.
type cell struct {
	bytes  []byte
	signed bool
	shared bool
}

func (c cell) load() uint64 {
	var word [8]byte
	copy(word[:], c.bytes)
	return binary.LittleEndian.Uint64(word[:])
}

func (c cell) store(bits uint64) { copy(c.bytes, binary.LittleEndian.AppendUint64(nil, bits)) }

// truncate drops the bits that the cell cannot hold.
func (c cell) truncate(bits uint64) uint64 { return bits & (math.MaxUint64 >> (64 - 8*len(c.bytes))) }

// integerArray checks the first argument. It returns a cell of that kind, which is not yet in the array.
func (b *Builtins) integerArray(call goja.FunctionCall) (*raw.TypedArray, cell) {
	array := raw.Cast[raw.TypedArray](call.Argument(0), raw.TypeTypedArray)
	kind := ""
	if array != nil {
		kind = strings.ToLower(array.TypedArray.TypeName())
	}
	if !strings.Contains(kind, "int") || strings.Contains(kind, "clamped") {
		panic(b.TypeError("%s is not an integer typed array.", raw.Describe(call.Argument(0))))
	}
	if array.ViewedArrayBuf.Detached {
		panic(b.TypeError("Cannot perform an atomic operation on a detached ArrayBuffer"))
	}
	return array, cell{signed: !strings.Contains(kind, "uint"), shared: array.ViewedArrayBuf.Class == SharedClassName}
}

func (b *Builtins) cellAt(call goja.FunctionCall) cell {
	array, c := b.integerArray(call)
	index := call.Argument(1).ToInteger()
	if array.ViewedArrayBuf.Detached {
		b.integerArray(call) // throws
	}
	if index < 0 || index >= int64(array.Length) {
		panic(b.RangeError("Invalid atomic access index"))
	}
	start := (array.Offset + int(index)) * array.ElemSize
	c.bytes = array.ViewedArrayBuf.Data[start : start+array.ElemSize]
	return c
}

// operand converts an argument to the cell's kind of number, and to its bits.
func (b *Builtins) operand(c cell, given goja.Value) (number goja.Value, bits uint64) {
	if len(c.bytes) < 8 {
		whole := math.Trunc(given.ToNumber().ToFloat())
		if math.IsNaN(whole) || whole == 0 {
			return raw.Int(0), 0
		}
		if math.IsInf(whole, 0) {
			return raw.FloatToValue(whole), 0
		}
		return raw.FloatToValue(whole), c.truncate(uint64(int64(math.Mod(whole, 1<<32))))
	}
	number = b.Call(b.Intrinsic("BigInt").Get("asUintN"), goja.Undefined(), raw.Int(64), given)
	bits = number.Export().(*big.Int).Uint64()
	if goja.IsBigInt(given) {
		number = given
	}
	return number, bits
}

func (b *Builtins) valueIn(c cell, bits uint64) goja.Value {
	switch spare := 64 - 8*len(c.bytes); {
	case spare == 0 && c.signed:
		return b.ToValue(big.NewInt(int64(bits)))
	case spare == 0:
		return b.ToValue(new(big.Int).SetUint64(bits))
	case c.signed:
		return raw.IntToValue(int64(bits<<spare) >> spare)
	}
	return raw.IntToValue(int64(bits))
}

// update changes a cell atomically, and returns what it held.
func (b *Builtins) update(c cell, change func(old uint64) uint64) goja.Value {
	atomicsLock.Lock()
	old := c.load()
	if bits := change(old); bits != old {
		c.store(bits)
	}
	atomicsLock.Unlock()
	return b.valueIn(c, old)
}

func (b *Builtins) newAtomics() *goja.Object {
	atomics := b.NewObject()
	raw.SetTag(atomics, "Atomics")
	operation := func(name unistring.String, combine func(old, operand uint64) uint64) {
		b.Method(atomics, name, 3, func(call goja.FunctionCall) goja.Value {
			c := b.cellAt(call)
			_, bits := b.operand(c, call.Argument(2))
			return b.update(c, func(old uint64) uint64 { return combine(old, bits) })
		})
	}
	b.Method(atomics, "load", 2, func(call goja.FunctionCall) goja.Value {
		return b.update(b.cellAt(call), func(old uint64) uint64 { return old })
	})
	b.Method(atomics, "store", 3, func(call goja.FunctionCall) goja.Value {
		c := b.cellAt(call)
		number, bits := b.operand(c, call.Argument(2))
		b.update(c, func(uint64) uint64 { return bits })
		return number
	})
	operation("add", func(old, operand uint64) uint64 { return old + operand })
	operation("sub", func(old, operand uint64) uint64 { return old - operand })
	operation("and", func(old, operand uint64) uint64 { return old & operand })
	operation("or", func(old, operand uint64) uint64 { return old | operand })
	operation("xor", func(old, operand uint64) uint64 { return old ^ operand })
	operation("exchange", func(_, operand uint64) uint64 { return operand })
	b.Method(atomics, "compareExchange", 4, b.compareExchange)
	b.Method(atomics, "isLockFree", 1, func(call goja.FunctionCall) goja.Value {
		return raw.Bool(call.Argument(0).ToInteger() == 4) // the one size for which the language demands it
	})
	b.Method(atomics, "wait", 4, b.wait)
	b.Method(atomics, "waitAsync", 4, b.waitAsync)
	b.Method(atomics, "notify", 3, b.notify)
	b.Method(atomics, "pause", 0, func(goja.FunctionCall) goja.Value {
		runtime.Gosched()
		return goja.Undefined()
	})
	return atomics
}

func (b *Builtins) compareExchange(call goja.FunctionCall) goja.Value {
	c := b.cellAt(call)
	_, expected := b.operand(c, call.Argument(2))
	_, replacement := b.operand(c, call.Argument(3))
	return b.update(c, func(old uint64) uint64 {
		if old == expected {
			return replacement
		}
		return old
	})
}
