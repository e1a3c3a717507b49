package inspect

// Finds an object's name.

import (
	"strings"
	"unicode"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// An identity is what an object is called.
type identity struct {
	// constructor is empty for an object without a prototype.
	constructor string
	// tag is Symbol.toStringTag, unless it will show among the keys.
	tag string
	// native is the class of what the object really is.
	native string
}

func (p *printer) identify(object *goja.Object) identity {
	id := identity{constructor: p.constructorName(object, p.level), native: nativeName(object)}
	_ = p.rt.Try(func() {
		if tag, ok := object.GetSymbol(goja.SymToStringTag).(goja.String); ok {
			if own, isOwn := engine.OwnProperty(object, goja.SymToStringTag); !isOwn || !own.Enumerable && !p.showHidden {
				id.tag = tag.String()
			}
		}
	})
	return id
}

var kindNames = [...]string{
	engine.KindArray: "Array", engine.KindMap: "Map", engine.KindSet: "Set", engine.KindWeakMap: "WeakMap",
	engine.KindWeakSet: "WeakSet", engine.KindDate: "Date", engine.KindRegExp: "RegExp", engine.KindError: "Error",
	engine.KindPromise: "Promise", engine.KindArrayBuffer: "ArrayBuffer", engine.KindSharedArrayBuffer: "SharedArrayBuffer",
	engine.KindDataView: "DataView", engine.KindModuleNamespace: "Module", engine.KindFunction: "Function",
	engine.KindClass: "Function", engine.KindAsyncFunction: "AsyncFunction", engine.KindGeneratorFunction: "GeneratorFunction",
	engine.KindAsyncGeneratorFunction: "AsyncGeneratorFunction",
}

func nativeName(object *goja.Object) string {
	kind := engine.KindOf(object)
	if kind == engine.KindTypedArray {
		return engine.TypedArrayName(object)
	}
	if int(kind) < len(kindNames) && kindNames[kind] != "" {
		return kindNames[kind]
	}
	return engine.FormerClassName(object)
}

// maxNamelessPrototypes bounds "Object <Object <...>>", each level of which walks the chain.
const maxNamelessPrototypes = 100

func (p *printer) constructorName(object *goja.Object, level int) string {
	for link := object; link != nil; link = link.Prototype() {
		if constructor := ownConstructor(link); constructor != nil {
			if name := nameOf(constructor); name != "" && p.isInstance(object, constructor) {
				return name
			}
		}
	}
	parent := object.Prototype()
	if parent == nil {
		return ""
	}
	described := "Complex prototype"
	if float64(level) <= min(p.depth, maxNamelessPrototypes) {
		if described = p.constructorName(parent, level+1); described == "" {
			described = p.identify(parent).title() + " {}"
			if len(p.visibleKeys(parent)) > 0 {
				described = p.identify(parent).abridged()
			}
		}
	}
	return nativeName(object) + " <" + described + ">"
}

func (p *printer) isInstance(v goja.Value, constructor *goja.Object) (is bool) {
	_ = p.rt.Try(func() { is = p.rt.VM.InstanceOf(v, constructor) })
	return is
}

func ownConstructor(object *goja.Object) *goja.Object {
	if own, ok := engine.OwnProperty(object, engine.String("constructor")); ok && own.Value != nil && engine.IsCallable(own.Value) {
		return own.Value.(*goja.Object)
	}
	return nil
}

func nameOf(function *goja.Object) string { return stringOf(engine.Get(function, "name")) }

// isStandardPrototype reports whether object belongs to one of the language's classes.
func isStandardPrototype(object *goja.Object) bool {
	constructor := ownConstructor(object)
	if constructor == nil {
		return false
	}
	switch nameOf(constructor) {
	case "Object", "Function", "Array", "Number", "Boolean", "String", "Symbol", "BigInt", "Date", "Promise", "RegExp",
		"Error", "AggregateError", "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError",
		"Map", "Set", "WeakMap", "WeakSet", "WeakRef", "FinalizationRegistry", "Iterator", "ArrayBuffer", "DataView",
		"Int8Array", "Int16Array", "Int32Array", "Uint8Array", "Uint8ClampedArray", "Uint16Array", "Uint32Array",
		"Float32Array", "Float64Array", "BigInt64Array", "BigUint64Array":
		return true
	}
	return false
}

// title is the name before the brackets, such as "Foo [tag]".
func (id identity) title() string { return id.sized("") }

// sized is title with a size after the name, such as "Map(2)".
func (id identity) sized(size string) string {
	name, tagged := id.constructor+size, !hasWord(id.constructor, id.tag)
	if id.constructor == "" {
		name, tagged = "["+id.native+size+": null prototype]", id.tag != id.native
	}
	if tagged && id.tag != "" {
		return name + " [" + id.tag + "]"
	}
	return name
}

// abridged stands for an object that lies beyond the depth.
func (id identity) abridged() string {
	if id.constructor == "" {
		return id.title()
	}
	return "[" + id.title() + "]"
}

// tagSuffix is how functions and boxed values show their tag.
func (id identity) tagSuffix() string {
	if id.tag == "" || id.tag == id.constructor {
		return ""
	}
	return " [" + id.tag + "]"
}

// hasWord reports whether a CamelCase name contains word.
func hasWord(name, word string) bool {
	_, rest, found := strings.Cut(name, word)
	return found && (rest == "" || unicode.IsUpper([]rune(rest)[0]))
}
