package webassembly

// This file converts between JavaScript's values and the 64 bits that wazero keeps of each.

import (
	"math"
	"math/big"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero/api"

	"minijs/host/engine"
)

// The types that wazero's API does not name. The numeric ones lie above v128.
const (
	valueTypeV128    api.ValueType = 0x7b
	valueTypeFuncref api.ValueType = 0x70
)

// externs numbers the values that have entered as an externref, from 1.
// WebAssembly may keep a number anywhere, so they are never let go.
type externs struct {
	values  []goja.Value
	numbers *goja.Object // a Map
}

func (r *realm) numberExtern(value goja.Value) uint64 {
	e := &r.externs
	if e.numbers == nil {
		e.numbers = r.rt.Construct(r.rt.VM.Get("Map"))
	}
	key := value
	if goja.IsNumber(value) && value.ToFloat() == 0 && math.Signbit(value.ToFloat()) {
		key = e.numbers // since a Map takes -0 for 0
	}
	if known := r.rt.CallMethod(e.numbers, "get", key); goja.IsNumber(known) {
		return uint64(known.ToInteger())
	}
	e.values = append(e.values, value)
	r.rt.CallMethod(e.numbers, "set", key, engine.Int(len(e.values)))
	return uint64(len(e.values))
}

func (s *store) decode(valueType api.ValueType, bits uint64) goja.Value {
	switch {
	case valueType == api.ValueTypeI32:
		return engine.Int(int64(api.DecodeI32(bits)))
	case valueType == api.ValueTypeI64:
		return s.rt.VM.ToValue(big.NewInt(int64(bits)))
	case valueType == api.ValueTypeF32:
		return engine.Float(float64(api.DecodeF32(bits)))
	case valueType == api.ValueTypeF64:
		return engine.Float(api.DecodeF64(bits))
	case valueType == valueTypeV128:
		panic(s.incompatibleType())
	case bits == 0:
		return goja.Null()
	case valueType == valueTypeFuncref:
		return s.functionAt(uintptr(bits)).object
	}
	return s.externs.values[bits-1]
}

func (s *store) encode(valueType api.ValueType, value goja.Value) uint64 {
	switch {
	case valueType == api.ValueTypeI32:
		if wrapped := math.Mod(value.ToFloat(), 1<<32); !math.IsNaN(wrapped) {
			return uint64(uint32(int64(wrapped)))
		}
		return 0
	case valueType == api.ValueTypeI64:
		return s.rt.CallMethod(s.rt.VM.Get("BigInt").ToObject(s.rt.VM), "asUintN", engine.Int(64), value).Export().(*big.Int).Uint64()
	case valueType == api.ValueTypeF32:
		return api.EncodeF32(float32(value.ToFloat()))
	case valueType == api.ValueTypeF64:
		return api.EncodeF64(value.ToFloat())
	case valueType == valueTypeV128:
		panic(s.incompatibleType())
	case goja.IsNull(value):
		return 0
	case valueType == api.ValueTypeExternref:
		return s.numberExtern(value)
	}
	f := s.functionOf(value)
	if f == nil {
		panic(s.rt.NewError(engine.TypeError, "function-typed object must be null (if nullable) or a Wasm function object"))
	}
	return uint64(s.referenceTo(f))
}

func (s *store) incompatibleType() *goja.Object {
	return s.rt.NewError(engine.TypeError, "type incompatibility when transforming from/to JS")
}

func (s *store) decodeAll(types []api.ValueType, stack []uint64) []goja.Value {
	values := make([]goja.Value, len(types))
	for at, valueType := range types {
		values[at] = s.decode(valueType, stack[at])
	}
	return values
}

func (s *store) encodeAll(types []api.ValueType, values []goja.Value, stack []uint64) {
	for at, valueType := range types {
		stack[at] = s.encode(valueType, goja.FunctionCall{Arguments: values}.Argument(at))
	}
}
