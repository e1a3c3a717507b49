package webassembly

// This file has all that reaches past wazero's API, which offers no tables and no
// references to functions. The WebAssembly cases fail if an upgrade moves any of it.

import (
	"reflect"
	"unsafe"

	"github.com/tetratelabs/wazero/api"
)

func fieldOf(module api.Module, name string) reflect.Value {
	return reflect.ValueOf(module).Elem().FieldByName(name)
}

// A moduleEngine is the part of wazero's ModuleEngine that works by index.
type moduleEngine interface {
	NewFunction(index uint32) api.Function
	FunctionInstanceReference(index uint32) uintptr
}

func engineOf(module api.Module) moduleEngine {
	return fieldOf(module, "Engine").Interface().(moduleEngine)
}

type rawGlobal interface {
	Value() (low, high uint64)
	SetValue(low, high uint64)
}

func globalOf(module api.Module, index uint32) rawGlobal {
	return fieldOf(module, "Globals").Index(int(index)).Interface().(rawGlobal)
}

type rawTable struct {
	grower
	references *[]uintptr
}

type grower interface {
	// Grow returns the old length, or math.MaxUint32.
	Grow(by uint32, fill uintptr) uint32
}

func tableOf(module api.Module, index uint32) rawTable {
	table := fieldOf(module, "Tables").Index(int(index))
	return rawTable{table.Interface().(grower), table.Elem().FieldByName("References").Addr().Interface().(*[]uintptr)}
}

// A functionKey is equal for all references to one function: its code and its instance.
type functionKey [2]uintptr

// keyOf reads the compiler's functionInstance, or the interpreter's function.
func (s *store) keyOf(reference uintptr) functionKey {
	if s.isNative {
		return **(**functionKey)(unsafe.Pointer(&reference))
	}
	words := *(**[4]uintptr)(unsafe.Pointer(&reference))
	return functionKey{words[3], words[1]}
}
