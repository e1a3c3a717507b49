// Package buffer is Node's buffer module. Buffer's methods are in Go, so that
// the class costs little to load.
package buffer

import (
	"embed"
	"math"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/errcode"
	"minijs/modules/internal/codec"
)

//go:embed *.js
var source embed.FS

// Module is require('buffer').
var Module = host.Module{
	Name: "buffer", Source: source, Binding: bind,
	Globals: []host.Global{
		{Name: "Buffer", File: "index.js"},
		{Name: "atob", Enumerable: true},
		{Name: "btoa", Enumerable: true},
		{Name: "Blob", File: "blob.js"},
		{Name: "File", File: "blob.js"},
	},
}

// maxLength is the largest size that passes argument checks, as in Node.
const maxLength = errcode.MaxSafeInteger

// buffers is one Runtime's Buffer class.
type buffers struct {
	*host.Runtime
	prototype *goja.Object
}

func bind(rt *host.Runtime, binding *goja.Object) {
	b := &buffers{Runtime: rt}
	rt.SetFunc(binding, "install", 1, func(call goja.FunctionCall) goja.Value {
		class := call.Argument(0).(*goja.Object)
		b.prototype = class.Get("prototype").(*goja.Object)
		b.bindConstructors(class)
		b.bindNumbers()
		b.bindText(class)
		b.bindComparison(class)
		b.bindSearch()
		b.bindRanges()
		return nil
	})
	rt.SetFunc(binding, "warnOfConstructor", 0, b.constructorWarning())
	b.bindConversions(binding)
	engine.Set(binding, "maxLength", engine.Int(maxLength))
	engine.Set(binding, "maxStringLength", engine.Int(codec.MaxStringLength))
}

func (b *buffers) method(name string, length int, fn func(self []byte, call goja.FunctionCall) goja.Value) {
	b.SetFunc(b.prototype, name, length, b.bound(fn))
}

func (b *buffers) bound(fn func(self []byte, call goja.FunctionCall) goja.Value) engine.Native {
	return func(call goja.FunctionCall) goja.Value {
		self, ok := engine.Bytes(call.This)
		if !ok {
			panic(b.Errors.InvalidArgType("buffer", call.This, "Buffer", "TypedArray", "DataView"))
		}
		return fn(self, call)
	}
}

func (b *buffers) wrap(data []byte) *goja.Object { return b.Uint8Array(data, b.prototype) }

func (b *buffers) allocate(size int) []byte {
	if !engine.CanAllocate(int64(size)) {
		panic(b.Errors.Plain(engine.RangeError, "ERR_MEMORY_ALLOCATION_FAILED", "Array buffer allocation failed"))
	}
	return make([]byte, size)
}

func (b *buffers) checkUint8Array(v goja.Value, name string) []byte {
	data, ok := engine.Uint8ArrayBytes(v)
	if !ok {
		panic(b.Errors.InvalidArgType(name, v, "Buffer", "Uint8Array"))
	}
	return data
}

// offsetOr checks an optional integer from 0 to limit.
func (b *buffers) offsetOr(v goja.Value, name string, limit, fallback int) int {
	if goja.IsUndefined(v) {
		return fallback
	}
	return int(b.Errors.CheckInteger(v, name, 0, int64(limit)))
}

func (b *buffers) checkEncoding(name goja.Value) codec.Encoding {
	if goja.IsUndefined(name) {
		return codec.UTF8
	}
	encoding, ok := codec.Parse(name.String())
	if !ok {
		panic(b.Errors.UnknownEncoding(name.String()))
	}
	return encoding
}

// outOfBounds blames the named argument, or with no name the access itself.
func (b *buffers) outOfBounds(name string) *goja.Object {
	message := "Attempt to access memory outside buffer bounds"
	if name != "" {
		message = `"` + name + `" is outside of buffer bounds`
	}
	return b.Errors.New(engine.RangeError, "ERR_BUFFER_OUT_OF_BOUNDS", message)
}

// clamp converts v to an integer from low to high. NaN counts as 0.
func clamp(v goja.Value, low, high int) int {
	number := v.ToFloat()
	if math.IsNaN(number) {
		number = 0
	}
	return int(max(float64(low), min(float64(high), number)))
}
