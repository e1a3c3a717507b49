package webassembly

// This file carries calls, and references to functions, both ways.

import (
	"slices"
	"strconv"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero/api"

	"minijs/host/engine"
)

// A function is one of WebAssembly's that JavaScript has seen.
type function struct {
	functionPlace
	signature
	object *goja.Object
	// call takes the arguments from stack, and leaves the results there.
	call func(stack []uint64)
	// reference is 0 until a table or a global needs it.
	reference uintptr
}

type functionPlace struct {
	instance *instance
	index    uint32
}

func (s signature) equals(other signature) bool {
	return slices.Equal(s.parameters, other.parameters) && slices.Equal(s.results, other.results)
}

// functionOf returns nil for any value but an exported function.
func (r *realm) functionOf(value goja.Value) *function {
	return r.functionHandles.Of(r.rt.CallMethod(r.functions, "get", value))
}

func (i *instance) function(index uint32) *function {
	isImported := int(index) < len(i.imported)
	if isImported && i.known[index] == nil {
		i.known[index] = i.functionOf(i.imported[index])
	}
	if f := i.known[index]; f != nil {
		return f
	}
	handle, f := i.functionHandles.New()
	*f = function{functionPlace: functionPlace{i, index}, signature: i.outline.signatureOf(index), call: i.callerOfOwn(index)}
	if isImported {
		f.call = i.callerOf(i.imported[index], f.signature)
	}
	f.object = i.rt.Func(strconv.Itoa(int(index)), len(f.parameters), func(call goja.FunctionCall) goja.Value {
		stack := make([]uint64, max(len(f.parameters), len(f.results)))
		i.encodeAll(f.parameters, slices.Clone(call.Arguments), stack)
		f.call(stack)
		switch len(f.results) {
		case 0:
			return nil
		case 1:
			return i.decode(f.results[0], stack[0])
		}
		return i.rt.Array(i.decodeAll(f.results, stack)...)
	})
	i.rt.CallMethod(i.functions, "set", f.object, handle)
	i.known[index] = f
	return f
}

func (i *instance) callerOfOwn(index uint32) func(stack []uint64) {
	var idle api.Function
	return func(stack []uint64) {
		// An api.Function serves one call at a time, and an import may call back in.
		function := idle
		if idle = nil; function == nil {
			function = engineOf(i.module).NewFunction(index)
		}
		err := function.CallWithStack(i.callContext(), stack)
		if err == nil { // after an overflow it would keep a huge stack
			idle = function
		}
		i.check(err, "RuntimeError")
	}
}

// callerOf adapts a function of JavaScript's.
func (s *store) callerOf(fn goja.Value, of signature) func(stack []uint64) {
	return func(stack []uint64) {
		results := []goja.Value{s.rt.Call(fn, nil, s.decodeAll(of.parameters, stack)...)}
		if len(of.results) > 1 {
			spread := s.rt.CallMethod(s.rt.Require("webassembly/conversions.js"), "spread", results[0])
			if results = engine.Elements(spread.(*goja.Object)); len(results) != len(of.results) {
				panic(s.rt.NewError(engine.TypeError, "multi-return length mismatch"))
			}
		}
		s.encodeAll(of.results, results, stack)
	}
}

// referenceTo makes a reference that is valid in s.
func (s *store) referenceTo(f *function) uintptr {
	if f.instance.store == s {
		if f.reference == 0 {
			f.reference = engineOf(f.instance.module).FunctionInstanceReference(f.index)
		}
		return f.reference
	}
	if s.adopted[f] == 0 {
		found, _ := outlineOf(importer(f.signature))
		adapter := s.instantiate(&compiled{outline: found, binary: found.normalized()}, []goja.Value{f.object})
		s.adopted[f] = engineOf(adapter.module).FunctionInstanceReference(0)
	}
	return s.adopted[f]
}

func (s *store) functionAt(reference uintptr) *function {
	for _, i := range s.unindexed {
		references := engineOf(i.module)
		for index := range uint32(len(i.outline.functionTypes)) {
			s.byKey[s.keyOf(references.FunctionInstanceReference(index))] = functionPlace{i, index}
		}
	}
	s.unindexed = nil
	place, ok := s.byKey[s.keyOf(reference)]
	if !ok {
		panic(s.rt.Errors.NotSupported("Using a function of a WebAssembly instance that has not finished starting"))
	}
	return place.instance.function(place.index)
}
