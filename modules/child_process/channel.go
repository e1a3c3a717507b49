package childprocess

// Passes descriptors over a forked child's channel.

import (
	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules/internal/socket"
)

// bindChannel adds what a pipe needs to carry descriptors along with messages.
func bindChannel(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "makeChannel", 1, func(call goja.FunctionCall) goja.Value {
		stream := socket.Of(rt, call.Argument(0)).Stream
		stream.ReceiveDescriptors()
		unix.CloseOnExec(stream.Descriptor()) // a grandchild would hold the channel open
		return nil
	})
	// takeDescriptor(pipe) returns the oldest that arrived, or undefined.
	rt.SetFunc(binding, "takeDescriptor", 1, func(call goja.FunctionCall) goja.Value {
		if fd, ok := socket.Of(rt, call.Argument(0)).Stream.TakeDescriptor(); ok {
			return engine.Int(fd)
		}
		return nil
	})
	// writePassing(pipe, buffer, handle, callback(error)) works like pipe.write.
	rt.SetFunc(binding, "writePassing", 4, func(call goja.FunctionCall) goja.Value {
		pipe, passed, callback := socket.Of(rt, call.Argument(0)), socket.Of(rt, call.Argument(2)), call.Argument(3)
		data, _ := engine.Bytes(call.Argument(1))
		cause := rt.NewCause(trace.IO, "child send", nil)
		done := func(err error) {
			rt.Scope(cause, func() {
				if err != nil {
					rt.Call(callback, nil, rt.Errors.Errno(err, "write", ""))
				} else {
					rt.Call(callback, nil)
				}
			})
		}
		if queued, err := pipe.Stream.WritePassing(passed.Stream, done, data); !queued {
			done(err)
		}
		return nil
	})
}
