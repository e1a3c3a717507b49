package webassembly

// This file has the handles of an instance's exported memory and globals.

import (
	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero/api"

	"minijs/host"
	"minijs/host/engine"
)

type memory struct {
	api.Memory
	// buffer shares the memory's bytes. It is nil until asked for.
	buffer goja.Value
}

// noticeGrowth detaches the buffer once the memory has outgrown it, which is
// how scripts learn that they need the new one.
func (m *memory) noticeGrowth() {
	if m == nil {
		return
	}
	if data, ok := engine.Bytes(m.buffer); ok && len(data) != int(m.Size()) {
		engine.Detach(m.buffer)
		m.buffer = nil
	}
}

func memoryClass(rt *host.Runtime) *engine.Class[memory] {
	class := engine.NewClass[memory](rt.Engine)
	class.Getter("buffer", func(m *memory) goja.Value {
		if m.buffer == nil {
			data, _ := m.Read(0, m.Size())
			m.buffer = rt.VM.ToValue(rt.VM.NewArrayBuffer(data))
		}
		return m.buffer
	})
	class.Method("grow", 1, func(m *memory, call goja.FunctionCall) goja.Value {
		previous, ok := m.Grow(uint32(call.Argument(0).ToInteger()))
		if !ok {
			panic(rt.NewError(engine.RangeError, "WebAssembly.Memory.grow(): Maximum memory size exceeded"))
		}
		m.noticeGrowth()
		return engine.Int(int64(previous))
	})
	return class
}

func globalClass(rt *host.Runtime) *engine.Class[api.Global] {
	class := engine.NewClass[api.Global](rt.Engine)
	class.Method("get", 0, func(global *api.Global, _ goja.FunctionCall) goja.Value {
		return toValues(rt, []api.ValueType{(*global).Type()}, []uint64{(*global).Get()})[0]
	})
	class.Method("set", 1, func(global *api.Global, call goja.FunctionCall) goja.Value {
		mutable, ok := (*global).(api.MutableGlobal)
		if !ok {
			panic(rt.NewError(engine.TypeError, "set WebAssembly.Global.value: Can't set the value of an immutable global."))
		}
		bits := make([]uint64, 1)
		fromValues(rt, []api.ValueType{mutable.Type()}, call.Arguments, bits)
		mutable.Set(bits[0])
		return nil
	})
	return class
}
