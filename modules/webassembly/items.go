package webassembly

// This file has the handles of memories, tables and globals. Their classes check the arguments.

import (
	"math"
	"slices"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"minijs/host/engine"
)

// longestTable is V8's limit.
const longestTable = 10_000_000

// A memory is the bytes behind one of wazero's, so that it hears of growth.
type memory struct {
	data []byte
	// buffer shares data. It is nil until asked for.
	buffer *goja.Object
}

func (m *memory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

func (m *memory) Free() {}

// Reallocate detaches the buffer, which is how scripts learn that they need the new one.
func (m *memory) Reallocate(size uint64) []byte {
	if m.buffer != nil {
		engine.Detach(m.buffer)
		m.buffer = nil
	}
	if size > uint64(cap(m.data)) {
		// Unlike append, make leaves fresh pages untouched.
		grown := make([]byte, size, max(size, uint64(cap(m.data))*3/2))
		copy(grown, m.data)
		m.data = grown
	}
	m.data = m.data[:size]
	return m.data
}

func (r *realm) bindMemory(binding *goja.Object) {
	// newMemory(pages, maximum)
	r.rt.SetFunc(binding, "newMemory", 2, func(call goja.FunctionCall) goja.Value {
		s, bytes := r.looseStore(0), &memory{}
		definition := limits(call.Argument(0).ToInteger(), call.Argument(1).ToInteger())
		it := s.newItem(s.start(holder(memorySection, api.ExternTypeMemory, definition), nil, bytes, "LinkError"), external{})
		it.memory = bytes
		return it.handle
	})
	r.items.Getter("buffer", func(it *item) goja.Value {
		m := it.memory
		if m.buffer == nil {
			m.buffer = r.rt.VM.ToValue(r.rt.VM.NewArrayBuffer(slices.Clip(m.data))).(*goja.Object)
			engine.Pin(m.buffer)
		}
		return m.buffer
	})
	// growMemory(pages) returns the old size, or -1.
	r.items.Method("growMemory", 1, func(it *item, call goja.FunctionCall) goja.Value {
		previous, ok := it.module.ExportedMemory(it.name).Grow(uint32(call.Argument(0).ToInteger()))
		if !ok {
			return engine.Int(-1)
		}
		it.memory.Reallocate(uint64(len(it.memory.data))) // growth by nothing detaches too
		return engine.Int(int64(previous))
	})
}

func (r *realm) bindTable(binding *goja.Object) {
	// newTable(type, length, maximum, fill)
	r.rt.SetFunc(binding, "newTable", 4, func(call goja.FunctionCall) goja.Value {
		valueType := api.ValueType(call.Argument(0).ToInteger())
		s := r.looseStore(valueType)
		definition := append([]byte{valueType}, limits(0, call.Argument(2).ToInteger())...)
		it := s.newItem(s.start(holder(tableSection, api.ExternTypeTable, definition), nil, nil, "LinkError"), external{})
		it.valueType = valueType
		it.table().Grow(uint32(call.Argument(1).ToInteger()), it.encode(call.Argument(3)))
		return it.handle
	})
	r.items.Getter("valueType", func(it *item) goja.Value { return engine.Int(int(it.valueType)) })
	r.items.Getter("length", func(it *item) goja.Value { return engine.Int(len(*it.table().references)) })
	r.items.Method("getElement", 1, func(it *item, call goja.FunctionCall) goja.Value {
		return it.store.decode(it.valueType, uint64((*it.table().references)[call.Argument(0).ToInteger()]))
	})
	r.items.Method("setElement", 2, func(it *item, call goja.FunctionCall) goja.Value {
		(*it.table().references)[call.Argument(0).ToInteger()] = it.encode(call.Argument(1))
		return nil
	})
	// growTable(count, fill) returns the old length, or -1.
	r.items.Method("growTable", 2, func(it *item, call goja.FunctionCall) goja.Value {
		table, count, fill := it.table(), call.Argument(0).ToInteger(), it.encode(call.Argument(1))
		if int64(len(*table.references))+count <= longestTable {
			if previous := table.Grow(uint32(count), fill); previous != math.MaxUint32 {
				return engine.Int(int64(previous))
			}
		}
		return engine.Int(-1)
	})
}

func (it *item) table() rawTable { return tableOf(it.module, it.index) }

func (it *item) encode(value goja.Value) uintptr {
	return uintptr(it.store.encode(it.valueType, value))
}

// zeros has, for each type, the constant expression of its default value.
var zeros = map[api.ValueType]string{
	api.ValueTypeI32: "\x41\x00", api.ValueTypeI64: "\x42\x00",
	api.ValueTypeF32: "\x43\x00\x00\x00\x00", api.ValueTypeF64: "\x44\x00\x00\x00\x00\x00\x00\x00\x00",
	api.ValueTypeExternref: "\xd0\x6f", valueTypeFuncref: "\xd0\x70",
}

func (s *store) newGlobal(valueType api.ValueType, isMutable bool, value goja.Value) *item {
	const end = "\x0b"
	definition := append([]byte{valueType, 0}, zeros[valueType]+end...)
	if isMutable {
		definition[1] = 1
	}
	it := s.newItem(s.start(holder(globalSection, api.ExternTypeGlobal, definition), nil, nil, "LinkError"), external{})
	it.valueType = valueType
	globalOf(it.module, 0).SetValue(s.encode(valueType, value), 0)
	return it
}

func (r *realm) bindGlobal(binding *goja.Object) {
	// newGlobal(type, isMutable, value)
	r.rt.SetFunc(binding, "newGlobal", 3, func(call goja.FunctionCall) goja.Value {
		valueType := api.ValueType(call.Argument(0).ToInteger())
		return r.looseStore(valueType).newGlobal(valueType, call.Argument(1).ToBoolean(), call.Argument(2)).handle
	})
	r.items.Method("getValue", 0, func(it *item, _ goja.FunctionCall) goja.Value {
		bits, _ := globalOf(it.module, it.index).Value()
		return it.store.decode(it.valueType, bits)
	})
	r.items.Method("setValue", 1, func(it *item, call goja.FunctionCall) goja.Value {
		if _, ok := it.module.ExportedGlobal(it.name).(api.MutableGlobal); !ok {
			panic(r.rt.NewError(engine.TypeError, "set WebAssembly.Global.value: Can't set the value of an immutable global."))
		}
		globalOf(it.module, it.index).SetValue(it.store.encode(it.valueType, call.Argument(0)), 0)
		return nil
	})
}
