package fs

// The options argument, and the encodings that it names.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

// options is the argument that may be an object, an encoding, or missing.
type options struct {
	given goja.Value
	// encoding is a valid name, "buffer", or empty.
	encoding string
	signal   *goja.Object
}

func (f *fileSystem) options(v goja.Value) options {
	o := options{given: v}
	encoding := v
	if object, ok := v.(*goja.Object); ok {
		encoding = engine.Get(object, "encoding")
		if signal := engine.Get(object, "signal"); !goja.IsUndefined(signal) {
			f.rt.CallMethod(f.rt.Require("internal/validators"), "validateAbortSignal", signal, engine.String("options.signal"))
			o.signal = signal.(*goja.Object)
		}
	} else if !engine.IsNullish(v) && !goja.IsString(v) {
		panic(f.rt.Errors.InvalidArgType("options", v, "string", "Object"))
	}
	if encoding.ToBoolean() {
		if !goja.IsString(encoding) || encoding.String() != "buffer" && !isEncoding(encoding.String()) {
			panic(f.invalidValue("encoding", encoding, "is invalid encoding"))
		}
		o.encoding = encoding.String()
	}
	return o
}

func (o options) get(name string) goja.Value { return property(o.given, name) }

// copyInto copies the options, inherited ones too.
func (o options) copyInto(target *goja.Object) {
	if o.encoding != "" {
		engine.Set(target, "encoding", engine.String(o.encoding))
	}
	for object, _ := o.given.(*goja.Object); object != nil; object = object.Prototype() {
		for _, key := range object.Keys() {
			engine.Set(target, key, o.get(key))
		}
	}
}

// name presents a file's name or path, as UTF-8 unless told otherwise.
func (f *fileSystem) name(name, encoding string) goja.Value {
	switch encoding {
	case "buffer":
		return f.rt.Buffer([]byte(name))
	case "":
		encoding = "utf8"
	}
	return f.decode([]byte(name), encoding)
}

// content takes data to write: a view's memory, or a string in the encoding.
func (f *fileSystem) content(v goja.Value, name, encoding string) []byte {
	if data, ok := engine.ViewBytes(v); ok {
		return data
	}
	if !goja.IsString(v) {
		panic(f.rt.Errors.InvalidArgType(name, v, "string", "Buffer", "TypedArray", "DataView"))
	}
	return encode(v, encoding)
}

func isEncoding(name string) bool {
	_, ok := codec.Parse(name)
	return ok
}

// encode takes an encoding that is not known as UTF-8.
func encode(text goja.Value, encoding string) []byte {
	parsed, _ := codec.Parse(encoding)
	return parsed.Encode(text)
}

func (f *fileSystem) decode(data []byte, encoding string) goja.Value {
	parsed, ok := codec.Parse(encoding)
	if !ok {
		panic(f.rt.Errors.UnknownEncoding(encoding))
	}
	parsed.CheckSize(f.rt.Errors, len(data))
	return parsed.Decode(data)
}
