package patch

// Reports what code reads and writes, so that a race can be explained by what its two sides share.

import (
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// An Access is a use of a closure's variable or of a property.
type Access struct {
	// Scope and Slot identify a variable, and Object and Key a property.
	Scope  *raw.Scope
	Slot   int
	Object *goja.Object
	Key    string

	Writes bool
	// Calls says that Value is a method about to be called.
	Calls bool
	// Value is nil where it could not be had without running a getter.
	Value goja.Value
}

// Watchers holds a func(Access) for each *goja.Runtime that is watched. Threads share programs.
var Watchers sync.Map

// Watch makes a patched program that has not run yet, and the functions in it, report their accesses.
func Watch(program *raw.Program) {
	if program == nil {
		return
	}
	assigns := false
	for i := range program.Code {
		original := Original(program.Code[i])
		for _, inner := range raw.ProgramsIn(original) {
			Watch(inner)
		}
		if w := watcherFor(original); w != nil {
			w.original, program.Code[i] = program.Code[i].Executable(), raw.InstructionOf(w)
			assigns = assigns || w.calls && w.key == "assign"
		} else if assigns && original.TypeName() == "call" && raw.CountOf(original) > 1 {
			program.Code[i] = raw.InstructionOf(&watchedCall{fallback{program.Code[i].Executable()}, int(raw.CountOf(original))})
		}
	}
}

type watched struct {
	fallback
	// A variable is slot, level scopes out. A property's object is depth down the stack.
	level, slot, depth int
	key                unistring.String
	// computed says that the key lies on the stack, just above the object.
	computed, writes, calls bool
}

func watcherFor(original raw.Interface) *watched {
	name := strings.TrimPrefix(original.TypeName(), "_")
	w := &watched{writes: strings.HasPrefix(name, "s"), calls: strings.HasSuffix(name, "Callee"), depth: 1}
	if w.writes {
		w.depth++
	}
	switch name {
	case "loadStash", "loadStashLex", "storeStash", "storeStashP", "storeStashLex", "storeStashLexP":
		place := raw.PlaceOf(original)
		w.level, w.slot, w.depth = int(place>>24), int(place&(1<<24-1)), 0
	case "getProp", "getPropCallee", "setProp", "setPropP", "setPropStrict", "setPropStrictP":
		w.key = raw.PropertyOf(original)
	case "getPropRef", "getPropRefStrict", "deleteProp", "deletePropStrict":
		w.key, w.writes = raw.PropertyOf(original), true
	case "getPrivatePropRes", "getPrivatePropId", "setPrivatePropRes", "setPrivatePropResP", "setPrivatePropId", "setPrivatePropIdP":
		w.key = "#" + raw.PrivateName(original)
	case "getElem", "getElemKeepKey", "setElem", "setElemP", "setElemStrict", "setElemStrictP":
		w.computed, w.depth = true, w.depth+1
	case "getElemRef", "getElemRefStrict", "deleteElem", "deleteElemStrict":
		w.computed, w.depth, w.writes = true, 2, true
	default:
		return nil
	}
	return w
}

func (w *watched) Exec(m *raw.Machine) {
	report, isWatched := Watchers.Load(m.R)
	access, ok := w.access(m)
	if !isWatched || !ok {
		w.original.Exec(m)
		return
	}
	if !w.calls {
		report.(func(Access))(access)
		w.original.Exec(m)
		return
	}
	pc, sp := m.PC, m.SP
	if w.original.Exec(m); m.PC == pc+1 && m.SP == sp+1 { // it did not throw
		if method, exists := m.Stack[sp].(*goja.Object); exists {
			access.Value, m.PC = method, pc
			report.(func(Access))(access)
			m.PC++
		}
	}
}

// A watchedCall reports what Object.assign is about to write.
type watchedCall struct {
	fallback
	count int
}

func (w *watchedCall) Exec(m *raw.Machine) {
	args := m.Stack[m.SP-w.count : m.SP]
	callee, _ := m.Stack[m.SP-w.count-1].(*goja.Object)
	target, _ := args[0].(*goja.Object)
	if report, isWatched := Watchers.Load(m.R); isWatched && callee != nil && target != nil && raw.FunctionName(callee) == "assign" {
		for _, arg := range args[1:] {
			if source, ok := arg.(*goja.Object); ok && raw.TypeOf(source) != raw.TypeProxy && raw.TypeOf(source) != raw.TypeDynamic {
				for _, key := range source.Keys() {
					report.(func(Access))(Access{Object: target, Key: key, Writes: true, Value: raw.OwnData(source, unistring.NewFromString(key))})
				}
			}
		}
	}
	w.original.Exec(m)
}

func (w *watched) access(m *raw.Machine) (a Access, ok bool) {
	a.Writes, a.Calls = w.writes, w.calls
	if w.depth == 0 {
		a.Scope, a.Value = raw.Variable(m, w.level, w.slot)
		a.Slot = w.slot
	} else {
		if a.Object, ok = m.Stack[m.SP-w.depth].(*goja.Object); !ok {
			return a, false
		}
		if a.Key = w.key.String(); w.computed {
			key := m.Stack[m.SP-w.depth+1]
			if !goja.IsString(key) && !goja.IsNumber(key) {
				return a, false
			}
			a.Key = key.String()
		}
		if !w.writes && !w.calls {
			a.Value = raw.OwnData(a.Object, unistring.NewFromString(a.Key))
		}
	}
	if hasOperand := w.depth == 0 || w.depth == 3 || w.depth == 2 && !w.computed; w.writes && hasOperand {
		a.Value = m.Stack[m.SP-1]
	}
	return a, true
}
