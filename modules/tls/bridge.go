package tls

// TLS over a stream that is not a socket.

import (
	"slices"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
	"minijs/modules/internal/socket"
)

// A bridge is a [socket.Transport] over a Duplex written in JavaScript.
type bridge struct {
	rt     *host.Runtime
	stream *goja.Object
	cause  host.Cause
	onRead func([]byte, error)
	unref  bool
}

func bindBridge(rt *host.Runtime, binding *goja.Object) {
	// bridge(stream) returns [handle, feed]. feed takes the stream's bytes, and null at its end.
	rt.SetFunc(binding, "bridge", 1, func(call goja.FunctionCall) goja.Value {
		b := &bridge{rt: rt, stream: call.Argument(0).(*goja.Object), cause: rt.NewCause(trace.IO, "tls write", nil)}
		feed := rt.Func("feed", 1, func(call goja.FunctionCall) goja.Value {
			if data, ok := engine.Bytes(call.Argument(0)); ok {
				b.onRead(data, nil)
			} else {
				b.onRead(nil, libuv.EOF)
			}
			return nil
		})
		return rt.Array(socket.New(rt, b, nil).Object, feed)
	})
}

func (b *bridge) call(method string, args ...goja.Value) {
	b.rt.Scope(b.cause, func() {
		if engine.IsCallable(engine.Get(b.stream, method)) {
			b.rt.CallMethod(b.stream, method, args...)
		}
	})
}

// callback adapts done to a stream's callback, which is never called at once.
func (b *bridge) callback(done func(error)) goja.Value {
	return b.rt.Func("", 1, func(call goja.FunctionCall) goja.Value {
		if done != nil && call.Argument(0).ToBoolean() {
			done(unix.EPIPE)
		} else if done != nil {
			done(nil)
		}
		return nil
	})
}

func (b *bridge) StartReading(onRead func([]byte, error)) error {
	b.onRead = onRead
	b.call("resume")
	return nil
}

func (b *bridge) Write(done func(error), chunks ...[]byte) (queued bool, err error) {
	b.call("write", b.rt.Buffer(slices.Concat(chunks...)), b.callback(done))
	return true, nil
}

func (b *bridge) Shutdown(done func(error)) error {
	b.call("end", b.callback(done))
	return nil
}

func (b *bridge) Ref() {
	b.unref = false
	b.call("ref")
}

func (b *bridge) Unref() {
	b.unref = true
	b.call("unref")
}

// Close leaves the stream to the TLSSocket, which destroys it.
func (b *bridge) Close(onClose func()) { onClose() }

func (b *bridge) StopReading()     { b.call("pause") }
func (b *bridge) QueuedBytes() int { return 0 }
func (b *bridge) Active() bool     { return false }
func (b *bridge) HasRef() bool     { return !b.unref }
