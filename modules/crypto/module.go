// Package crypto is Node's crypto module and the Web Crypto globals.
package crypto

import (
	"bytes"
	"embed"
	"errors"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
	"minijs/modules/crypto/internal/fault"
	"minijs/modules/crypto/internal/keys"
	"minijs/modules/internal/codec"
)

//go:embed *.js subtle/*.js
var source embed.FS

// Module is require('crypto').
var Module = host.Module{
	Name: "crypto", Source: source, Binding: bind,
	Globals: []host.Global{
		{Name: "crypto", File: "web.js", Enumerable: true},
		{Name: "Crypto", File: "web.js"},
		{Name: "CryptoKey", File: "subtle/crypto_key.js"},
		{Name: "SubtleCrypto", File: "subtle/index.js"},
	},
}

// binder fills in one Runtime's binding.
type binder struct {
	*host.Runtime
	binding *goja.Object
	keys    *engine.Class[keys.Key]
	stock   randomStock
}

func bind(rt *host.Runtime, binding *goja.Object) {
	b := &binder{Runtime: rt, binding: binding, keys: engine.NewClass[keys.Key](rt.Engine)}
	b.bindHashes()
	b.bindRandom()
	b.bindPrimes()
	b.bindDerivation()
	b.bindCiphers()
	b.bindKeys()
	b.bindGeneration()
	b.bindAsymmetric()
	b.bindGroups()
	b.bindCertificates()
}

// A task is an operation whose arguments have been checked and copied. It must
// not touch JavaScript; the result that it returns does.
type task func() (result, error)

type result func() goja.Value

// defineTask adds name+"Sync", and name, which runs on the pool and takes a
// callback after its other arguments.
func (b *binder) defineTask(name string, length int, prepare func(call goja.FunctionCall) task) {
	b.SetFunc(b.binding, name+"Sync", length, func(call goja.FunctionCall) goja.Value {
		value, err := prepare(call)()
		b.check(err)
		return value()
	})
	b.SetFunc(b.binding, name, length+1, func(call goja.FunctionCall) goja.Value {
		callback := call.Argument(length)
		if last := len(call.Arguments) - 1; last >= 0 && last < length && engine.IsCallable(call.Arguments[last]) {
			callback, call.Arguments = call.Arguments[last], call.Arguments[:last]
		}
		b.submit("crypto."+name, prepare(call), callback)
		return nil
	})
}

func (b *binder) submit(name string, work task, callback goja.Value) {
	b.Errors.CheckFunction(callback, "callback")
	var value result
	var err error
	b.Submit(host.Request{
		Name: name, Kind: libuv.CPU, Callback: callback,
		Work: func() { value, err = work() },
		Done: func() {
			if err != nil {
				b.Call(callback, nil, b.errorOf(err))
			} else {
				b.Call(callback, nil, goja.Null(), value())
			}
		},
	})
}

func (b *binder) buffered(data []byte, err error) (result, error) {
	return func() goja.Value { return b.Buffer(data) }, err
}

func (b *binder) check(err error) {
	if err != nil {
		panic(b.errorOf(err))
	}
}

func (b *binder) errorOf(err error) *goja.Object {
	known, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return b.Errors.Plain(engine.Error, "ERR_CRYPTO_OPERATION_FAILED", err.Error())
	}
	class := engine.Error
	if known.Class != "" {
		class = engine.ErrorClass(known.Class)
	}
	object := b.NewError(class, known.Message)
	for _, property := range [...][2]string{{"library", known.Library}, {"reason", known.Reason}, {"code", known.Code}} {
		if property[1] != "" {
			engine.Set(object, property[0], engine.String(property[1]))
		}
	}
	return object
}

// input returns the bytes of a string or of binary data, which it may share.
func (b *binder) input(v, encodingName goja.Value, name string) []byte {
	if goja.IsString(v) {
		encoding, _ := codec.ParseValue(encodingName)
		return encoding.Encode(v)
	}
	data, ok := engine.Bytes(v)
	if !ok {
		panic(b.Errors.InvalidArgType(name, v, "string", "ArrayBuffer", "Buffer", "TypedArray", "DataView"))
	}
	return data
}

// snapshot is input for a task: the script may change its own copy meanwhile.
func (b *binder) snapshot(v goja.Value, name string) []byte {
	return bytes.Clone(b.input(v, nil, name))
}

// chunk is input for update(), which refuses a bare ArrayBuffer.
func (b *binder) chunk(v, encodingName goja.Value, name string) []byte {
	if _, isView := engine.ViewBytes(v); !isView && !goja.IsString(v) {
		panic(b.Errors.InvalidArgType(name, v, "string", "Buffer", "TypedArray", "DataView"))
	}
	if encoding, _ := codec.ParseValue(encodingName); encoding == codec.Hex && goja.IsString(v) {
		if length := v.(goja.String).Length(); length%2 != 0 {
			panic(b.Errors.InvalidArgValue(engine.TypeError, "encoding", encodingName, "is invalid for data of length "+engine.Int(length).String()))
		}
	}
	return b.input(v, encodingName, name)
}

// output returns data as a string in the named encoding, or else as a Buffer.
func (b *binder) output(data []byte, encodingName goja.Value) goja.Value {
	if !engine.IsNullish(encodingName) {
		if encoding, ok := codec.Parse(encodingName.String()); ok {
			return encoding.Decode(data)
		}
	}
	return b.Buffer(data)
}

// optionsAt returns an argument that must be an object, if it is given.
func (b *binder) optionsAt(call goja.FunctionCall, at int) goja.Value {
	options := call.Argument(at)
	if !goja.IsUndefined(options) {
		b.Errors.CheckObject(options, "options")
	}
	return options
}

// option reads a property of an options object that may be absent.
func option(options goja.Value, name string) goja.Value {
	if object, ok := options.(*goja.Object); ok {
		return engine.Get(object, name)
	}
	return goja.Undefined()
}
