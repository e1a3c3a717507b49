// Built-ins can call each other without end, as when toString is Object.prototype.toLocaleString.
// goja counts only the calls that scripts make, so these check the stack themselves.

package builtins

import (
	"math"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// GuardRecursion guards what can close such a circle: the methods that take any
// receiver, and whatever supplies arguments. Call it after all methods are in place.
func (b *Builtins) GuardRecursion() {
	for _, class := range [...]unistring.String{"Object", "Function", "Array", "String", "RegExp"} {
		b.guardMethods(b.PrototypeOf(class))
	}
	b.guardMethods(raw.GetNamed(raw.GetError(b.Runtime), "prototype").(*goja.Object))
	b.guardMethods(raw.GetGeneratorPrototype(b.Runtime).Prototype())
	for _, prototype := range [...]*goja.Object{raw.GetIteratorHelperPrototype(b.Runtime), raw.GetIteratorWrapperPrototype(b.Runtime)} {
		b.guardMethods(prototype)
		b.guardSteps(raw.As[raw.IteratorNext](raw.GetNamed(prototype, "next").(*goja.Object)))
	}
	b.MendGlobal("Reflect", b.guardMethods)
	// These read the receiver's toStringTag to word their refusal of it.
	b.guardMethods(b.PrototypeOf("Uint8Array").Prototype())
	for _, class := range [...]unistring.String{"Promise", "Date", "Map", "Set", "WeakMap", "WeakSet", "ArrayBuffer", "DataView"} {
		b.MendGlobal(class, func(*goja.Object) { b.guardMethods(b.PrototypeOf(class)) })
	}
	b.checkNumberReceivers()
	b.MendGlobal("ArrayBuffer", b.checkBufferReceivers)
	b.Wrap(b.PrototypeOf("Function"), "bind", func(call goja.FunctionCall, original raw.Native) goja.Value {
		bound := original(call).(*goja.Object)
		b.guardNative(&raw.As[raw.BoundFunction](bound).NativeFunction)
		return bound
	})
}

func (b *Builtins) guardMethods(o *goja.Object) {
	for _, key := range raw.Keys(o) {
		property := raw.AsProperty(raw.Own(o, key))
		if property == nil {
			continue
		}
		method, _ := property.Value.(*goja.Object)
		for _, function := range [...]*goja.Object{method, property.GetterFunc, property.SetterFunc} {
			if function != nil && raw.TypeOf(function) == raw.TypeNativeFunction && raw.ConstructorOf(function) == nil {
				b.guardNative(raw.As[raw.NativeFunction](function))
			}
		}
	}
}

func (b *Builtins) guardNative(native *raw.NativeFunction) {
	run, construct := native.F, native.Construct
	native.F = func(call goja.FunctionCall) goja.Value {
		b.CheckStack()
		return run(call)
	}
	if construct != nil {
		native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
			b.CheckStack()
			return construct(args, newTarget)
		}
	}
}

// guardSteps guards the way in which one iterator helper reads another, without calling next.
func (b *Builtins) guardSteps(next *raw.IteratorNext) {
	stepperOf := next.GetNextResult
	next.GetNextResult = func(iterator *goja.Object) raw.Stepper {
		step := stepperOf(iterator)
		if step == nil {
			return nil
		}
		return func(sent goja.Value) (goja.Value, bool) {
			b.CheckStack()
			return step(sent)
		}
	}
}

// checkNumberReceivers refuses other objects before goja calls their toString for its message.
func (b *Builtins) checkNumberReceivers() {
	prototype := b.PrototypeOf("Number")
	for _, method := range [...]unistring.String{"toString", "toFixed", "toExponential", "toPrecision", "valueOf"} {
		b.Wrap(prototype, method, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if object, ok := call.This.(*goja.Object); ok && object != prototype && !goja.IsNumber(raw.Unbox(object)) {
				panic(b.TypeError("Number.prototype.%s requires that 'this' be a Number", method))
			}
			return original(call)
		})
	}
}

// checkBufferReceivers does the same for ArrayBuffer.
func (b *Builtins) checkBufferReceivers(*goja.Object) {
	prototype := b.PrototypeOf("ArrayBuffer")
	b.Getter(prototype, "detached", func(call goja.FunctionCall) goja.Value {
		return raw.Bool(b.bufferOf(call.This, "ArrayBuffer", "detached").Detached)
	})
}

// flat is goja's, with a limit on depth.
func (b *Builtins) flat(call goja.FunctionCall) goja.Value {
	source := call.This.ToObject(b.Runtime)
	length, depth := raw.LengthOf(source), int64(1)
	if given := call.Argument(0); !goja.IsUndefined(given) {
		depth = min(given.ToInteger(), math.MaxInt32)
	}
	result := raw.SpeciesArray(source, 0)
	b.flatten(result, 0, source, length, depth)
	return result
}

func (b *Builtins) flatten(result *goja.Object, count int64, source *goja.Object, length, depth int64) int64 {
	b.Nest()
	defer b.Unnest()
	for i := range length {
		if !raw.HasKey(source, raw.IntToValue(i)) {
			continue
		}
		element := raw.Defined(source.GetIdx(i))
		if inner, ok := element.(*goja.Object); ok && depth > 0 && raw.IsArray(inner) {
			count = b.flatten(result, count, inner, raw.LengthOf(inner), depth-1)
		} else {
			raw.CreateDataProperty(result, raw.IntToValue(count), element)
			count++
		}
	}
	return count
}

func (b *Builtins) guardNesting(o *goja.Object, method unistring.String) {
	b.Wrap(o, method, func(call goja.FunctionCall, original raw.Native) goja.Value {
		b.Nest()
		defer b.Unnest()
		return original(call)
	})
}
