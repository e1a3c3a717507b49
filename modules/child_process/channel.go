package childprocess

// Passes descriptors over a forked child's channel.

import (
	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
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
	// writePassing(pipe, buffer, fd, callback(error)) works like pipe.write.
	rt.SetFunc(binding, "writePassing", 4, func(call goja.FunctionCall) goja.Value {
		pipe, callback := socket.Of(rt, call.Argument(0)), call.Argument(3)
		data, _ := engine.Bytes(call.Argument(1))
		cause := rt.NewCause(trace.IO, "child send", nil)
		// A copy, so that the script may close its own while the write waits.
		passed := libuv.NewStream(rt.Loop)
		done := func(err error) {
			passed.Close(nil)
			rt.Scope(cause, func() {
				if err != nil {
					rt.Call(callback, nil, rt.Errors.Errno(err, "write", ""))
				} else {
					rt.Call(callback, nil)
				}
			})
		}
		fd, err := unix.FcntlInt(uintptr(call.Argument(2).ToInteger()), unix.F_DUPFD_CLOEXEC, unix.Stderr+1)
		if err == nil {
			err = passed.Open(fd)
		}
		queued := false
		if err == nil {
			queued, err = pipe.Stream.WritePassing(passed, done, data)
		}
		if !queued {
			done(err)
		}
		return nil
	})
}
