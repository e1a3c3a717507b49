package zlib

// The Go side of a compression stream.

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
	"minijs/modules/zlib/internal/press"
)

// A handle is one stream's codec. A step may be on the pool when the script
// resets, retunes or closes it, so those take effect between steps.
type handle struct {
	rt      *host.Runtime
	options press.Options
	// codec is nil until the first step, and again after a reset or close.
	codec         press.Codec
	busy, retuned bool
}

func handleClass(rt *host.Runtime) *engine.Class[handle] {
	class := engine.NewClass[handle](rt.Engine)
	// step(input, flush, limit[, callback]) gives { output, consumed, paused, error }.
	class.Method("step", 4, (*handle).step)
	// retune(level, huffmanOnly)
	class.Method("retune", 2, func(h *handle, call goja.FunctionCall) goja.Value {
		h.options.Level, h.options.HuffmanOnly = int(call.Argument(0).ToInteger()), call.Argument(1).ToBoolean()
		h.retuned = true
		return nil
	})
	for _, name := range [...]string{"reset", "close"} {
		class.Method(name, 0, func(h *handle, _ goja.FunctionCall) goja.Value {
			if h.codec != nil && !h.busy {
				h.codec.Close()
			}
			h.codec = nil
			return nil
		})
	}
	return class
}

func (h *handle) step(call goja.FunctionCall) goja.Value {
	rt := h.rt
	if h.busy {
		panic(rt.Errors.New(engine.Error, "ERR_INVALID_STATE", "Invalid state: a write is already in progress"))
	}
	request := press.Request{
		Input: rt.Errors.CheckBytes(call.Argument(0), "chunk"),
		Flush: press.Flush(call.Argument(1).ToInteger()), Limit: int(call.Argument(2).ToInteger()),
	}
	codec, callback := h.prepare(), call.Argument(3)
	if goja.IsUndefined(callback) {
		return h.describe(codec.Step(request))
	}
	var result press.Result
	h.busy = true
	rt.Submit(host.Request{
		Name: "zlib", Kind: libuv.CPU, Callback: callback,
		Work: func() { result = codec.Step(request) },
		Done: func() {
			if h.busy = false; h.codec != codec {
				codec.Close()
			}
			rt.Call(callback, nil, h.describe(result))
		},
	})
	return nil
}

func (h *handle) prepare() press.Codec {
	if h.codec == nil {
		h.codec = press.New(h.options)
	}
	if encoder, ok := h.codec.(*press.Encoder); ok && h.retuned {
		if err := encoder.Retune(h.options.Level, h.options.HuffmanOnly); err != nil {
			panic(h.rt.Errors.Plain(engine.Error, "Z_STREAM_ERROR", err.Error()))
		}
	}
	h.retuned = false
	return h.codec
}

func (h *handle) describe(result press.Result) goja.Value {
	object := h.rt.VM.NewObject()
	engine.Set(object, "output", h.rt.Buffer(result.Output))
	engine.Set(object, "consumed", engine.Int(result.Consumed))
	engine.Set(object, "paused", engine.Bool(result.Paused))
	if result.Err != nil {
		err := h.rt.NewError(engine.Error, result.Err.Message)
		engine.Set(err, "errno", engine.Int(result.Err.Errno))
		engine.Set(err, "code", engine.String(result.Err.Code))
		engine.Set(object, "error", err)
	}
	return object
}
