package buffer

// The ways to make a Buffer.

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

func (b *buffers) bindConstructors(class *goja.Object) {
	b.SetFunc(class, "from", 3, func(call goja.FunctionCall) goja.Value {
		return b.from(call.Argument(0), call.Argument(1), call.Argument(2))
	})
	b.SetFunc(class, "copyBytesFrom", 3, b.copyBytesFrom)
	b.SetFunc(class, "of", 0, func(call goja.FunctionCall) goja.Value {
		return b.fromArrayLike(b.Array(slices.Clone(call.Arguments)...), len(call.Arguments))
	})
	b.SetFunc(class, "alloc", 3, func(call goja.FunctionCall) goja.Value {
		data := b.allocate(b.checkSize(call.Argument(0)))
		if value := call.Argument(1); !goja.IsUndefined(value) && len(data) > 0 {
			b.fill(data, value, b.fillEncoding(value, call.Argument(2)))
		}
		return b.wrap(data)
	})
	for _, name := range [...]string{"allocUnsafe", "allocUnsafeSlow"} {
		b.SetFunc(class, name, 1, func(call goja.FunctionCall) goja.Value {
			return b.wrap(b.allocate(b.checkSize(call.Argument(0))))
		})
	}
	b.SetFunc(class, "isBuffer", 1, func(call goja.FunctionCall) goja.Value {
		object, ok := call.Argument(0).(*goja.Object)
		return engine.Bool(ok && (object.Prototype() == b.prototype || b.VM.InstanceOf(object, class)))
	})
	b.SetFunc(class, "concat", 2, b.concat)
}

func (b *buffers) checkSize(size goja.Value) int {
	return int(b.Errors.CheckNumber(size, "size", 0, maxLength))
}

func (b *buffers) from(value, encodingOrOffset, length goja.Value) *goja.Object {
	if goja.IsString(value) {
		encoding := codec.UTF8
		if goja.IsString(encodingOrOffset) && encodingOrOffset.ToBoolean() {
			encoding = b.checkEncoding(encodingOrOffset)
		}
		return b.wrap(encoding.Encode(value))
	}
	if object, ok := value.(*goja.Object); ok && !engine.IsCallable(object) {
		if buffer := b.fromObject(object, encodingOrOffset, length); buffer != nil {
			return buffer
		}
	}
	panic(b.Errors.InvalidArgType("first argument", value, "string", "Buffer", "ArrayBuffer", "Array", "Array-like Object"))
}

// fromObject returns nil for an object that stands for no bytes.
func (b *buffers) fromObject(object *goja.Object, encodingOrOffset, length goja.Value) *goja.Object {
	if memory, ok := engine.ArrayBufferBytes(object); ok {
		return b.fromArrayBuffer(object, len(memory), encodingOrOffset, length)
	}
	if engine.ElementSize(object) == 1 {
		data, _ := engine.Bytes(object)
		return b.wrap(append([]byte{}, data...))
	}
	if valueOf := engine.Get(object, "valueOf"); valueOf.ToBoolean() {
		inner := b.Call(valueOf, object)
		if innerObject, isObject := inner.(*goja.Object); isObject && innerObject != object || goja.IsString(inner) {
			return b.from(inner, encodingOrOffset, length)
		}
	}
	_, isView := engine.ArrayBufferBytes(object.Get("buffer"))
	if count := engine.Get(object, "length"); isView || !goja.IsUndefined(count) {
		if !goja.IsNumber(count) {
			return b.wrap([]byte{})
		}
		return b.fromArrayLike(object, clamp(count, 0, maxLength))
	}
	if data, ok := object.Get("data").(*goja.Object); ok && data.ClassName() == "Array" &&
		engine.Get(object, "type").StrictEquals(engine.String("Buffer")) {
		return b.fromArrayLike(data, int(data.Get("length").ToInteger()))
	}
	if toPrimitive := object.GetSymbol(goja.SymToPrimitive); toPrimitive != nil && engine.IsCallable(toPrimitive) {
		if text := b.Call(toPrimitive, object, engine.String("string")); goja.IsString(text) {
			return b.from(text, encodingOrOffset, length)
		}
	}
	return nil
}

func (b *buffers) fromArrayBuffer(memory *goja.Object, size int, offset, length goja.Value) *goja.Object {
	start := clamp(offset, -1, maxLength)
	if start < 0 || start > size {
		panic(b.outOfBounds("offset"))
	}
	end := size
	if !goja.IsUndefined(length) {
		if end = start + clamp(length, 0, maxLength); end > size {
			panic(b.outOfBounds("length"))
		}
	}
	if engine.IsDetached(memory) {
		panic(b.NewError(engine.TypeError, "Cannot perform Construct on a detached ArrayBuffer"))
	}
	return b.Uint8View(memory, start, end, b.prototype)
}

func (b *buffers) fromArrayLike(items *goja.Object, count int) *goja.Object {
	data := b.allocate(count)
	for i := range data {
		data[i] = toByte(engine.OrUndefined(items.GetIdx(int64(i))))
	}
	return b.wrap(data)
}

// toByte converts as storing into a Uint8Array does.
func toByte(v goja.Value) byte {
	number := v.ToFloat()
	if math.Abs(number) < 1<<62 {
		return byte(int64(number))
	}
	return 0 // NaN, infinite, or a multiple of 256
}

func (b *buffers) copyBytesFrom(call goja.FunctionCall) goja.Value {
	view := call.Argument(0)
	width := engine.ElementSize(view)
	if width == 0 {
		panic(b.Errors.InvalidArgType("view", view, "TypedArray"))
	}
	data, _ := engine.Bytes(view)
	count := len(data) / width
	start := min(count, b.offsetOr(call.Argument(1), "offset", maxLength, 0))
	end := min(count, start+b.offsetOr(call.Argument(2), "length", maxLength, count))
	return b.wrap(append([]byte{}, data[start*width:end*width]...))
}

func (b *buffers) concat(call goja.FunctionCall) goja.Value {
	list := b.Errors.CheckArray(call.Argument(0), "list")
	var parts [][]byte
	total := 0
	for i := range list.Get("length").ToInteger() {
		item := engine.OrUndefined(list.GetIdx(i))
		part, ok := engine.Uint8ArrayBytes(item)
		if !ok {
			b.checkUint8Array(item, "list["+strconv.FormatInt(i, 10)+"]")
		}
		parts, total = append(parts, part), total+len(part)
	}
	if len(parts) > 0 {
		total = b.offsetOr(call.Argument(1), "length", maxLength, total)
	}
	joined := b.allocate(total)
	rest := joined
	for _, part := range parts {
		rest = rest[copy(rest, part):]
	}
	return b.wrap(joined)
}

// constructorWarning warns once of `new Buffer()`, unless a package is the
// caller: its users could do nothing about it.
func (b *buffers) constructorWarning() engine.Native {
	warned := false
	return func(goja.FunctionCall) goja.Value {
		if !warned && (b.Options.Warnings.PendingDeprecation || !b.calledFromPackage()) {
			warned = true
			b.Warn("Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(), "+
				"Buffer.allocUnsafe(), or Buffer.from() methods instead.", "DeprecationWarning", "DEP0005")
		}
		return nil
	}
}

func (b *buffers) calledFromPackage() bool {
	for _, frame := range b.CallStack(8) {
		if !frame.IsBuiltin() {
			return strings.Contains(frame.File, "/node_modules/")
		}
	}
	return false
}
