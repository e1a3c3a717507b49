// These array methods of goja's tell a hole by reading it, and never ask whether the element
// is there. A Proxy with a `get` trap then has no holes, and its `has` trap is not called.

package builtins

import (
	"cmp"
	"iter"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) fixProxyArrays() {
	for name, method := range map[unistring.String]func(list *goja.Object, call goja.FunctionCall) goja.Value{
		"forEach": b.proxyForEach, "some": b.proxySearch(true), "every": b.proxySearch(false), "map": b.proxyMap,
		"filter": b.proxyFilter, "reduce": b.proxyReduce(false), "reduceRight": b.proxyReduce(true),
		"slice": proxySlice, "at": proxyAt,
	} {
		b.Wrap(b.arrayPrototype, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if isProxy(call.This) {
				return method(call.This.(*goja.Object), call)
			}
			return original(call)
		})
	}
	b.Wrap(b.arrayPrototype, "concat", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if isProxy(call.This) || slices.ContainsFunc(call.Arguments, isProxy) {
			return b.proxyConcat(call.This.ToObject(b.Runtime), call)
		}
		return original(call)
	})
}

func isProxy(value goja.Value) bool { return raw.Cast[raw.Proxy](value, raw.TypeProxy) != nil }

// elements yields those that a list has, from start up to end or down to it, without end.
func elements(list *goja.Object, start, end int64) iter.Seq2[int64, goja.Value] {
	return func(yield func(int64, goja.Value) bool) {
		step := int64(cmp.Compare(end, start))
		for at := start; at != end; at += step {
			if raw.HasKey(list, raw.IntToValue(at)) && !yield(at, raw.Defined(list.GetIdx(at))) {
				return
			}
		}
	}
}

// visitor returns the length of a list, and what passes an element to the callback of a method.
func (b *Builtins) visitor(list *goja.Object, call goja.FunctionCall) (int64, func(int64, goja.Value) goja.Value) {
	length, callback, this := raw.LengthOf(list), b.Callable(call.Argument(0)), call.Argument(1)
	return length, func(at int64, element goja.Value) goja.Value {
		return raw.Defined(callback(goja.FunctionCall{This: this, Arguments: []goja.Value{element, raw.IntToValue(at), list}}))
	}
}

func (b *Builtins) proxyForEach(list *goja.Object, call goja.FunctionCall) goja.Value {
	length, visit := b.visitor(list, call)
	for at, element := range elements(list, 0, length) {
		visit(at, element)
	}
	return goja.Undefined()
}

func (b *Builtins) proxySearch(wanted bool) func(*goja.Object, goja.FunctionCall) goja.Value {
	return func(list *goja.Object, call goja.FunctionCall) goja.Value {
		length, visit := b.visitor(list, call)
		for at, element := range elements(list, 0, length) {
			if visit(at, element).ToBoolean() == wanted {
				return raw.Bool(wanted)
			}
		}
		return raw.Bool(!wanted)
	}
}

func (b *Builtins) proxyMap(list *goja.Object, call goja.FunctionCall) goja.Value {
	length, visit := b.visitor(list, call)
	result := raw.SpeciesArray(list, length)
	for at, element := range elements(list, 0, length) {
		raw.CreateDataProperty(result, raw.IntToValue(at), visit(at, element))
	}
	return result
}

func (b *Builtins) proxyFilter(list *goja.Object, call goja.FunctionCall) goja.Value {
	length, visit := b.visitor(list, call)
	result, count := raw.SpeciesArray(list, 0), 0
	for at, element := range elements(list, 0, length) {
		if visit(at, element).ToBoolean() {
			raw.CreateDataProperty(result, raw.Int(count), element)
			count++
		}
	}
	return result
}

func (b *Builtins) proxyReduce(backwards bool) func(*goja.Object, goja.FunctionCall) goja.Value {
	return func(list *goja.Object, call goja.FunctionCall) (total goja.Value) {
		start, end, callback := int64(0), raw.LengthOf(list), b.Callable(call.Argument(0))
		if backwards {
			start, end = end-1, -1
		}
		if len(call.Arguments) > 1 {
			total = call.Argument(1)
		}
		for at, element := range elements(list, start, end) {
			if total != nil {
				element = callback(goja.FunctionCall{This: goja.Undefined(), Arguments: []goja.Value{total, element, raw.IntToValue(at), list}})
			}
			total = raw.Defined(element)
		}
		if total == nil {
			panic(b.TypeError("Reduce of empty array with no initial value"))
		}
		return total
	}
}

func proxyAt(list *goja.Object, call goja.FunctionCall) goja.Value {
	length, at := raw.LengthOf(list), call.Argument(0).ToNumber().ToInteger()
	if at < 0 {
		at += length
	}
	if at >= 0 && at < length {
		return raw.Defined(list.GetIdx(at))
	}
	return goja.Undefined()
}

func proxySlice(list *goja.Object, call goja.FunctionCall) goja.Value {
	first, last, length := call.Argument(0), call.Argument(1), int(raw.LengthOf(list))
	start := int64(relativeIndex(first, 0, length))
	end := max(int64(relativeIndex(last, length, length)), start)
	result := raw.SpeciesArray(list, end-start)
	for at, element := range elements(list, start, end) {
		raw.CreateDataProperty(result, raw.IntToValue(at-start), element)
	}
	raw.SetKey(result, raw.ASCII("length"), raw.IntToValue(end-start), true)
	return result
}

func (b *Builtins) proxyConcat(first *goja.Object, call goja.FunctionCall) goja.Value {
	const longest = 1<<53 - 1
	items := append([]goja.Value{first}, call.Arguments...)
	result, count := raw.SpeciesArray(first, 0), int64(0)
	for _, item := range items {
		list, ok := item.(*goja.Object)
		if !ok || !isSpreadable(list) {
			raw.CreateDataProperty(result, raw.IntToValue(count), item)
			count++
			continue
		}
		length := raw.LengthOf(list)
		if count+length > longest {
			panic(b.TypeError("Invalid array length"))
		}
		for at, element := range elements(list, 0, length) {
			raw.CreateDataProperty(result, raw.IntToValue(count+at), element)
		}
		count += length
	}
	raw.SetKey(result, raw.ASCII("length"), raw.IntToValue(count), true)
	return result
}

func isSpreadable(object *goja.Object) bool {
	if wish := raw.Defined(raw.GetKey(object, goja.SymIsConcatSpreadable, nil)); !goja.IsUndefined(wish) {
		return wish.ToBoolean()
	}
	return raw.IsArray(object)
}
