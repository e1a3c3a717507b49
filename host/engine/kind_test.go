package engine

import (
	"fmt"
	"testing"

	"github.com/dop251/goja"
)

func evaluate(t testing.TB, e *Engine, source string) goja.Value {
	t.Helper()
	value, err := e.VM.RunScript("test.js", source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return value
}

func TestKindOf(t *testing.T) {
	e := New()
	for source, want := range map[string]Kind{
		"1": KindPrimitive, "({})": KindObject, "Math": KindObject, "Object.create(Map.prototype)": KindObject,
		"[]": KindArray, "Array(1e9)": KindArray, "Array.prototype": KindArray,
		"(function(){return arguments})()": KindArguments, "(function(){'use strict';return arguments})()": KindArguments,
		"Object(1)": KindBoxed, "Object('')": KindBoxed, "Object(1n)": KindBoxed, "Object(Symbol())": KindBoxed,
		"new Date": KindDate, "/a/": KindRegExp, "new TypeError": KindError, "Promise.resolve()": KindPromise,
		"new Proxy([],{})": KindProxy, "new Map": KindMap, "new Set": KindSet, "new WeakMap": KindWeakMap,
		"new WeakSet": KindWeakSet, "new Map().keys()": KindMapIterator, "new Set().keys()": KindSetIterator,
		"(function*(){})()": KindGenerator, "new ArrayBuffer": KindArrayBuffer, "new Int8Array": KindTypedArray,
		"new DataView(new ArrayBuffer)": KindDataView, "Map": KindFunction, "()=>{}": KindFunction,
		"(class{})": KindClass, "async()=>{}": KindAsyncFunction, "({*a(){}}).a": KindGeneratorFunction,
	} {
		if got := KindOf(evaluate(t, e, source)); got != want {
			t.Errorf("KindOf(%s) = %d, want %d", source, got, want)
		}
	}
}

func TestPeeks(t *testing.T) {
	e := New()
	object := func(source string) *goja.Object { return evaluate(t, e, source).(*goja.Object) }
	expect := func(want string, got ...any) {
		t.Helper()
		if text := fmt.Sprint(got...); text != want {
			t.Errorf("got %s, want %s", text, want)
		}
	}
	expect("[length a]", NamedKeys(object("Object.assign([1, 2], {a: 1})")))
	expect("[1 b]", OwnKeys(object("({b: 1, 1: 1})")))
	values, paired := IteratorPreview(object("var i = new Map([[1, 2], [3, 4]]).entries(); i.next(); i"))
	expect("[3 4] true", values, paired)
	target, handler, _ := ProxyParts(object("new Proxy([7], [8])"))
	expect("7 8", target, handler)
	expect("é", Unbox(object("Object('é')")))
	expect("BigUint64Array", TypedArrayName(object("new BigUint64Array")))
	accessor, _ := OwnProperty(object("({get é() { throw 1 }})"), String("é"))
	expect("true true", accessor.Getter != nil, accessor.Value == nil)
	argument, _ := OwnProperty(object("(function (a) { a = 5; return arguments })(1)"), Int(0))
	expect("5", argument.Value)
}
