package inspect

// The items of arrays and other collections.

import (
	"fmt"
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// count words "1 more item" or "2 empty items".
func count(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatInt(n, 10) + " " + noun
}

func withRemainder(parts []string, left int64) []string {
	if left <= 0 {
		return parts
	}
	return append(parts, "... "+count(left, "more item"))
}

func (p *printer) listShape(list *goja.Object, id identity) shape {
	s := shape{open: "[", close: "]", keys: p.onlyVisible(list, engine.NamedKeys(list)), list: list}
	typed := engine.KindOf(list) == engine.KindTypedArray
	var length int64
	if typed {
		length = int64(engine.TypedArrayLength(list))
	} else {
		length = engine.Get(list, "length").ToInteger()
	}
	if id.constructor != "Array" || id.tag != "" {
		s.open = id.sized(fmt.Sprintf("(%d)", length)) + " ["
	}
	switch {
	case typed && p.showHidden:
		s.items = func() []string {
			parts := append(p.elements(list, length), p.slots(list, "BYTES_PER_ELEMENT", "length", "byteLength", "byteOffset")...)
			return append(parts, p.bufferSlot(list))
		}
	case length > 0:
		s.items = func() []string { return p.elements(list, length) }
	}
	return s
}

func (p *printer) elements(list *goja.Object, length int64) []string {
	var parts []string
	var present []int64 // listed at the first hole
	index := int64(0)
	for index < length && len(parts) < p.maxItems {
		if property, ok := engine.OwnProperty(list, engine.Int(index)); ok {
			parts = append(parts, p.content(list, property, 2))
			index++
			continue
		}
		if present == nil {
			present = append(indices(list), length)
		}
		for present[0] <= index {
			present = present[1:]
		}
		parts = append(parts, p.style("<"+count(present[0]-index, "empty item")+">", "undefined"))
		index = present[0]
	}
	return withRemainder(parts, length-index)
}

func indices(array *goja.Object) []int64 {
	var found []int64
	for _, key := range array.Keys() {
		index, err := strconv.ParseUint(key, 10, 32)
		if err != nil || strconv.FormatUint(index, 10) != key || index == 1<<32-1 {
			break
		}
		found = append(found, int64(index))
	}
	return found
}

// slots renders inherited accessors as if they were hidden properties.
func (p *printer) slots(object *goja.Object, names ...string) []string {
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = p.slot(name, p.indented(p.peek(object, name), 2))
	}
	return parts
}

func (p *printer) slot(name, content string) string {
	return p.style("["+name+"]", "string") + ": " + content
}

// bufferSlot leaves out the bytes, which the typed array has just shown.
func (p *printer) bufferSlot(view *goja.Object) string {
	buffer, ok := view.Get("buffer").(*goja.Object)
	if !ok {
		return p.slots(view, "buffer")[0]
	}
	return p.slot("buffer", p.identify(buffer).title()+" { [byteLength]: "+p.primitive(p.peek(buffer, "byteLength"))+" }")
}

func (p *printer) bytes(object *goja.Object) string {
	if engine.IsDetached(object) {
		return p.style("(detached)", "special")
	}
	data, _ := engine.Bytes(object)
	hex := fmt.Sprintf("% x", data[:min(len(data), p.maxItems)])
	if left := len(data) - p.maxItems; left > 0 {
		hex += " ... " + count(int64(left), "more byte")
	}
	return p.style("[Uint8Contents]", "special") + ": <" + hex + ">"
}

func (p *printer) describeCollection(s *shape, collection *goja.Object, id identity) {
	size := engine.CollectionSize(collection)
	s.open = id.sized(fmt.Sprintf("(%d)", size)) + " {"
	if size == 0 {
		return
	}
	s.items = func() []string {
		var parts []string
		for key, value := range engine.CollectionEntries(collection) {
			if len(parts) == p.maxItems {
				break
			}
			part := p.indented(key, 2)
			if id.native == "Map" {
				part += " => " + p.indented(value, 2)
			}
			parts = append(parts, part)
		}
		return withRemainder(parts, int64(size-len(parts)))
	}
}

func (p *printer) describeIterator(s *shape, iterator *goja.Object, id identity, class string) {
	values, paired := engine.IteratorPreview(iterator)
	s.open = "[" + class + " Iterator] {"
	stride := 1
	if paired {
		s.open, stride = "["+class+" Entries] {", 2
	}
	if id.tag != "" && id.tag != class+" Iterator" {
		s.open = "[" + id.tag + "] " + s.open
	}
	s.items = func() []string {
		p.indent += 2
		defer func() { p.indent -= 2 }()
		parts := make([]string, min(len(values)/stride, p.maxItems))
		for i := range parts {
			if parts[i] = p.value(values[i*stride]); paired {
				parts[i] = p.layOut(&shape{open: "[", close: "]"}, []string{parts[i], p.value(values[i*2+1])})
			}
		}
		return withRemainder(parts, int64(len(values)/stride-len(parts)))
	}
}
