package builtins

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// SharedClassName is the class of an ArrayBuffer that serves as a SharedArrayBuffer.
const SharedClassName = "SharedArrayBuffer"

// bufferLengths checks the arguments of either kind of buffer's constructor. maxLength is -1 unless given.
func (b *Builtins) bufferLengths(call goja.FunctionCall) (length, maxLength int) {
	length = b.byteSize(call.Argument(0).ToNumber(), 1, "Invalid array buffer length")
	options, ok := call.Argument(1).(*goja.Object)
	if !ok {
		return length, -1
	}
	given := raw.Defined(raw.GetNamed(options, "maxByteLength"))
	if goja.IsUndefined(given) {
		return length, -1
	}
	// V8 reserves the addresses, of which there are so many.
	if limit := given.ToNumber().ToInteger(); limit >= int64(length) && limit <= 1<<47 {
		return length, int(limit)
	}
	panic(b.RangeError("Invalid array buffer max length"))
}

// bufferOf returns the receiver of a method of the given class.
func (b *Builtins) bufferOf(this goja.Value, class string, method unistring.String) *raw.ArrayBuffer {
	buffer := raw.Cast[raw.ArrayBuffer](this, raw.TypeArrayBuffer)
	if buffer == nil || (buffer.Class == SharedClassName) != (class == SharedClassName) {
		panic(b.Incompatible(class+".prototype."+string(method), this))
	}
	return buffer
}

func (b *Builtins) addLengthGetters(prototype *goja.Object, class string, canChange unistring.String) {
	for _, name := range [...]unistring.String{"byteLength", "maxByteLength"} {
		b.Getter(prototype, name, func(call goja.FunctionCall) goja.Value {
			buffer := b.bufferOf(call.This, class, name)
			if r := resizableOf(call.This); r != nil && name == "maxByteLength" && !buffer.Detached {
				return raw.Int(r.maxLength)
			}
			return raw.Int(len(buffer.Data))
		})
	}
	b.Getter(prototype, canChange, func(call goja.FunctionCall) goja.Value {
		return raw.Bool(resizableOf(b.bufferOf(call.This, class, canChange).Val) != nil)
	})
}

func (b *Builtins) mendArrayBuffer(class *goja.Object) {
	native := raw.As[raw.NativeFunction](class)
	construct := native.Construct
	native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		length, maxLength := b.bufferLengths(goja.FunctionCall{Arguments: args})
		buffer := construct([]goja.Value{raw.Int(length)}, newTarget)
		if maxLength >= 0 {
			b.makeResizable(buffer, maxLength)
		}
		return buffer
	}
	prototype := raw.GetNamed(class, "prototype").(*goja.Object)
	b.addLengthGetters(prototype, "ArrayBuffer", "resizable")
	b.Method(prototype, "resize", 1, b.resize)
	b.Wrap(prototype, "slice", func(call goja.FunctionCall, original raw.Native) goja.Value {
		b.bufferOf(call.This, "ArrayBuffer", "slice")
		return original(call)
	})
	for _, name := range [...]unistring.String{"transfer", "transferToFixedLength"} {
		b.Wrap(prototype, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if Pinned.Get(b.bufferOf(call.This, "ArrayBuffer", name).Val) != nil {
				panic(b.TypeError("ArrayBuffer.prototype.%s called with a non-detachable ArrayBuffer", name))
			}
			length := len(b.bufferOf(call.This, "ArrayBuffer", name).Data)
			if !goja.IsUndefined(call.Argument(0)) {
				length = b.byteSize(call.Argument(0).ToNumber(), 1, "Invalid array buffer length")
			}
			r := resizableOf(call.This)
			staysResizable := r != nil && name == "transfer"
			if staysResizable && length > r.maxLength {
				panic(b.RangeError("Invalid array buffer length"))
			}
			moved := original(goja.FunctionCall{This: call.This, Arguments: []goja.Value{raw.Int(length)}})
			if staysResizable {
				b.makeResizable(moved.(*goja.Object), r.maxLength)
			}
			return moved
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
		length, maxLength := b.bufferLengths(call)
		if maxLength >= 0 {
			panic(b.TypeError("A SharedArrayBuffer with a maxByteLength is not supported"))
		}
		return b.newSharedBuffer(make([]byte, length), prototype)
	})
	b.sharedClass = class
	species := b.Function("get [Symbol.species]", 0, func(call goja.FunctionCall) goja.Value { return call.This })
	raw.Check(class.DefineAccessorPropertySymbol(goja.SymSpecies, species, nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
	b.addLengthGetters(prototype, SharedClassName, "growable")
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
