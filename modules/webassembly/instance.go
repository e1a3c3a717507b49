package webassembly

// This file links a module to JavaScript's functions, and carries calls both ways.

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental/table"

	"minijs/host"
	"minijs/host/engine"
)

type instance struct {
	rt       *host.Runtime
	memories *engine.Class[memory]
	globals  *engine.Class[api.Global]
	module   api.Module
	// memory is nil unless it is exported.
	memory *memory
	// thrown is an import's panic on its way through wazero, which keeps only its text.
	thrown any
}

func (i *instance) start(c *compiled, functions []goja.Value) {
	runtime, code := c.load(i.rt)
	builders := map[string]wazero.HostModuleBuilder{}
	for at, wanted := range code.ImportedFunctions() {
		from, name, _ := wanted.Import()
		if builders[from] == nil {
			builders[from] = runtime.NewHostModuleBuilder(from)
		}
		builders[from].NewFunctionBuilder().
			WithGoFunction(i.imported(functions[at], wanted), wanted.ParamTypes(), wanted.ResultTypes()).Export(name)
	}
	for _, builder := range builders {
		_, err := builder.Instantiate(context.Background())
		i.check(err, "LinkError")
	}
	var err error
	i.module, err = runtime.InstantiateModule(context.Background(), code, wazero.NewModuleConfig().WithName("").WithStartFunctions())
	i.check(err, "RuntimeError")
}

func (i *instance) check(err error, class string) {
	if thrown := i.thrown; thrown != nil {
		i.thrown = nil
		panic(thrown)
	}
	if err != nil {
		message, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "wasm error: "), "\n")
		if message == "stack overflow" {
			panic(i.rt.NewError(engine.RangeError, "Maximum call stack size exceeded"))
		}
		panic(newError(i.rt, class, message))
	}
}

func (i *instance) imported(function goja.Value, signature api.FunctionDefinition) api.GoFunc {
	return func(_ context.Context, stack []uint64) {
		defer func() {
			if i.thrown = recover(); i.thrown != nil {
				panic("an import threw")
			}
		}()
		i.memory.noticeGrowth()
		result := i.rt.Call(function, nil, toValues(i.rt, signature.ParamTypes(), stack)...)
		results := []goja.Value{result}
		if len(signature.ResultTypes()) > 1 {
			results = engine.Elements(result.ToObject(i.rt.VM))
		}
		fromValues(i.rt, signature.ResultTypes(), results, stack)
	}
}

func (i *instance) exports(found outline) goja.Value {
	values := make([]goja.Value, len(found.exports))
	for at, e := range found.exports {
		switch e.kind {
		case api.ExternTypeFunc:
			values[at] = i.exported(e.name, func() api.Function { return i.module.ExportedFunction(e.name) })
		case api.ExternTypeMemory:
			values[at], i.memory = i.memories.New()
			i.memory.Memory = i.module.ExportedMemory(e.name)
		case api.ExternTypeGlobal:
			handle, global := i.globals.New()
			values[at], *global = handle, i.module.ExportedGlobal(e.name)
		default:
			values[at] = i.tableReader(e.index, found.signatures)
		}
	}
	return i.rt.Array(values...)
}

// tableReader makes table.get. wazero finds an entry only by its signature, so it tries each.
func (i *instance) tableReader(index uint32, signatures []signature) goja.Value {
	return i.rt.Func("get", 1, func(call goja.FunctionCall) goja.Value {
		offset := uint32(call.Argument(0).ToInteger())
		for _, s := range signatures {
			find := func() api.Function {
				defer func() { _ = recover() }() // which is how it says "not there"
				return table.LookupFunction(i.module, index, offset, s.parameters, s.results)
			}
			if find() != nil {
				return i.exported("", find)
			}
		}
		return goja.Null()
	})
}

func (i *instance) exported(name string, find func() api.Function) goja.Value {
	idle := find()
	parameters, results := idle.Definition().ParamTypes(), idle.Definition().ResultTypes()
	return i.rt.Func(name, len(parameters), func(call goja.FunctionCall) goja.Value {
		stack := make([]uint64, max(len(parameters), len(results)))
		fromValues(i.rt, parameters, slices.Clone(call.Arguments), stack)
		// An api.Function serves one call at a time, and an import may call back in.
		function := idle
		if idle = nil; function == nil {
			function = find()
		}
		err := function.CallWithStack(context.Background(), stack)
		idle = function
		i.memory.noticeGrowth()
		i.check(err, "RuntimeError")
		switch values := toValues(i.rt, results, stack); len(values) {
		case 0:
			return nil
		case 1:
			return values[0]
		default:
			return i.rt.Array(values...)
		}
	})
}

func toValues(rt *host.Runtime, types []api.ValueType, stack []uint64) []goja.Value {
	values := make([]goja.Value, len(types))
	for at, kind := range types {
		switch kind {
		case api.ValueTypeI32:
			values[at] = engine.Int(int64(api.DecodeI32(stack[at])))
		case api.ValueTypeI64:
			values[at] = rt.VM.ToValue(big.NewInt(int64(stack[at])))
		case api.ValueTypeF32:
			values[at] = engine.Float(float64(api.DecodeF32(stack[at])))
		case api.ValueTypeF64:
			values[at] = engine.Float(api.DecodeF64(stack[at]))
		default:
			panic(rt.Errors.NotSupported("Passing a reference or a vector out of WebAssembly"))
		}
	}
	return values
}

func fromValues(rt *host.Runtime, types []api.ValueType, values []goja.Value, stack []uint64) {
	for at, kind := range types {
		value := goja.Undefined()
		if at < len(values) {
			value = values[at]
		}
		switch kind {
		case api.ValueTypeI32:
			stack[at] = 0
			if wrapped := math.Mod(value.ToFloat(), 1<<32); !math.IsNaN(wrapped) {
				stack[at] = uint64(uint32(int64(wrapped)))
			}
		case api.ValueTypeI64:
			wrapped := rt.CallMethod(rt.VM.Get("BigInt").ToObject(rt.VM), "asUintN", engine.Int(64), value)
			stack[at] = wrapped.Export().(*big.Int).Uint64()
		case api.ValueTypeF32:
			stack[at] = api.EncodeF32(float32(value.ToFloat()))
		case api.ValueTypeF64:
			stack[at] = api.EncodeF64(value.ToFloat())
		default:
			panic(rt.Errors.NotSupported("Passing a reference or a vector into WebAssembly"))
		}
	}
}
