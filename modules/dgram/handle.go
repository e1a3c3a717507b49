package dgram

// The object behind a socket: its addresses, and the datagrams that pass through it.

import (
	"bytes"
	"net/netip"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
	"minijs/modules/internal/socket"
)

type handle struct {
	*libuv.UDP
	rt      *host.Runtime
	untrack func()
	// made is the moment that the socket was made, whose async context its messages have.
	made host.Cause
}

// defineStatus adds a method that returns 0 or an errno.
func defineStatus(class *engine.Class[handle], name string, act func(h *handle, call goja.FunctionCall) error) {
	class.Method(name, 0, func(h *handle, call goja.FunctionCall) goja.Value { return socket.Status(act(h, call)) })
}

func defineTraffic(class *engine.Class[handle]) {
	defineStatus(class, "open", func(h *handle, call goja.FunctionCall) error { return h.Open(int(call.Argument(0).ToInteger())) })
	// bind(ip, port, { type, reuseAddr, reusePort, ipv6Only })
	defineStatus(class, "bind", func(h *handle, call goja.FunctionCall) error {
		options := call.Argument(2).(*goja.Object)
		flag := func(name string) bool { return engine.Get(options, name).ToBoolean() }
		address, err := addressFrom(call.Argument(0), call.Argument(1), engine.Get(options, "type").String() == "udp6")
		if err != nil {
			return err
		}
		return h.Bind(address, libuv.UDPBindOptions{
			BindOptions:  libuv.BindOptions{IPv6Only: flag("ipv6Only"), ReusePort: flag("reusePort")},
			ReuseAddress: flag("reuseAddr"),
		})
	})
	// connect(ip, port, isIPv6)
	defineStatus(class, "connect", func(h *handle, call goja.FunctionCall) error {
		peer, err := addressFrom(call.Argument(0), call.Argument(1), call.Argument(2).ToBoolean())
		if err != nil {
			return err
		}
		return h.Connect(peer)
	})
	defineStatus(class, "disconnect", func(h *handle, _ goja.FunctionCall) error { return h.Disconnect() })
	// Each fills in { address, family, port }.
	defineStatus(class, "getsockname", func(h *handle, call goja.FunctionCall) error {
		return socket.DescribeAddress(call.Argument(0), h.LocalAddress)
	})
	defineStatus(class, "getpeername", func(h *handle, call goja.FunctionCall) error {
		return socket.DescribeAddress(call.Argument(0), h.RemoteAddress)
	})
	// recvStart(onMessage(errno, buffer, { address, family, port, size }))
	defineStatus(class, "recvStart", func(h *handle, call goja.FunctionCall) error { return h.receive(call.Argument(0)) })
	defineStatus(class, "recvStop", func(h *handle, _ goja.FunctionCall) error {
		h.StopReceiving()
		return nil
	})
	defineStatus(class, "setRef", func(h *handle, call goja.FunctionCall) error {
		h.SetRef(call.Argument(0).ToBoolean())
		return nil
	})
	defineStatus(class, "close", func(h *handle, _ goja.FunctionCall) error {
		h.Close(h.untrack)
		return nil
	})
	class.Method("send", 5, (*handle).send)
	class.Getter("fd", func(h *handle) goja.Value { return engine.Int(h.Descriptor()) })
	class.Getter("unsentCount", func(h *handle) goja.Value {
		count, _ := h.Unsent()
		return engine.Int(count)
	})
	class.Getter("unsentBytes", func(h *handle) goja.Value {
		_, size := h.Unsent()
		return engine.Int(size)
	})
}

func (h *handle) receive(onMessage goja.Value) error {
	rt := h.rt
	cause := rt.NewHandleCause(h.made, trace.IO, "UDP message", nil).In(h.made.Context())
	return h.StartReceiving(func(datagram libuv.Datagram) {
		rt.Scope(cause, func() {
			if datagram.Err != nil {
				rt.Call(onMessage, nil, socket.Status(datagram.Err))
				return
			}
			sender := rt.VM.NewObject()
			_ = socket.DescribeAddress(sender, func() (libuv.Address, error) { return libuv.Address{IP: datagram.From}, nil })
			engine.Set(sender, "size", engine.Int(len(datagram.Data)))
			rt.Call(onMessage, nil, socket.Status(nil), rt.Buffer(bytes.Clone(datagram.Data)), sender)
		})
	})
}

// send(buffers, ip, port, isIPv6, callback(errno)) returns a status, or undefined when
// the datagram has to wait and callback will get the status. A connected socket gives no port.
func (h *handle) send(call goja.FunctionCall) goja.Value {
	var data []byte
	for _, buffer := range engine.Elements(call.Argument(0).(*goja.Object)) {
		part, _ := engine.Bytes(buffer)
		data = append(data, part...)
	}
	var to netip.AddrPort
	var err error
	if !goja.IsUndefined(call.Argument(2)) {
		if to, err = addressFrom(call.Argument(1), call.Argument(2), call.Argument(3).ToBoolean()); err != nil {
			return socket.Status(err)
		}
	}
	var cause host.Cause
	var release func()
	callback := call.Argument(4)
	queued, err := h.Send(data, to, func(err error) {
		release()
		h.rt.Callback(cause, callback, nil, socket.Status(err))
	})
	if !queued {
		return socket.Status(err)
	}
	cause = h.rt.NewCause(trace.IO, "UDP send", nil)
	release = h.rt.Track(host.Resource{Type: "SendWrap", Cause: cause}, nil)
	return nil
}

func (h *handle) describe() string {
	if remote, err := h.RemoteAddress(); err == nil {
		return "connected to " + remote.String()
	}
	if local, err := h.LocalAddress(); err == nil {
		return "listening on " + local.String()
	}
	return ""
}

func addressFrom(text, port goja.Value, wantIPv6 bool) (netip.AddrPort, error) {
	ip, err := netip.ParseAddr(text.String())
	if err != nil || ip.Is6() != wantIPv6 {
		return netip.AddrPort{}, unix.EINVAL
	}
	return netip.AddrPortFrom(ip, uint16(port.ToInteger())), nil
}
