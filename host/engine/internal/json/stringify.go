package json

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// A member is the key under which a value is held.
type member struct {
	name    unistring.String
	index   int64
	inArray bool
}

func (m member) key() goja.Value {
	if m.inArray {
		return raw.ASCII(strconv.FormatInt(m.index, 10))
	}
	return raw.StringFromName(m.name)
}

// A step is an object that is being written.
type step struct {
	key    member
	object *goja.Object
}

type writer struct {
	output
	realm    *raw.Realm
	replacer goja.Value
	// only lists the keys to write, when the replacer is an array.
	only []unistring.String
	gap  unistring.String

	path []step
	// names holds the keys of the objects in path.
	names []unistring.String
}

// Stringify is JSON.stringify.
func Stringify(r *raw.Realm, value, replacer, space goja.Value) goja.Value {
	w := writer{realm: r}
	var holder *goja.Object
	if raw.IsCallable(replacer) {
		w.replacer, holder = replacer, r.NewObject()
		raw.Put(holder, "", value, true, true, true)
	} else if list, ok := replacer.(*goja.Object); ok && raw.IsArray(list) {
		w.only = keysIn(list)
	}
	w.gap = gapFor(space)
	if value = w.prepare(holder, member{}, value); value == nil {
		return goja.Undefined()
	}
	w.value(member{}, value)
	return w.text()
}

func keysIn(list *goja.Object) []unistring.String {
	keys := []unistring.String{}
	for i := range raw.LengthOf(list) {
		item := raw.Defined(list.GetIdx(i))
		if content := contentOf(item); goja.IsString(content) || goja.IsNumber(content) {
			if name := raw.Name(raw.ToString(item)); !slices.Contains(keys, name) {
				keys = append(keys, name)
			}
		}
	}
	return keys
}

// contentOf returns the primitive in a box, or else the value itself.
func contentOf(value goja.Value) goja.Value {
	if content := raw.Unbox(value); content != nil {
		return content
	}
	return value
}

const maxGap = 10

func gapFor(space goja.Value) unistring.String {
	switch content := contentOf(space); {
	case goja.IsNumber(content):
		return unistring.String(strings.Repeat(" ", int(min(max(space.ToInteger(), 0), maxGap))))
	case goja.IsString(content):
		text := raw.ToString(space)
		return raw.Name(text.Substring(0, min(text.Length(), maxGap)))
	}
	return ""
}

// prepare applies toJSON and the replacer. It returns nil for a value that JSON leaves out.
func (w *writer) prepare(holder *goja.Object, key member, value goja.Value) goja.Value {
	value = raw.Defined(value)
	if typ := raw.ValueType(value); typ == raw.TypeObject || typ == raw.TypeBigInt {
		if toJSON := raw.GetNamedFor(value.ToObject(w.realm.Runtime), "toJSON", value); raw.IsCallable(toJSON) {
			value = w.realm.Call(toJSON, value, key.key())
		}
	} else if typ != raw.TypeOther && w.replacer == nil {
		return value
	}
	if w.replacer != nil {
		value = w.realm.Call(w.replacer, holder, key.key(), value)
	}
	if _, isSymbol := value.(*goja.Symbol); isSymbol || goja.IsUndefined(value) || raw.IsCallable(value) {
		return nil
	}
	return value
}

func (w *writer) value(key member, value goja.Value) {
	if w.reserve(); w.length() > raw.MaxStringLength {
		panic(w.realm.RangeError("Invalid string length"))
	}
	switch raw.ValueType(value) {
	case raw.TypeInt:
		w.bytes = strconv.AppendInt(w.bytes, value.ToInteger(), 10)
	case raw.TypeFloat:
		w.float(value)
	case raw.TypeASCII, raw.TypeUnicode, raw.TypeRope, raw.TypeImported:
		w.quoted(raw.Name(value))
	case raw.TypeBigInt:
		panic(w.realm.TypeError("Do not know how to serialize a BigInt"))
	case raw.TypeObject:
		w.object(key, value.(*goja.Object))
	default:
		w.ascii(value.String())
	}
}

func (w *writer) object(key member, object *goja.Object) {
	content := raw.Unbox(object)
	_, isSymbol := content.(*goja.Symbol)
	switch {
	case content == nil || isSymbol:
		if !raw.IsOwnBody(object) && raw.TypeOf(object) == raw.TypeBase && raw.As[raw.Base](object).Class == "RawJSON" {
			w.verbatim(raw.Name(raw.GetNamed(object, "rawJSON")))
		} else {
			w.container(key, object)
		}
	case goja.IsNumber(content):
		w.value(key, object.ToNumber())
	case goja.IsString(content):
		w.value(key, raw.ToString(object))
	default:
		w.value(key, content)
	}
}

func (w *writer) container(key member, object *goja.Object) {
	for i := range w.path {
		if w.path[i].object == object {
			panic(circular(w.realm, w.path[i:], key))
		}
	}
	w.realm.Nest()
	defer w.realm.Unnest()
	w.path = append(w.path, step{key, object})
	brackets, write := "{}", (*writer).properties
	if raw.IsArray(object) {
		brackets, write = "[]", (*writer).elements
	}
	w.ascii(brackets[:1])
	count := write(w, object)
	if w.path = w.path[:len(w.path)-1]; count > 0 {
		w.newLine()
	}
	w.ascii(brackets[1:])
}

func (w *writer) newLine() {
	if w.gap != "" {
		w.ascii("\n")
		for range w.path {
			w.verbatim(w.gap)
		}
	}
}

// separate starts a member that has count others before it.
func (w *writer) separate(count int64) {
	if count > 0 {
		w.ascii(",")
	}
	w.newLine()
}

func (w *writer) elements(array *goja.Object) int64 {
	length := raw.LengthOf(array)
	if length > raw.MaxStringLength/2 {
		panic(w.realm.RangeError("Invalid string length"))
	}
	for i := range length {
		w.separate(i)
		key := member{index: i, inArray: true}
		value := w.prepare(array, key, array.GetIdx(i))
		if value == nil {
			value = goja.Null()
		}
		w.value(key, value)
	}
	return length
}

func isHidden(stored goja.Value) bool { return !objects.IsEnumerable(stored) }

func (w *writer) properties(object *goja.Object) (count int64) {
	first := len(w.names)
	var stored map[unistring.String]goja.Value
	shaped := objects.AsShaped(object)
	var shape *objects.Shape
	switch {
	case w.only != nil:
		w.names = append(w.names, w.only...)
	case shaped != nil && !slices.ContainsFunc(shaped.Slots, isHidden):
		shape = shaped.Shape
		w.names = append(w.names, shape.Names()...)
	case shaped == nil && raw.TypeOf(object) == raw.TypeBase:
		base := raw.As[raw.Base](object)
		w.names, stored = append(w.names, base.OrderedNames()...), base.Values
	default:
		for _, key := range raw.EnumerableNames(object) {
			w.names = append(w.names, raw.Name(key))
		}
	}
	for slot, name := range w.names[first:] {
		value := stored[name]
		if shape != nil {
			value = shaped.Still(shape, slot)
		}
		if value == nil {
			value = raw.GetNamed(object, name)
		} else if property := raw.AsProperty(value); property != nil {
			if !property.Enumerable {
				continue
			}
			value = raw.GetNamed(object, name)
		}
		key := member{name: name}
		if value = w.prepare(object, key, value); value == nil {
			continue
		}
		w.separate(count)
		count++
		w.quoted(name)
		if w.ascii(":"); w.gap != "" {
			w.ascii(" ")
		}
		w.value(key, value)
	}
	w.names = w.names[:first]
	return count
}
