package webassembly

// This file links a module to its imports, and hands out its exports.

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero/api"
)

// An item is a memory, a table or a global, as the export of some module.
type item struct {
	handle *goja.Object
	store  *store
	module api.Module
	name   string
	index  uint32
	// valueType is that of a global, or of a table's elements.
	valueType api.ValueType
	memory    *memory
}

type itemPlace struct {
	kind  api.ExternType
	index uint32
}

type instance struct {
	*store
	outline *outline
	module  api.Module
	// imported has JavaScript's function for each imported one.
	imported []goja.Value
	// known holds the functions, and items the others, that JavaScript has seen.
	known  map[uint32]*function
	items  map[itemPlace]*item
	memory *memory
}

func (s *store) instantiate(c *compiled, values []goja.Value) *instance {
	i := &instance{store: s, outline: &c.outline, known: map[uint32]*function{}, items: map[itemPlace]*item{}, memory: &memory{}}
	i.module = i.start(c.binary, map[string]api.Module{importsName: i.link(values)}, i.memory, "RuntimeError")
	i.unindexed = append(i.unindexed, i)
	return i
}

// storeFor finds a store that suits the imports: the very one of any that holds
// functions, and one of the same engine for the others.
func (r *realm) storeFor(c *compiled, values []goja.Value) *store {
	var required *store
	var engines []bool
	for _, value := range values {
		if it := r.items.Of(value); it != nil {
			if engines = append(engines, it.store.isNative); it.valueType == valueTypeFuncref {
				if required != nil && required != it.store {
					panic(r.rt.Errors.NotSupported("Importing tables of functions from unrelated WebAssembly instances"))
				}
				required = it.store
			}
		}
	}
	switch engines = slices.Compact(engines); {
	case len(engines) > 1:
		panic(r.rt.Errors.NotSupported("Importing from both a compiled and an interpreted WebAssembly instance"))
	case required != nil:
		return required
	case len(engines) == 1:
		return r.newStore(engines[0], c.code)
	}
	return r.newStore(isWorthCompiling(len(c.binary)), c.code)
}

// link returns the module that exports each import under its position.
func (i *instance) link(values []goja.Value) api.Module {
	if len(values) == 0 {
		return nil
	}
	hostName := fmt.Sprintf("host %p", i)
	host, sources := i.wazero.NewHostModuleBuilder(hostName), map[string]api.Module{}
	for at, wanted := range i.outline.imports {
		if wanted.kind == api.ExternTypeFunc {
			s := i.outline.signatureOf(wanted.index)
			i.imported = append(i.imported, values[at])
			host.NewFunctionBuilder().WithGoFunction(i.importFunction(at, values[at], s), s.parameters, s.results).Export(strconv.Itoa(at))
			continue
		}
		it := i.importItem(at, values[at])
		i.items[itemPlace{wanted.kind, wanted.index}], sources[strconv.Itoa(at)] = it, it.module
	}
	_, err := host.Instantiate(context.Background())
	i.check(err, "LinkError")
	return i.start(i.outline.linker(func(at int) (module, name string) {
		if wanted := i.outline.imports[at]; wanted.kind != api.ExternTypeFunc {
			return strconv.Itoa(at), i.items[itemPlace{wanted.kind, wanted.index}].name
		}
		return hostName, strconv.Itoa(at)
	}), sources, nil, "LinkError")
}

func (i *instance) linkError(at int, problem string) *goja.Object {
	wanted := i.outline.imports[at]
	return i.newError("LinkError", fmt.Sprintf("WebAssembly.Instance(): Import #%d %q %q: %s", at, wanted.module, wanted.name, problem))
}

func (i *instance) importFunction(at int, value goja.Value, wanted signature) api.GoFunc {
	call := i.callerOf(value, wanted)
	if f := i.functionOf(value); f != nil && !f.equals(wanted) {
		panic(i.linkError(at, "imported function does not match the expected type"))
	} else if f != nil && !slices.Contains(slices.Concat(wanted.parameters, wanted.results), valueTypeFuncref) {
		call = f.call
	}
	return func(_ context.Context, stack []uint64) {
		defer func() {
			if i.thrown = recover(); i.thrown != nil {
				panic("an import threw")
			}
		}()
		call(stack)
	}
}

func (i *instance) importItem(at int, value goja.Value) *item {
	wanted := i.outline.imports[at]
	if it := i.realm.items.Of(value); it != nil {
		return it
	}
	// A plain value stands for an immutable global.
	valueType, isMutable := wanted.description[0], wanted.description[1] != 0
	switch {
	case isMutable:
		panic(i.linkError(at, "imported mutable global must be a WebAssembly.Global object"))
	case valueType == api.ValueTypeI64 && !goja.IsBigInt(value), valueType == valueTypeV128,
		valueType > valueTypeV128 && valueType != api.ValueTypeI64 && !goja.IsNumber(value):
		panic(i.linkError(at, "global import must be a number, valid Wasm reference, or WebAssembly.Global object"))
	case valueType == valueTypeFuncref && !goja.IsNull(value) && i.functionOf(value) == nil:
		panic(i.linkError(at, "imported funcref global must be null or an exported function"))
	}
	return i.newGlobal(valueType, false, value)
}

func (i *instance) exports() goja.Value {
	values := make([]goja.Value, len(i.outline.exports))
	for at, e := range i.outline.exports {
		if e.kind == api.ExternTypeFunc {
			values[at] = i.function(e.index).object
			continue
		}
		place := itemPlace{e.kind, e.index}
		if i.items[place] == nil {
			it := i.newItem(i.module, e)
			switch i.items[place] = it; e.kind {
			case api.ExternTypeMemory:
				it.memory = i.memory
			case api.ExternTypeTable:
				it.valueType = i.outline.tableTypes[e.index]
			default:
				it.valueType = i.module.ExportedGlobal(e.name).Type()
			}
		}
		values[at] = i.items[place].handle
	}
	return i.rt.Array(values...)
}

func (s *store) newItem(module api.Module, e external) *item {
	handle, it := s.items.New()
	*it = item{handle: handle, store: s, module: module, name: e.name, index: e.index}
	return it
}

// looseStore returns the store for an item that a script constructs.
func (r *realm) looseStore(valueType api.ValueType) *store {
	if valueType != valueTypeFuncref {
		return r.newStore(isWorthCompiling(0), r.looseCode)
	}
	if r.looseTables == nil {
		r.looseTables = r.newStore(isWorthCompiling(0), r.looseCode)
	}
	return r.looseTables
}
