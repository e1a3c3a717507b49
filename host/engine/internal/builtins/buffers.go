package builtins

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// SharedClassName is the class of an ArrayBuffer that serves as a SharedArrayBuffer.
const SharedClassName = "SharedArrayBuffer"

// bufferLength checks the arguments of either kind of buffer's constructor.
func (b *Builtins) bufferLength(call goja.FunctionCall) int {
	length := b.byteSize(call.Argument(0).ToNumber(), 1, "Invalid array buffer length")
	if options, ok := call.Argument(1).(*goja.Object); ok && !goja.IsUndefined(raw.Defined(raw.GetNamed(options, "maxByteLength"))) {
		panic(b.TypeError("Buffers with a maxByteLength are not supported"))
	}
	return length
}

// bufferOf returns the receiver of a method of the given class.
func (b *Builtins) bufferOf(this goja.Value, class string, method unistring.String) *raw.ArrayBuffer {
	buffer := raw.Cast[raw.ArrayBuffer](this, raw.TypeArrayBuffer)
	if buffer == nil || (buffer.Class == SharedClassName) != (class == SharedClassName) {
		panic(b.Incompatible(class+".prototype."+string(method), this))
	}
	return buffer
}

// addFixedLength adds the accessors of a buffer whose length cannot change.
func (b *Builtins) addFixedLength(prototype *goja.Object, class string, canChange unistring.String) {
	for _, name := range [...]unistring.String{"byteLength", "maxByteLength"} {
		b.Getter(prototype, name, func(call goja.FunctionCall) goja.Value {
			return raw.Int(len(b.bufferOf(call.This, class, name).Data))
		})
	}
	b.Getter(prototype, canChange, func(call goja.FunctionCall) goja.Value {
		b.bufferOf(call.This, class, canChange)
		return raw.Bool(false)
	})
}

func (b *Builtins) mendArrayBuffer(class *goja.Object) {
	native := raw.As[raw.NativeFunction](class)
	construct := native.Construct
	native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		return construct([]goja.Value{raw.Int(b.bufferLength(goja.FunctionCall{Arguments: args}))}, newTarget)
	}
	prototype := raw.GetNamed(class, "prototype").(*goja.Object)
	b.addFixedLength(prototype, "ArrayBuffer", "resizable")
	for _, name := range [...]unistring.String{"transfer", "transferToFixedLength"} {
		b.Wrap(prototype, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if Pinned.Get(b.bufferOf(call.This, "ArrayBuffer", name).Val) != nil {
				panic(b.TypeError("ArrayBuffer.prototype.%s called with a non-detachable ArrayBuffer", name))
			}
			if goja.IsNumber(call.Argument(0)) {
				b.byteSize(call.Argument(0), 1, "Invalid array buffer length")
			}
			return original(call)
		})
	}
}

func (b *Builtins) addSharedMemory() {
	b.AddGlobal(SharedClassName, b.sharedBufferClass)
	b.AddGlobal("Atomics", b.newAtomics)
}

// SharedBuffer makes a SharedArrayBuffer over data.
func (b *Builtins) SharedBuffer(data []byte) *goja.Object {
	return b.newSharedBuffer(data, raw.GetNamed(b.sharedBufferClass(), "prototype").(*goja.Object))
}

func (b *Builtins) newSharedBuffer(data []byte, prototype *goja.Object) *goja.Object {
	object := b.ToValue(b.NewArrayBuffer(data)).(*goja.Object)
	base := raw.As[raw.Base](object)
	base.Class, base.Prototype = SharedClassName, prototype
	return object
}

func (b *Builtins) sharedBufferClass() *goja.Object {
	if b.sharedClass != nil {
		return b.sharedClass
	}
	class, prototype := b.Class(SharedClassName, 1, func(call goja.FunctionCall, prototype *goja.Object) *goja.Object {
		return b.newSharedBuffer(make([]byte, b.bufferLength(call)), prototype)
	})
	b.sharedClass = class
	species := b.Function("get [Symbol.species]", 0, func(call goja.FunctionCall) goja.Value { return call.This })
	raw.Check(class.DefineAccessorPropertySymbol(goja.SymSpecies, species, nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
	b.addFixedLength(prototype, SharedClassName, "growable")
	b.Method(prototype, "slice", 2, func(call goja.FunctionCall) goja.Value {
		data := b.bufferOf(call.This, SharedClassName, "slice").Data
		bounds := []goja.Value{call.Argument(0).ToNumber()}
		if !goja.IsUndefined(call.Argument(1)) {
			bounds = append(bounds, call.Argument(1).ToNumber())
		}
		start, _ := position(bounds, 0, 0, len(data))
		end, _ := position(bounds, 1, len(data), len(data))
		data = data[start:max(start, end)]
		result := raw.ConstructorOf(raw.SpeciesConstructor(b.Runtime, call.This.(*goja.Object), class))([]goja.Value{raw.Int(len(data))}, nil)
		copy(b.bufferOf(result, SharedClassName, "slice").Data, data)
		return result
	})
	return class
}
