package raw

// What the instructions that use variables and private fields refer to.

import (
	"strings"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Variable returns the scope that is level out from the innermost, and the value in one of its slots.
func Variable(m *Machine, level, slot int) (scope *Scope, value goja.Value) {
	found := m.Scope()
	for range level {
		found = found.Outer
	}
	return found, found.Values[slot]
}

// PrivateName returns the name in an instruction that gets or sets a private field.
func PrivateName(instruction Interface) unistring.String {
	if strings.Contains(instruction.TypeName(), "PropRes") {
		return *(*unistring.String)(instruction.Data)
	}
	return (*struct {
		typ  unsafe.Pointer
		name unistring.String
	})(instruction.Data).name
}

// ProgramsIn returns the code of the functions that an instruction makes. Some may be nil.
func ProgramsIn(instruction Interface) []*Program {
	switch instruction.Type() {
	case TypeNewFunction, TypeNewClosure:
		return []*Program{(*NewFunction)(instruction.Data).Prg}
	case TypeNewStaticFields:
		return []*Program{(*NewStaticFields)(instruction.Data).InitFields}
	case TypeNewClass:
		class := (*NewClass)(instruction.Data)
		return []*Program{class.Ctor, class.InitFields}
	}
	return nil
}
