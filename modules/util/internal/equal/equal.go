// Package equal is the deep comparison behind assert and util.isDeepStrictEqual.
package equal

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A Mode is one of the ways to compare.
type Mode string

// The modes, as built-in JavaScript names them.
const (
	Loose  Mode = "loose"
	Strict Mode = "strict"
	// SkipPrototype is Strict, except that classes may differ.
	SkipPrototype Mode = "skipPrototype"
	// Partial asks only that actual has everything in expected.
	Partial Mode = "partial"
)

// maxNesting stands in for the stack overflow that stops Node.
const maxNesting = 5000

// Deep reports whether actual matches expected.
func Deep(e *engine.Engine, mode Mode, actual, expected goja.Value) bool {
	c := comparison{Engine: e, mode: mode}
	return c.values(actual, expected)
}

type comparison struct {
	*engine.Engine
	mode Mode
	// These hold the objects being compared further up, on each side.
	openActual, openExpected []*goja.Object
}

func (c *comparison) values(actual, expected goja.Value) bool {
	if actual.SameAs(expected) {
		return true
	}
	a, e := asObject(actual), asObject(expected)
	if a == nil || e == nil {
		return c.mode == Loose && a == e && actual.Equals(expected)
	}
	if cycleA, cycleE := slices.Contains(c.openActual, a), slices.Contains(c.openExpected, e); cycleA || cycleE {
		return cycleA == cycleE
	}
	depth := len(c.openActual)
	if depth >= maxNesting {
		panic(c.NewError(engine.RangeError, "Maximum call stack size exceeded"))
	}
	c.openActual, c.openExpected = append(c.openActual, a), append(c.openExpected, e)
	defer func() { c.openActual, c.openExpected = c.openActual[:depth], c.openExpected[:depth] }()

	kind := kindOf(a)
	return kind == kindOf(e) && tagOf(a) == tagOf(e) && (c.mode != Strict || sameClass(a, e)) &&
		c.contents(kind, a, e) && c.properties(kind, a, e)
}

// asObject leaves out functions, which equal only themselves.
func asObject(v goja.Value) *goja.Object {
	if object, ok := v.(*goja.Object); ok && !engine.IsCallable(v) {
		return object
	}
	return nil
}

// kindOf is what shows of an object's kind: a proxy passes for an array or a plain object.
func kindOf(object *goja.Object) engine.Kind {
	switch kind := engine.KindOf(object); kind {
	case engine.KindProxy:
		if target, _, _ := engine.ProxyParts(object); target != nil && kindOf(target) == engine.KindArray {
			return engine.KindArray
		}
		return engine.KindObject
	case engine.KindModuleNamespace:
		return engine.KindObject
	default:
		return kind
	}
}

func tagOf(object *goja.Object) string {
	if tag, ok := object.GetSymbol(goja.SymToStringTag).(goja.String); ok {
		return tag.String()
	}
	return ""
}

func sameClass(a, e *goja.Object) bool {
	if a.Prototype() == e.Prototype() {
		return true
	}
	constructor := a.Get("constructor")
	return !engine.IsNullish(constructor) && !hasOwn(a, engine.String("constructor")) && constructor.SameAs(engine.Get(e, "constructor"))
}

func hasOwn(object *goja.Object, key goja.Value) bool {
	_, ok := engine.OwnProperty(object, key)
	return ok
}

func isEnumerable(object *goja.Object, key goja.Value) bool {
	property, _ := engine.OwnProperty(object, key)
	return property.Enumerable
}

func (c *comparison) properties(kind engine.Kind, a, e *goja.Object) bool {
	keys := c.keys(kind, e)
	if c.mode != Partial && len(keys) != len(c.keys(kind, a)) {
		return false
	}
	for _, key := range keys {
		if !isEnumerable(a, key) || !c.values(engine.GetKey(a, key), engine.GetKey(e, key)) {
			return false
		}
	}
	return true
}

func (c *comparison) keys(kind engine.Kind, object *goja.Object) []goja.Value {
	list := engine.OwnKeys
	if kind == engine.KindArray || kind == engine.KindTypedArray {
		list = engine.NamedKeys
	}
	return slices.DeleteFunc(list(object), func(key goja.Value) bool {
		return c.mode == Loose && !goja.IsString(key) || !isEnumerable(object, key)
	})
}
