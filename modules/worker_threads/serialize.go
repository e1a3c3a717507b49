package workerthreads

// Takes a value apart into a message.

import (
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A serializer is the first half of HTML's structured clone algorithm.
type serializer struct {
	*realm
	message
	numbers map[*goja.Object]int
	depth   int
}

// serialize takes value apart, and moves out what the array transferList names.
// If it throws for a part that cannot be cloned, nothing has moved.
func (r *realm) serialize(value, transferList goja.Value) *message {
	s := &serializer{realm: r}
	var moving []goja.Value
	if list, ok := transferList.(*goja.Object); ok {
		moving = engine.Elements(list)
	}
	for _, candidate := range moving {
		object := s.checkTransferable(candidate)
		if _, listed := s.numbers[object]; listed {
			panic(r.cloneError("Transfer list contains duplicate " + engine.Get(engine.Get(object, "constructor").ToObject(r.rt.VM), "name").String()))
		}
		s.number(object)
	}
	s.write(value)
	for _, candidate := range moving {
		s.checkTransferable(candidate) // a getter may have moved it meanwhile
	}
	for _, object := range moving {
		s.transfers = append(s.transfers, s.take(object.(*goja.Object)))
	}
	return new(s.message)
}

func (r *realm) cloneError(text string) *goja.Object {
	return r.rt.Construct(r.rt.Require("internal/dom_exception.js").Get("DOMException"), engine.String(text), engine.String("DataCloneError"))
}

func (s *serializer) checkTransferable(v goja.Value) *goja.Object {
	object, isObject := v.(*goja.Object)
	switch {
	case !isObject:
	case s.isMarked(s.untransferable, v):
		panic(s.cloneError("Cannot transfer object of unsupported type."))
	case engine.KindOf(v) == engine.KindArrayBuffer:
		if engine.IsDetached(v) {
			panic(s.cloneError("An ArrayBuffer is detached and could not be cloned"))
		}
		return object
	case s.portOf(object) != nil:
		if s.portOf(object).async.Closing() {
			panic(s.cloneError("MessagePort in transfer list is already detached"))
		}
		return object
	case engine.IsCallable(object.GetSymbol(s.transferKey)):
		return object
	}
	panic(s.cloneError("Found invalid object in transferList"))
}

func (s *serializer) take(object *goja.Object) transfer {
	if engine.IsPinned(object) {
		panic(s.cloneError("Cannot transfer object of unsupported type."))
	}
	if data, ok := engine.Detach(object); ok {
		return transfer{bytes: data}
	}
	if p := s.portOf(object); p != nil {
		return transfer{port: p.detach()}
	}
	parts := s.rt.Call(object.GetSymbol(s.transferKey), object).ToObject(s.rt.VM)
	return transfer{
		file: engine.Get(parts, "file").String(), revive: engine.Get(parts, "revive").String(),
		data: s.serialize(engine.Get(parts, "data"), engine.Get(parts, "transfer")),
	}
}

func (s *serializer) number(object *goja.Object) {
	if s.numbers == nil {
		s.numbers = map[*goja.Object]int{}
	}
	s.numbers[object] = len(s.numbers)
}

// add puts a token on the tape. Strings are rebuilt, because goja finishes some
// of its own lazily, which two threads must not do at once.
func (s *serializer) add(t tag, count int, value goja.Value) {
	switch primitive := value.(type) {
	case *goja.Symbol:
		panic(s.cloneError("Symbol(" + primitive.String() + ") could not be cloned."))
	case goja.String:
		if ascii, units := engine.Characters(primitive); units == nil {
			value = engine.ASCIIString(ascii)
		} else {
			value = engine.UTF16String(len(units), func(into []uint16) []uint16 { return append(into, units...) })
		}
	}
	s.tape = append(s.tape, token{t, count, value})
}

func (s *serializer) write(value goja.Value) {
	object, ok := value.(*goja.Object)
	if !ok {
		s.add(tagPrimitive, 0, value)
		return
	}
	if number, seen := s.numbers[object]; seen {
		s.add(tagSeen, number, nil)
		return
	}
	if s.depth++; s.depth > maxDepth {
		panic(s.rt.NewError(engine.RangeError, "Maximum call stack size exceeded"))
	}
	s.number(object)
	s.writeObject(object)
	s.depth--
}

func (s *serializer) writeObject(object *goja.Object) {
	switch kind := engine.KindOf(object); kind {
	case engine.KindObject, engine.KindError:
		switch {
		case s.writeBuiltin(object):
		case kind == engine.KindError:
			s.writeError(object)
		default:
			s.add(tagObject, 0, nil)
			s.writeProperties(object, engine.EnumerableKeys(object))
		}
	case engine.KindArray:
		s.writeArray(object)
	case engine.KindMap, engine.KindSet:
		s.writeCollection(object, kind)
	case engine.KindBoxed:
		s.add(tagBoxed, 0, engine.Unbox(object))
	case engine.KindDate:
		s.add(tagDate, 0, s.rt.Call(engine.Get(s.global("Date").Get("prototype").(*goja.Object), "getTime"), object))
	case engine.KindRegExp:
		s.add(tagRegExp, 0, engine.Get(object, "source").ToString())
		s.write(engine.Get(object, "flags").ToString())
	case engine.KindArrayBuffer, engine.KindSharedArrayBuffer:
		s.writeBuffer(object, kind)
	case engine.KindTypedArray, engine.KindDataView:
		s.writeView(object, kind)
	default:
		panic(s.cloneError(s.describe(object) + " could not be cloned."))
	}
}

func (s *serializer) describe(object *goja.Object) string {
	if engine.KindOf(object) == engine.KindProxy {
		return "#<Object>"
	}
	if engine.IsCallable(object) {
		return object.String()
	}
	if tag := object.GetSymbol(goja.SymToStringTag); goja.IsString(tag) {
		return "#<" + tag.String() + ">"
	}
	return "#<Object>"
}

// writeBuiltin serves the classes that know how to clone themselves. It reports
// false for an ordinary object.
func (s *serializer) writeBuiltin(object *goja.Object) bool {
	if s.isMarked(s.uncloneable, object) {
		panic(s.cloneError("Cannot clone object of unsupported type."))
	}
	if object.Prototype() == s.objectPrototype {
		return false
	}
	if clone := object.GetSymbol(s.cloneKey); engine.IsCallable(clone) {
		parts := s.rt.Call(clone, object).ToObject(s.rt.VM)
		s.add(tagRevived, 0, engine.Get(parts, "file"))
		s.write(engine.Get(parts, "revive"))
		s.write(engine.Get(parts, "data"))
		return true
	}
	if s.portOf(object) != nil || engine.IsCallable(object.GetSymbol(s.transferKey)) {
		panic(s.cloneError("Object that needs transfer was found in message but not listed in transferList"))
	}
	return false
}

func (s *serializer) writeProperties(object *goja.Object, keys []goja.Value) {
	for _, key := range keys {
		// An earlier getter may have deleted it.
		if property, ok := engine.OwnProperty(object, key); ok {
			s.add(tagPrimitive, 0, key)
			s.writeProperty(object, key, property)
		}
	}
	s.add(tagEnd, 0, nil)
}

func (s *serializer) writeProperty(object *goja.Object, key goja.Value, property engine.Property) {
	if property.Value == nil {
		property.Value = engine.GetKey(object, key)
	}
	s.write(property.Value)
}

// writeArray writes elements up to the first hole, and the rest as properties,
// so that a sparse array costs no more than it holds.
func (s *serializer) writeArray(array *goja.Object) {
	length, dense := int(array.Get("length").ToInteger()), 0
	s.add(tagArray, length, nil)
	for ; dense < length; dense++ {
		property, ok := engine.OwnProperty(array, engine.Int(dense))
		if !ok || !property.Enumerable {
			break
		}
		s.writeProperty(array, engine.Int(dense), property)
	}
	s.add(tagEnd, 0, nil)
	listKeys := engine.NamedKeys
	if dense < length {
		listKeys = engine.EnumerableKeys
	}
	s.writeProperties(array, slices.DeleteFunc(listKeys(array), func(key goja.Value) bool {
		property, _ := engine.OwnProperty(array, key)
		index, err := strconv.Atoi(key.String())
		return !goja.IsString(key) || !property.Enumerable || err == nil && index >= 0 && index < dense && strconv.Itoa(index) == key.String()
	}))
}

func (s *serializer) writeCollection(collection *goja.Object, kind engine.Kind) {
	var members []goja.Value
	for key, value := range engine.CollectionEntries(collection) {
		if members = append(members, key); kind == engine.KindMap {
			members = append(members, value)
		}
	}
	if kind == engine.KindMap {
		s.add(tagMap, len(members), nil)
	} else {
		s.add(tagSet, len(members), nil)
	}
	for _, member := range members {
		s.write(member)
	}
}

func (s *serializer) writeError(err *goja.Object) {
	class := engine.Get(err, "name").String()
	switch class {
	case "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError":
	default:
		class = "Error"
	}
	s.add(tagError, 0, engine.String(class))
	if stack := engine.Get(err, "stack"); goja.IsString(stack) {
		s.add(tagPrimitive, 0, engine.String("stack"))
		s.write(stack)
	}
	s.writeProperties(err, []goja.Value{engine.String("message"), engine.String("cause")})
}

func (s *serializer) writeBuffer(buffer *goja.Object, kind engine.Kind) {
	if engine.IsDetached(buffer) {
		panic(s.cloneError("An ArrayBuffer is detached and could not be cloned."))
	}
	data, _ := engine.Bytes(buffer)
	if kind == engine.KindSharedArrayBuffer {
		s.add(tagSharedBuffer, len(s.buffers), nil)
	} else {
		s.add(tagBuffer, len(s.buffers), nil)
		data = slices.Clone(data)
	}
	s.buffers = append(s.buffers, data)
}

func (s *serializer) writeView(view *goja.Object, kind engine.Kind) {
	buffer, offset, length := engine.ViewParts(view)
	class := "DataView"
	if kind == engine.KindTypedArray {
		class, length = engine.TypedArrayName(view), engine.TypedArrayLength(view)
	}
	s.add(tagView, 0, engine.String(class))
	s.write(buffer)
	s.write(engine.Int(offset))
	s.write(engine.Int(length))
}
