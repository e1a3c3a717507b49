// The common cases of for-of and for-in.

package interpreter

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

func (r *Interpreter) innermostLoop() *raw.Loop { return &(*r.loops)[len(*r.loops)-1] }

var isArrayIterator = byKind[bool]{learn: func(body raw.Interface) bool { return body.TypeName() == "arrayIterObject" }}

// nextValue steps through an array, and leaves its end to goja.
func (r *Interpreter) nextValue(*op) bool {
	loop := r.innermostLoop()
	if loop.Iter.NextRes == nil || !*isArrayIterator.of(raw.Open(loop.Iter.Iterator).Self) {
		return false
	}
	iterator := raw.Body[raw.ArrayIterator](loop.Iter.Iterator)
	if iterator.Kind != raw.IterateValues || iterator.Obj == nil || raw.KindOfObject(iterator.Obj) != objects.KindArray {
		return false
	}
	values := raw.Body[raw.Array](iterator.Obj).Values
	if iterator.NextIdx >= int64(len(values)) {
		return false
	}
	element := raw.CellAt(&values[iterator.NextIdx])
	if element.Kind == 0 || element.Kind == raw.KindProperty {
		return false
	}
	loop.Val = element.Value()
	iterator.NextIdx++
	return r.drop(0)
}

// enumerate starts for-in over a plain object. goja would list Object.prototype too, and keep a set of all names.
func (r *Interpreter) enumerate(*op) bool {
	object := asShaped(*r.top(0))
	if object == nil || !r.inheritsNoKeys(object.Object()) {
		return false
	}
	keys := &keyLoop{interpreter: r, object: object, shape: object.Shape}
	keys.step = keys.next
	*r.loops = append(*r.loops, raw.Loop{F: keys.step})
	return r.drop(1)
}

func (r *Interpreter) inheritsNoKeys(object *goja.Object) bool {
	root := r.realm.ObjectPrototype
	if !r.isBare {
		r.isBare = r.realm.Watch(root) && len(raw.EnumerableNames(root)) == 0
	}
	return r.isBare && object.Prototype() == root
}

type keyLoop struct {
	interpreter *Interpreter
	object      *objects.Shaped
	// shape is the one that the object had at the start.
	shape *objects.Shape
	slot  int
	// deleted lists the names that were gone when their turn came, and so hide nothing.
	deleted []objects.Name
	// inherited goes on with the prototypes, if the body of the loop has given them keys.
	inherited, step raw.NextKey
}

func (k *keyLoop) next() (raw.Key, raw.NextKey) {
	for keys := k.shape.Keys(); k.slot < len(keys); {
		slot := k.slot
		k.slot++
		if stored := k.object.Still(k.shape, slot); stored == nil {
			k.deleted = append(k.deleted, k.shape.Names()[slot])
		} else if objects.IsEnumerable(stored) {
			return raw.Key{Name: keys[slot]}, k.step
		}
	}
	if object := k.object.Object(); !k.interpreter.inheritsNoKeys(object) && object.Prototype() != nil {
		k.inherited = raw.EnumerateKeys(object.Prototype())
		return k.nextInherited()
	}
	return raw.Key{}, nil
}

func (k *keyLoop) nextInherited() (key raw.Key, _ raw.NextKey) {
	for {
		if key, k.inherited = k.inherited(); k.inherited == nil {
			return key, nil
		}
		if name := raw.Name(key.Name); k.shape.Find(name) < 0 || slices.Contains(k.deleted, name) {
			return key, k.nextInherited
		}
	}
}
