// Reading and writing by a computed key.

package interpreter

import (
	"sync"
	"unicode/utf8"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// integer makes a number that is within goja's range for integers.
func (r *Interpreter) integer(n int64) goja.Value {
	if raw.IsSmallInt(n) {
		return new(raw.SmallInt(n)).Value()
	}
	if r.boxes.Left == 0 {
		r.boxes.Refill()
	}
	return new(r.boxes.Take(raw.KindInt, uint64(n))).Value()
}

var characters = sync.OnceValue(func() (all *[utf8.RuneSelf]goja.Value) {
	all = new([utf8.RuneSelf]goja.Value)
	for code := range all {
		all[code] = raw.ASCII(string(rune(code)))
	}
	return all
})

func (r *Interpreter) getElement(*op) bool {
	target, key := *r.top(1), *r.top(0)
	switch {
	case target.Kind != raw.KindObject:
		code, ok := codeUnit(target, key)
		return ok && code < utf8.RuneSelf && r.finish(2, characters()[code])
	case key.Kind == raw.KindInt:
		if object := asShaped(target); object != nil {
			index := uint64(key.Int())
			return index < uint64(object.Shape.Indices) && r.finishWithSlot(object, int(index))
		}
		meetElements(target)
	case key.Kind == raw.KindASCII:
		if object := asShaped(target); object != nil {
			name := objects.Name(key.ASCII())
			if slot := object.Shape.Find(name); slot >= 0 {
				return r.finishWithSlot(object, slot)
			} else if object.Prototype == nil {
				return r.finish(2, goja.Undefined())
			}
			s := r.siteForKey(name)
			return s != nil && r.read(s, object.Object(), 2)
		}
		if raw.KindOfObject(target.Object()) == objects.KindBase {
			stored := raw.Body[raw.Base](target.Object()).Values[objects.Name(key.ASCII())]
			return stored != nil && raw.CellOf(stored).Kind != raw.KindProperty && r.finish(2, stored)
		}
	default:
		place := listedSymbol(target, key)
		return place != nil && r.finish(2, *place)
	}
	return false
}

// listedSymbol returns the place of a plain property whose key is a symbol, or nil.
func listedSymbol(target, key raw.Cell) *goja.Value {
	if object := asShaped(target); object != nil && key.Kind == raw.KindSymbol {
		return object.Listed(key.Value().(*goja.Symbol))
	}
	return nil
}

func (r *Interpreter) finishWithSlot(object *objects.Shaped, slot int) bool {
	return raw.CellAt(&object.Slots[slot]).Kind != raw.KindProperty && r.finish(2, object.Slots[slot])
}

// codeUnit reads from a string that is in one piece.
func codeUnit(text, index raw.Cell) (code uint16, ok bool) {
	switch {
	case index.Kind != raw.KindInt:
	case text.Kind == raw.KindASCII && uint64(index.Int()) < uint64(len(text.ASCII())):
		return uint16(text.ASCII()[index.Int()]), true
	case text.Kind == raw.KindWide && uint64(index.Int()) < uint64(len(text.Wide())):
		return text.Wide()[index.Int()], true
	}
	return 0, false
}

func (r *Interpreter) setElement(o *op) bool {
	target, key, value := *r.top(2), *r.top(1), r.top(0)
	if value.Kind == 0 {
		return false
	}
	switch array, object := asArray(target), asShaped(target); {
	case array != nil:
		return key.Kind == raw.KindInt && key.Int() == int64(array.Length) && r.push(array, value.Value()) && r.endAssignment(o, 3, value.Value())
	case object != nil:
		if place := listedSymbol(target, key); place != nil {
			*place = value.Value()
			return r.endAssignment(o, 3, value.Value())
		} else if key.Kind != raw.KindASCII {
			return false
		}
		name := objects.Name(key.ASCII())
		if slot := object.Shape.Find(name); slot >= 0 && raw.CellAt(&object.Slots[slot]).Kind != raw.KindProperty {
			object.Slots[slot] = value.Value()
			return r.endAssignment(o, 3, value.Value())
		} else if slot < 0 && object.Shape.WithComputed(name) == nil { // its keys look like data
			object.Expand()
		} else if s := r.siteForKey(name); s != nil {
			return r.write(s, object, value.Value(), false) && r.endAssignment(o, 3, value.Value())
		}
	case key.Kind == raw.KindInt && target.Kind == raw.KindObject:
		meetElements(target)
	}
	return false
}

// push adds an element at the end, if no script could notice how.
func (r *Interpreter) push(array *raw.Array, value goja.Value) bool {
	count := len(array.Values)
	if int(array.Length) != count || array.ObjCount < count || count >= raw.MaxElements/2 || !array.Extensible || !array.LengthProp.Writable ||
		array.Prototype != r.realm.ArrayPrototype || r.arraysInheritIndices() {
		return false
	}
	array.Values = append(array.Values, value)
	array.Length++
	array.ObjCount++
	return true
}

func (r *Interpreter) arraysInheritIndices() bool {
	arrays, all := raw.Body[raw.Base](r.realm.ArrayPrototype), raw.Body[raw.Base](r.realm.ObjectPrototype)
	return arrays.Prototype != all.Val || hasIndices(arrays) || hasIndices(all)
}

func hasIndices(object *raw.Base) bool {
	return object.IdxPropCount > 0 || object.LastSortedPropLen < len(object.PropNames) && object.HasIndices()
}
