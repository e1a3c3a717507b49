// Making objects, arrays and functions.

package interpreter

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// usualSize is the room for properties in an object about which nothing is known.
const usualSize = 4

// A sizeHint learns how many properties the objects from one place come to have.
type sizeHint struct {
	size, made int
	// sample is one of them, which is measured when the next sample is taken.
	sample *objects.Shaped
}

func (h *sizeHint) learn() {
	if h.sample != nil && h.sample.Shape != nil {
		h.size = max(len(h.sample.Slots), h.size-1)
	}
	h.sample = nil
}

// newShaped makes an object. hint is nil in cold code.
func (r *Interpreter) newShaped(prototype *goja.Object, hint *sizeHint) *goja.Object {
	if hint == nil {
		return r.realm.NewShaped(prototype, usualSize).Object()
	}
	const sampleEvery = 32
	object := r.realm.NewShaped(prototype, hint.size)
	if hint.made++; hint.made < usualSize || hint.made%sampleEvery == 0 {
		if r.forgetAfterCollection(); hint.sample == nil {
			r.sampling = append(r.sampling, hint)
			r.awaitCollection()
		}
		hint.learn()
		hint.sample = object
	}
	return object.Object()
}

func (r *Interpreter) hintOf(o *op) *sizeHint {
	if o.width == 0 { // not decoded
		return nil
	}
	return &r.current.hints[o.right]
}

// makeCold runs the handler of an instruction that makes something, outside a hot function.
func (r *Interpreter) makeCold(instruction raw.Interface) bool {
	instruction, form := plain(instruction)
	o := form.op
	switch o.code {
	case opNewObject:
		return r.newObject(&o)
	case opNew:
		o.n = *raw.Content[int32](instruction)
		return r.construct(&o)
	case opCall:
		return r.callAsync(int(*raw.Content[int32](instruction)))
	case opSuper:
		o.n = *raw.Content[int32](instruction)
		return r.constructSuper(&o)
	}
	return o.code == opClosure && r.makeClosure(&o, instruction)
}

// pushMade ends an instruction that may be cold, and then has no room set aside.
func (r *Interpreter) pushMade(made *goja.Object) bool {
	raw.Push(r.machine, made)
	return r.drop(0)
}

func (r *Interpreter) newObject(o *op) bool {
	return r.pushMade(r.newShaped(r.realm.ObjectPrototype, r.hintOf(o)))
}

func (r *Interpreter) newArray(o *op) bool { return r.pushMade(r.realm.NewArray(int(o.n))) }

// appendItem adds to an array literal.
func (r *Interpreter) appendItem(*op) bool {
	array, item := asArray(*r.top(1)), r.top(0)
	if array == nil || item.Kind == 0 || len(array.Values) == cap(array.Values) {
		return false
	}
	array.Values = append(array.Values, item.Value())
	array.Length++
	array.ObjCount++
	return r.drop(1)
}

// spread serves a literal that starts with a copy of a plain object.
func (r *Interpreter) spread(*op) bool {
	target, source := asShaped(*r.top(1)), asShaped(*r.top(0))
	return target != nil && source != nil && target.CopyFrom(source) && r.drop(1)
}

func (r *Interpreter) newArguments(o *op) bool {
	m, scope := r.machine, r.machine.Scope()
	declared := scope.Values[:min(int(o.n), m.Args)]
	if m.Args > objects.MaxArguments || len(declared)+len(scope.ExtraArgs) != m.Args || slices.Contains(declared, nil) {
		return false
	}
	if o.flags&loose == 0 {
		return r.pushMade(r.realm.NewArguments(declared, scope.ExtraArgs, nil))
	}
	return len(declared) == 0 && r.pushMade(r.realm.NewArguments(nil, scope.ExtraArgs, m.Stack[m.SB-1]))
}

func (r *Interpreter) newClosure(o *op) bool {
	return r.makeClosure(o, r.current.instructions[o.right])
}

func (r *Interpreter) makeClosure(o *op, instruction raw.Interface) bool {
	recipe, isArrow := raw.Content[raw.MakeFunction](instruction), o.flags&loose != 0
	if entrance := asGate(recipe.Prg.Code[0]); entrance == nil || isArrow && entrance.needsHome {
		return false
	}
	return r.pushMade(r.realm.NewClosure(recipe, isArrow))
}

func (r *Interpreter) construct(o *op) bool {
	m, count := r.machine, int(o.n)
	constructor, _ := r.top(count).Value().(*goja.Object)
	prototype := r.prototypeFor(constructor, constructor)
	if prototype == nil {
		return false
	}
	return r.finish(count+1, r.instantiate(constructor, constructor, r.newShaped(prototype, r.hintOf(o)), m.Stack[m.SP-count:m.SP]))
}

// constructSuper is super(...) in the constructor itself.
func (r *Interpreter) constructSuper(o *op) bool {
	m, count := r.machine, int(o.n)
	class := raw.Cast[raw.Class](m.Stack[m.SB-1], raw.TypeClass)
	newTarget, _ := m.NewTarget.(*goja.Object)
	if class == nil || !class.Derived {
		return false
	}
	prototype := r.prototypeFor(class.Prototype, newTarget)
	if prototype == nil {
		return false
	}
	references := *r.references
	this := references[len(references)-1]
	references[len(references)-1], *r.references = nil, references[:len(references)-1]
	instance := r.instantiate(class.Prototype, newTarget, r.newShaped(prototype, r.hintOf(o)), m.Stack[m.SP-count:m.SP])
	this.Set(instance)
	m.SP -= count
	raw.InitFields(class, instance)
	return r.pushMade(instance)
}

// prototypeFor returns the prototype of the ordinary object with which a constructor starts. It
// returns nil if there is none, as when a derived class calls super(), or if a script would have a say.
func (r *Interpreter) prototypeFor(constructor, newTarget *goja.Object) *goja.Object {
	if !r.isConstructor(constructor) || newTarget != constructor && !r.isConstructor(newTarget) {
		return nil
	}
	for raw.KindOfObject(constructor) == objects.KindClass {
		class := raw.Body[raw.Class](constructor)
		if !class.Derived {
			break
		}
		if constructor = class.Prototype; class.Prg != nil || !r.isConstructor(constructor) {
			return nil
		}
	}
	// Both kinds have this property for good, and never as an accessor.
	prototype, _ := raw.GetNamed(newTarget, "prototype").(*goja.Object)
	return prototype
}

func (r *Interpreter) isConstructor(o *goja.Object) bool {
	if o == nil || raw.Open(o).Runtime != r.machine.R {
		return false
	}
	kind := raw.KindOfObject(o)
	return kind == objects.KindClass || kind == objects.KindFunction || kind == objects.KindLazyFunction
}

// instantiate runs a constructor that prototypeFor has accepted.
func (r *Interpreter) instantiate(constructor, newTarget, instance *goja.Object, args []goja.Value) *goja.Object {
	if raw.KindOfObject(constructor) == objects.KindClass {
		class := raw.Body[raw.Class](constructor)
		if class.Derived {
			instance = r.instantiate(class.Prototype, newTarget, instance, args)
		}
		if raw.InitFields(class, instance); class.Prg == nil {
			return instance
		}
	}
	if result, ok := raw.CallCompiled(raw.Body[raw.Function](constructor), args, newTarget, instance).(*goja.Object); ok {
		return result
	}
	return instance
}
