package socket

// The methods of a handle that need a descriptor.

import (
	"net/netip"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// NewStream makes a Conn over a stream that has no descriptor yet.
func NewStream(rt *host.Runtime) *Conn {
	stream := libuv.NewStream(rt.Loop)
	return New(rt, stream, stream)
}

// Open gives the Conn's stream a descriptor. One that is stdin, stdout or
// stderr is shared with other programs, and is left blocking if it was found so.
func (c *Conn) Open(fd int) error {
	if flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0); err == nil && fd <= unix.Stderr && flags&unix.O_NONBLOCK == 0 {
		restore := func() { _ = unix.SetNonblock(fd, false) }
		c.rt.OnClose(restore)
		libuv.BeforeFatalSignal(restore)
	}
	return c.Stream.Open(fd)
}

func (c *Conn) descriptor() int {
	if c.Stream == nil {
		return -1
	}
	return c.Stream.Descriptor()
}

// defineDescriptorMethods adds what needs a descriptor. Each returns a [Status].
func defineDescriptorMethods(class *engine.Class[Conn]) {
	define := func(name string, act func(c *Conn, call goja.FunctionCall) error) {
		class.Method(name, 0, func(c *Conn, call goja.FunctionCall) goja.Value {
			if c.Stream == nil {
				return Status(unix.ENOTSUP)
			}
			return Status(act(c, call))
		})
	}
	define("open", func(c *Conn, call goja.FunctionCall) error { return c.Open(int(call.Argument(0).ToInteger())) })
	// bind(ip, port, ipv6Only, reusePort) or bind(path)
	define("bind", func(c *Conn, call goja.FunctionCall) error {
		address, err := addressFrom(call.Argument(0), call.Argument(1))
		if err != nil {
			return err
		}
		return c.Stream.Bind(address, libuv.BindOptions{IPv6Only: call.Argument(2).ToBoolean(), ReusePort: call.Argument(3).ToBoolean()})
	})
	define("listen", func(c *Conn, call goja.FunctionCall) error { return c.listen(int(call.Argument(0).ToInteger())) })
	define("setBlocking", func(c *Conn, call goja.FunctionCall) error { return c.Stream.SetBlocking(call.Argument(0).ToBoolean()) })
	define("setNoDelay", func(c *Conn, call goja.FunctionCall) error { return c.Stream.SetNoDelay(call.Argument(0).ToBoolean()) })
	define("setKeepAlive", func(c *Conn, call goja.FunctionCall) error {
		return c.Stream.SetKeepAlive(call.Argument(0).ToBoolean(), time.Duration(call.Argument(1).ToInteger())*time.Second)
	})
	define("resetOnClose", func(c *Conn, _ goja.FunctionCall) error { return c.Stream.ResetOnClose() })
	// Each fills in { address, family, port } for a TCP socket.
	define("getsockname", func(c *Conn, call goja.FunctionCall) error {
		return DescribeAddress(call.Argument(0), c.Stream.LocalAddress)
	})
	define("getpeername", func(c *Conn, call goja.FunctionCall) error {
		return DescribeAddress(call.Argument(0), c.Stream.RemoteAddress)
	})
	// connect(ip, port, callback) or connect(path, undefined, callback)
	class.Method("connect", 3, func(c *Conn, call goja.FunctionCall) goja.Value {
		address, err := addressFrom(call.Argument(0), call.Argument(1))
		if err != nil {
			return Status(err)
		}
		return c.request("ConnectWrap", "socket connect", call.Argument(2), func(done func(error)) error {
			return c.Stream.Connect(address, done)
		})
	})
	define("setTypeOfService", func(c *Conn, call goja.FunctionCall) error {
		return c.Stream.SetTypeOfService(int(call.Argument(0).ToInteger()))
	})
	// getTypeOfService() returns the value, or undefined without a TCP socket.
	class.Method("getTypeOfService", 0, func(c *Conn, _ goja.FunctionCall) goja.Value {
		if c.Stream != nil {
			if value, err := c.Stream.TypeOfService(); err == nil {
				return engine.Int(value)
			}
		}
		return nil
	})
	class.Getter("fd", func(c *Conn) goja.Value { return engine.Int(c.descriptor()) })
}

func (c *Conn) listen(backlog int) error {
	kind := "PipeWrap"
	if local, _ := c.Stream.LocalAddress(); local.IP.IsValid() {
		kind = "TCPSocketWrap"
	}
	cause := c.rt.NewHandleCause(c.made, trace.IO, "server connection", nil)
	return c.Stream.Listen(backlog, func(accepted *libuv.Stream, err error) {
		c.rt.Scope(cause, func() {
			if err != nil {
				c.emit("connection", Status(err))
				return
			}
			conn := New(c.rt, accepted, accepted).Track(kind, "accepted socket")
			conn.context = nil // no script made it
			c.emit("connection", Status(nil), conn.Object)
		})
	})
}

func addressFrom(place, port goja.Value) (libuv.Address, error) {
	if goja.IsUndefined(port) {
		return libuv.Address{Path: place.String()}, nil
	}
	ip, err := netip.ParseAddr(place.String())
	if err != nil {
		return libuv.Address{}, unix.EINVAL
	}
	return libuv.Address{IP: netip.AddrPortFrom(ip, uint16(port.ToInteger()))}, nil
}

// DescribeAddress fills in { address, family, port } when get returns an IP address.
func DescribeAddress(into goja.Value, get func() (libuv.Address, error)) error {
	address, err := get()
	if ip := address.IP.Addr(); ip.IsValid() {
		object, family := into.(*goja.Object), "IPv6"
		if ip.Is4() {
			family = "IPv4"
		}
		engine.Set(object, "address", engine.String(ip.String()))
		engine.Set(object, "family", engine.String(family))
		engine.Set(object, "port", engine.Int(address.IP.Port()))
	}
	return err
}
