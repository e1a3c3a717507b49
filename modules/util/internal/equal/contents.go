package equal

// Compares errors, arrays and the other objects that have contents.

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// contents compares what two objects of one kind hold besides their properties.
func (c *comparison) contents(kind engine.Kind, a, e *goja.Object) bool {
	identical := func(name string) bool { return engine.Get(a, name).SameAs(engine.Get(e, name)) }
	switch kind {
	case engine.KindArray:
		return c.arrays(a, e)
	case engine.KindTypedArray, engine.KindDataView, engine.KindArrayBuffer, engine.KindSharedArrayBuffer:
		return c.binaries(a, e)
	case engine.KindMap, engine.KindSet:
		return c.collections(a, e, kind == engine.KindMap)
	case engine.KindDate:
		getTime := c.VM.Get("Date").ToObject(c.VM).Get("prototype").ToObject(c.VM).Get("getTime")
		return c.Call(getTime, a).SameAs(c.Call(getTime, e))
	case engine.KindRegExp:
		return identical("source") && identical("flags") && identical("lastIndex")
	case engine.KindBoxed:
		return engine.Unbox(a).SameAs(engine.Unbox(e))
	case engine.KindWeakMap, engine.KindWeakSet, engine.KindPromise:
		return false
	}
	switch tag := tagOf(a); {
	case kind == engine.KindError || c.inheritsFromError(a) && c.inheritsFromError(e):
		return c.errors(a, e)
	case tag == "URL":
		return identical("href")
	case tag == "KeyObject" && engine.IsCallable(engine.Get(a, "equals")):
		return c.CallMethod(a, "equals", e).ToBoolean()
	}
	return true
}

func (c *comparison) inheritsFromError(object *goja.Object) bool {
	parent := object.Prototype()
	isPlain := parent == nil || parent.Prototype() == nil // the usual case, and far cheaper than instanceof
	return !isPlain && c.VM.InstanceOf(object, c.ErrorConstructor(engine.Error))
}

func (c *comparison) errors(a, e *goja.Object) bool {
	for _, name := range []string{"message", "name", "cause", "errors"} {
		want := engine.Get(e, name)
		unstated := c.mode == Partial && (goja.IsUndefined(want) || name == "message" && want.SameAs(engine.String("")))
		if !unstated && !isEnumerable(e, engine.String(name)) && !c.values(engine.Get(a, name), want) {
			return false
		}
	}
	cause := engine.String("cause")
	return hasOwn(a, cause) == hasOwn(e, cause) || c.mode == Partial && hasOwn(a, cause)
}

func lengthOf(list *goja.Object) int64 { return engine.Get(list, "length").ToInteger() }

// indices lists the keys of an array's items, in time that holes do not add to.
func indices(array *goja.Object) []goja.Value {
	keys := make([]goja.Value, 0, min(lengthOf(array), 1024))
	for i := range lengthOf(array) {
		if !hasOwn(array, engine.Int(i)) {
			return slices.DeleteFunc(engine.EnumerableKeys(array), func(key goja.Value) bool {
				_, err := strconv.ParseUint(key.String(), 10, 32)
				return err != nil
			})
		}
		keys = append(keys, engine.Int(i))
	}
	return keys
}

func (c *comparison) arrays(a, e *goja.Object) bool {
	if have, want := lengthOf(a), lengthOf(e); have < want || have > want && c.mode != Partial {
		return false
	}
	have, want := indices(a), indices(e)
	same := func(i, j int) bool { return c.values(engine.GetKey(a, have[i]), engine.GetKey(e, want[j])) }
	if c.mode == Partial {
		return containsInOrder(len(have), len(want), same)
	}
	if len(have) != len(want) {
		return false
	}
	for i := range have {
		if !have[i].Equals(want[i]) || !same(i, i) {
			return false
		}
	}
	return true
}

func containsInOrder(have, want int, same func(i, j int) bool) bool {
	found := 0
	for i := 0; found < want && have-i >= want-found; i++ {
		if same(i, found) {
			found++
		}
	}
	return found == want
}

func (c *comparison) binaries(a, e *goja.Object) bool {
	have, _ := engine.Bytes(a)
	want, _ := engine.Bytes(e)
	switch tag := tagOf(a); {
	case c.mode == Partial:
		size := max(int(engine.Get(a, "BYTES_PER_ELEMENT").ToInteger()), 1)
		return containsInOrder(len(have)/size, len(want)/size, func(i, j int) bool {
			return bytes.Equal(have[i*size:][:size], want[j*size:][:size])
		})
	case c.mode == Loose && (tag == "Float16Array" || tag == "Float32Array" || tag == "Float64Array"):
		length := int(lengthOf(a))
		return len(have) == len(want) && containsInOrder(length, length, func(i, j int) bool {
			return engine.GetKey(a, engine.Int(i)).StrictEquals(engine.GetKey(e, engine.Int(j)))
		})
	}
	return bytes.Equal(have, want)
}
