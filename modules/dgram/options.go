package dgram

// A handle's socket options.

import (
	"math"
	"net/netip"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/libuv"
	"minijs/modules/internal/socket"
)

func defineOptions(class *engine.Class[handle]) {
	defineStatus(class, "setBroadcast", func(h *handle, call goja.FunctionCall) error { return h.SetBroadcast(call.Argument(0).ToBoolean()) })
	defineStatus(class, "setTTL", func(h *handle, call goja.FunctionCall) error { return h.SetTTL(int(call.Argument(0).ToInteger())) })
	defineStatus(class, "setMulticastTTL", func(h *handle, call goja.FunctionCall) error {
		return h.SetMulticastTTL(int(call.Argument(0).ToInteger()))
	})
	defineStatus(class, "setMulticastLoopback", func(h *handle, call goja.FunctionCall) error {
		return h.SetMulticastLoopback(call.Argument(0).ToBoolean())
	})
	defineStatus(class, "setMulticastInterface", func(h *handle, call goja.FunctionCall) error {
		device, err := optionalIP(call.Argument(0))
		if err != nil {
			return err
		}
		return h.SetMulticastInterface(device)
	})
	// setMembership(join, group, interface, source); the last two are optional.
	defineStatus(class, "setMembership", func(h *handle, call goja.FunctionCall) (err error) {
		var membership libuv.Membership
		for i, field := range []*netip.Addr{&membership.Group, &membership.Interface, &membership.Source} {
			if *field, err = optionalIP(call.Argument(i + 1)); err != nil {
				return err
			}
		}
		return h.SetMembership(membership, call.Argument(0).ToBoolean())
	})
	// bufferSize(isReceive, size) sets the size unless that is 0. It returns the size or an errno.
	class.Method("bufferSize", 2, func(h *handle, call goja.FunctionCall) goja.Value {
		buffer, size := libuv.SendBuffer, int(call.Argument(1).ToInteger())
		if call.Argument(0).ToBoolean() {
			buffer = libuv.ReceiveBuffer
		}
		var err error
		switch {
		case size > math.MaxInt32:
			err = unix.EINVAL
		case size > 0:
			err = h.SetBufferSize(buffer, size)
		default:
			size, err = h.BufferSize(buffer)
		}
		if err != nil {
			return socket.Status(err)
		}
		return engine.Int(size)
	})
}

func optionalIP(text goja.Value) (netip.Addr, error) {
	if engine.IsNullish(text) {
		return netip.Addr{}, nil
	}
	ip, err := netip.ParseAddr(text.String())
	if err != nil {
		return ip, unix.EINVAL
	}
	return ip, nil
}
