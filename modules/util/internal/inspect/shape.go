package inspect

// Takes each kind of object apart.

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A shape is an object taken apart: `heading open items keys close`.
type shape struct {
	// heading is the whole of a function, date or error that has no keys.
	heading string
	// style applies to a heading that stands alone.
	style       string
	open, close string
	// items renders the contents that are not keys. It is nil when there are none.
	items func() []string
	keys  []goja.Value
	// list is the array or typed array whose items may be set in columns.
	list *goja.Object
}

// mark puts a cycle's label in front.
func (s *shape) mark(label string, packed bool) {
	if packed {
		s.open = label + " " + s.open
	} else {
		s.heading = strings.TrimSuffix(label+" "+s.heading, " ")
	}
}

func (p *printer) shapeOf(object *goja.Object, id identity) shape {
	kind := engine.KindOf(object)
	iterable := func() bool { return id.constructor == "" || object.GetSymbol(goja.SymIterator) != nil }
	if (kind == engine.KindArray || kind == engine.KindTypedArray) && iterable() {
		return p.listShape(object, id)
	}
	s := shape{open: "{", close: "}", keys: p.visibleKeys(object)}
	switch {
	case (kind == engine.KindMap || kind == engine.KindSet) && iterable():
		p.describeCollection(&s, object, id)
	case kind == engine.KindMapIterator:
		p.describeIterator(&s, object, id, "Map")
	case kind == engine.KindSetIterator:
		p.describeIterator(&s, object, id, "Set")
	case engine.IsCallable(object):
		s.heading, s.style = p.functionHeading(object, id), "special"
	case kind == engine.KindArguments && id.constructor == "Object":
		s.open = "[Arguments] {"
	case id.constructor == "Object":
		if id.tag != "" {
			s.open = id.title() + " {"
		}
	case kind == engine.KindRegExp:
		s.heading, s.style = id.qualify(p.regexpSource(object, id)), "regexp"
	case kind == engine.KindDate:
		s.heading, s.style = id.qualify(p.dateText(object)), "date"
	case kind == engine.KindError || p.isInstance(object, p.rt.ErrorConstructor(engine.Error)):
		p.describeError(&s, object, id)
	case engine.Unbox(object) != nil:
		p.describeBox(&s, engine.Unbox(object), id)
	default:
		s.open = id.title() + " {"
		p.describeContents(&s, object, kind)
	}
	return s
}

// describeContents covers the kinds that print as `Name { ... }`.
func (p *printer) describeContents(s *shape, object *goja.Object, kind engine.Kind) {
	switch kind {
	case engine.KindPromise:
		s.items = func() []string { return []string{p.outcome(engine.PromiseOf(object))} }
	case engine.KindWeakMap, engine.KindWeakSet:
		s.items = func() []string { return []string{p.style("<items unknown>", "special")} }
	case engine.KindArrayBuffer, engine.KindSharedArrayBuffer:
		s.items = func() []string { return append([]string{p.bytes(object)}, p.slots(object, "byteLength")...) }
	case engine.KindDataView:
		s.items = func() []string { return p.slots(object, "byteLength", "byteOffset", "buffer") }
	case engine.KindModuleNamespace:
		keys := s.keys
		s.keys, s.items = nil, func() []string { return p.exports(object, keys) }
	default:
		if href, ok := p.hrefOf(object); ok && !p.tooDeep() {
			s.heading, s.open = href, "{"
		}
	}
}

// hrefOf returns the text of a URL, which is all that shows of one when custom
// inspection is off.
func (p *printer) hrefOf(object *goja.Object) (href string, ok bool) {
	if tag := p.peek(object, "href"); goja.IsString(tag) && p.isInstance(object, p.rt.Require("url").Get("URL").(*goja.Object)) {
		return tag.String(), true
	}
	return "", false
}

// qualify puts the title before text when it says more than the text does.
func (id identity) qualify(text string) string {
	if title := id.title(); title != id.native {
		return title + " " + text
	}
	return text
}

// standardCall calls a method of one of the language's classes on object.
func (p *printer) standardCall(class, method string, object *goja.Object) goja.Value {
	return p.rt.Call(p.global(class).Get("prototype").ToObject(p.rt.VM).Get(method), object)
}

func (p *printer) regexpSource(regexp *goja.Object, id identity) string {
	if id.constructor != "" {
		return p.standardCall("RegExp", "toString", regexp).String()
	}
	read := func(getter string) goja.Value {
		return p.rt.CallMethod(p.global("Reflect"), "get", p.global("RegExp").Get("prototype"), engine.String(getter), regexp)
	}
	source := "/" + read("source").String() + "/"
	for i, flag := range []string{"hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky"} {
		if read(flag).ToBoolean() {
			source += "dgimsuvy"[i : i+1]
		}
	}
	return source
}

func (p *printer) dateText(date *goja.Object) string {
	if math.IsNaN(p.standardCall("Date", "getTime", date).ToFloat()) {
		return "Invalid Date"
	}
	return p.standardCall("Date", "toISOString", date).String()
}

func (p *printer) outcome(promise *goja.Promise) string {
	switch promise.State() {
	case goja.PromiseStatePending:
		return p.style("<pending>", "special")
	case goja.PromiseStateRejected:
		return p.style("<rejected>", "special") + " " + p.indented(promise.Result(), 2)
	default:
		return p.indented(promise.Result(), 2)
	}
}

func (p *printer) exports(namespace *goja.Object, keys []goja.Value) []string {
	parts := make([]string, len(keys))
	for i, key := range keys {
		property := engine.Property{Enumerable: !isSymbol(key)}
		if p.rt.Try(func() { property.Value = engine.GetKey(namespace, key) }) != nil {
			parts[i] = p.label(key, true) + ": " + p.style("<uninitialized>", "special")
		} else {
			parts[i] = p.property(namespace, key, property, false)
		}
	}
	return parts
}

func (p *printer) describeBox(s *shape, content goja.Value, id identity) {
	s.style = TypeOf(content)
	class := strings.ToUpper(s.style[:1]) + s.style[1:]
	if s.style == "bigint" {
		class = "BigInt"
	}
	if characters, ok := content.(goja.String); ok {
		s.keys = slices.Delete(s.keys, 0, min(characters.Length(), len(s.keys)))
	}
	switch id.constructor {
	case class:
	case "":
		class += " (null prototype)"
	default:
		class += " (" + id.constructor + ")"
	}
	plain := *p
	plain.colors, plain.given.stylize = false, nil
	s.heading = fmt.Sprintf("[%s: %s]%s", class, plain.primitive(content), id.tagSuffix())
}

func (p *printer) functionHeading(function *goja.Object, id identity) string {
	if engine.KindOf(function) == engine.KindClass {
		return classHeading(function, id)
	}
	class := nativeName(function)
	heading := "[" + class
	if id.constructor == "" {
		heading += " (null prototype)"
	}
	switch name := engine.Get(function, "name"); {
	case !goja.IsString(name):
		heading += ": " + p.inFull(name) + "]"
	case name.String() == "":
		heading += " (anonymous)]"
	default:
		heading += ": " + name.String() + "]"
	}
	if id.constructor != class && id.constructor != "" {
		heading += " " + id.constructor
	}
	return heading + id.tagSuffix()
}

func classHeading(class *goja.Object, id identity) string {
	heading := "[class (anonymous)"
	if hasOwn(class, "name") && engine.Get(class, "name").ToBoolean() {
		heading = "[class " + nameOf(class)
	}
	if id.constructor == "" {
		return heading + id.tagSuffix() + " extends [null prototype]]"
	}
	if id.constructor != "Function" {
		heading += " [" + id.constructor + "]"
	}
	heading += id.tagSuffix()
	if parent := engine.Get(class.Prototype(), "name"); parent.ToBoolean() {
		heading += " extends " + stringOf(parent)
	}
	return heading + "]"
}
