// Reading and writing properties by name, and global variables.

package interpreter

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

func (r *Interpreter) get(o *op) bool {
	// A method's receiver stays beneath it.
	if o.flags&keeps != 0 {
		return r.read(o.site, r.top(0).Value(), 0)
	}
	if text, ok := r.top(0).Value().(goja.String); ok && o.code == opLength {
		return r.finish(1, r.integer(int64(text.Length())))
	}
	return r.read(o.site, r.top(0).Value(), 1)
}

// read ends an instruction whose result replaces so many operands.
func (r *Interpreter) read(s *site, target goja.Value, replaced int) bool {
	var stored goja.Value
	var holder *goja.Object
	switch target := target.(type) {
	case *goja.Object:
		stored, holder = r.ownProperty(s, target)
	case goja.String:
		if !s.atom.isBuiltIn {
			holder = r.builtins.stringPrototype
		}
	}
	property := opaque
	switch cell := raw.CellOf(stored); {
	case cell.Kind == raw.KindProperty:
		property = cell.Property()
	case stored != nil:
		return r.finish(replaced, stored)
	case holder != nil:
		property = r.inherited(s, holder)
	}
	if property.GetterFunc != nil {
		return r.callGetter(property.GetterFunc, target, replaced)
	}
	if property.Value == nil || property == absent && replaced == 0 {
		return false
	}
	return r.finish(replaced, property.Value)
}

// ownProperty returns what an object stores under the site's name, or else where to look next.
// It returns neither for the kinds of object that have rules of their own.
func (r *Interpreter) ownProperty(s *site, object *goja.Object) (stored goja.Value, holder *goja.Object) {
	if shaped := objects.AsShaped(object); shaped != nil {
		if r.findSlot(s, shaped.Shape, false); s.slot >= 0 {
			return shaped.Slots[s.slot], nil
		}
		if shaped.Prototype == nil {
			return absent.Stored(), nil
		}
		return nil, shaped.Prototype
	}
	switch t := knownTraits.of(raw.Open(object).Self); {
	case t.hasTemplate:
		return nil, object // Math and its like are cached as prototypes are
	case !t.hasMap, t.hasBuiltIns && s.atom.isBuiltIn && (!t.isTypedArray || s.atom.name != "length"):
		return nil, nil
	}
	base := raw.Body[raw.Base](object)
	return base.Values[s.atom.name], base.Prototype
}

func (r *Interpreter) set(o *op) bool {
	object, value, s := asShaped(*r.top(1)), r.top(0).Value(), o.site
	defines := o.flags&loose != 0
	if value == nil {
		return false
	} else if object == nil {
		return !defines && r.addToDictionary(s, *r.top(1), value) && r.endAssignment(o, 2, value)
	}
	if !r.write(s, object, value, defines) {
		return false
	} else if defines {
		return r.drop(1)
	}
	return r.endAssignment(o, 2, value)
}

// write stores a plain property, unless that calls for more than storing.
func (r *Interpreter) write(s *site, object *objects.Shaped, value goja.Value, defines bool) bool {
	if r.findSlot(s, object.Shape, false); s.slot >= 0 {
		if raw.CellAt(&object.Slots[s.slot]).Kind == raw.KindProperty {
			return false
		}
		object.Slots[s.slot] = value
	} else {
		if !defines && object.Prototype != nil && !r.inherited(s, object.Prototype).Writable || object.Shape == nil {
			return false
		}
		if r.findSlot(s, object.Shape, true); s.next == nil {
			return false
		}
		object.Add(s.next, value)
	}
	return true
}

// addToDictionary spares goja's search of every prototype for a setter.
func (r *Interpreter) addToDictionary(s *site, target raw.Cell, value goja.Value) bool {
	if target.Kind != raw.KindObject || raw.KindOfObject(target.Object()) != objects.KindBase {
		return false
	}
	base := raw.Body[raw.Base](target.Object())
	if !base.Extensible || base.Prototype == nil || base.Values[s.atom.name] != nil || !r.inherited(s, base.Prototype).Writable {
		return false
	}
	raw.Put(base.Val, s.atom.name, value, true, true, true)
	return true
}

// endAssignment leaves the value if the instruction does. The op may have absorbed the pop that follows.
func (r *Interpreter) endAssignment(o *op, operands int, value goja.Value) bool {
	if o.flags&keeps != 0 {
		return r.finish(operands, value)
	}
	r.machine.PC += int(o.width) - 1
	return r.drop(operands)
}

// global reads a variable that no enclosing function declares.
func (r *Interpreter) global(o *op) bool {
	s := o.site
	for scope := r.machine.Scope(); scope != nil; scope = scope.Outer {
		// The outermost scope only grows. The site's slot is its size when it last lacked the name.
		if scope.Obj == nil && (scope.Names == nil || scope == r.outermost && s.slot == len(scope.Names)) {
			continue
		}
		if _, isDeclared := scope.Names[s.atom.name]; isDeclared || scope.Obj != nil {
			return false
		}
		if scope == r.outermost {
			s.slot = len(scope.Names)
		}
	}
	property := r.inherited(s, r.realm.GlobalObject())
	if property.Value == nil || property == absent {
		return false
	}
	if m := r.machine; o.flags&keeps != 0 {
		m.Stack[m.SP] = goja.Undefined()
		m.SP++
	}
	return r.finish(0, property.Value)
}

// seesGlobal reports whether no scope can hide the global that a site has read before.
func (r *Interpreter) seesGlobal(s *site) bool {
	scope := r.machine.Scope()
	for scope.Outer != nil && scope.Obj == nil && scope.Names == nil {
		scope = scope.Outer
	}
	return scope == r.outermost && len(scope.Names) == s.slot
}
