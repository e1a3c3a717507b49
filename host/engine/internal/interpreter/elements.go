// Reading and writing by a computed key.

package interpreter

import (
	"math"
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
		bytes, format := typedElement(target, key.Int())
		return format != nil && r.finish(2, format.read(r, bytes))
	case key.Kind == raw.KindASCII:
		if object := asShaped(target); object != nil {
			slot := object.Shape.Find(objects.Name(key.ASCII()))
			return slot >= 0 && r.finishWithSlot(object, slot)
		}
	}
	return false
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
		if key.Kind != raw.KindInt || key.Int() != int64(array.Length) || !r.push(array, value.Value()) {
			return false
		}
	case object != nil:
		if key.Kind == raw.KindASCII {
			expandDictionary(object, objects.Name(key.ASCII()))
		}
		return false
	case key.Kind == raw.KindInt:
		if bytes, format := typedElement(target, key.Int()); format == nil || !format.write(bytes, *value) {
			return false
		}
	default:
		return false
	}
	return r.endAssignment(o, 3, value.Value())
}

// expandDictionary gives up on the shape of an object whose keys look like data.
func expandDictionary(object *objects.Shaped, name objects.Name) {
	if object.Shape.Find(name) < 0 && object.Shape.WithComputed(name) == nil {
		object.Expand()
	}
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

// A numberFormat is how one kind of typed array keeps its elements.
type numberFormat struct {
	read func(r *Interpreter, bytes []byte) goja.Value
	// write returns false for a value that needs more than a cast.
	write func(bytes []byte, value raw.Cell) bool
}

func integerFormat[T int8 | uint8 | int16 | uint16 | int32 | uint32]() *numberFormat {
	return &numberFormat{
		read: func(r *Interpreter, bytes []byte) goja.Value { return r.integer(int64(*raw.NumberIn[T](bytes))) },
		write: func(bytes []byte, value raw.Cell) bool {
			if value.Kind == raw.KindInt {
				*raw.NumberIn[T](bytes) = T(value.Int())
			}
			return value.Kind == raw.KindInt
		},
	}
}

func floatFormat() *numberFormat {
	return &numberFormat{
		read: func(r *Interpreter, bytes []byte) goja.Value {
			x := *raw.NumberIn[float64](bytes)
			if math.Abs(x) < maxInt && x != math.Trunc(x) && r.boxes.Left > 0 {
				return new(r.boxes.Take(raw.KindFloat, math.Float64bits(x))).Value()
			}
			return raw.FloatToValue(x)
		},
		write: func(bytes []byte, value raw.Cell) bool {
			x, isNumber := toFloat(value)
			if isNumber {
				*raw.NumberIn[float64](bytes) = x
			}
			return isNumber
		},
	}
}

// numberFormats has the formats by the names of goja's types.
var numberFormats = map[string]func() *numberFormat{
	"int8Array": integerFormat[int8], "uint8Array": integerFormat[uint8], "int16Array": integerFormat[int16],
	"uint16Array": integerFormat[uint16], "int32Array": integerFormat[int32], "uint32Array": integerFormat[uint32],
	"float64Array": floatFormat,
}

var knownFormats = byKind[*numberFormat]{learn: func(elements raw.Interface) *numberFormat {
	if format := numberFormats[elements.TypeName()]; format != nil {
		return format()
	}
	return nil
}}

// typedElement returns the memory of an element of a typed array. The format is nil for anything else.
func typedElement(target raw.Cell, index int64) ([]byte, *numberFormat) {
	if target.Kind != raw.KindObject || raw.TypeOf(target.Object()) != raw.TypeTypedArray {
		return nil, nil
	}
	array := raw.Body[raw.TypedArray](target.Object())
	data, start := array.ViewedArrayBuf.Data, (array.Offset+int(index))*array.ElemSize
	if uint64(index) >= uint64(array.Length) || array.ViewedArrayBuf.Detached || start+array.ElemSize > len(data) {
		return nil, nil
	}
	return data[start:], *knownFormats.of(array.TypedArray)
}
