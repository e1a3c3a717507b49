// Package tty is Node's tty module, and the streams behind process.stdin,
// stdout and stderr.
package tty

import (
	"embed"
	"strconv"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
	"minijs/modules/internal/codec"
	"minijs/modules/internal/socket"
)

//go:embed *.js
var source embed.FS

// Module is require('tty').
var Module = host.Module{Name: "tty", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	// Each of these takes a descriptor first.
	define := func(name string, fn func(fd int, call goja.FunctionCall) goja.Value) {
		rt.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value { return fn(int(call.Argument(0).ToInteger()), call) })
	}
	define("kindOf", func(fd int, _ goja.FunctionCall) goja.Value {
		if rt.Redirected(fd) {
			return engine.String(string(libuv.KindFile))
		}
		return engine.String(string(libuv.KindOf(fd)))
	})
	// writeAll(fd, chunk, encoding) waits until all is written, and returns a status.
	define("writeAll", func(fd int, call goja.FunctionCall) goja.Value {
		data, ok := engine.Bytes(call.Argument(1))
		if !ok {
			encoding, _ := codec.ParseValue(call.Argument(2))
			data = encoding.Encode(call.Argument(1))
		}
		return socket.Status(rt.WriteStdio(fd, data))
	})
	// openTerminal(fd, forReading) returns a handle or an errno.
	define("openTerminal", func(fd int, call goja.FunctionCall) goja.Value {
		conn := socket.NewStream(rt).Track("TTYWrap", "terminal")
		if err := openTerminal(conn, fd, call.Argument(1).ToBoolean()); err != nil {
			conn.Close(nil)
			return socket.Status(err)
		}
		return conn.Object
	})
	// windowSize(fd) returns [columns, rows], or undefined.
	define("windowSize", func(fd int, _ goja.FunctionCall) goja.Value {
		columns, rows, err := term.GetSize(fd)
		if err != nil {
			return nil
		}
		return rt.Array(engine.Int(columns), engine.Int(rows))
	})
	modes := savedModes{}
	rt.OnClose(modes.restoreAll)
	define("setRawMode", func(fd int, call goja.FunctionCall) goja.Value {
		if call.Argument(1).ToBoolean() {
			return socket.Status(modes.makeRaw(fd))
		}
		return socket.Status(modes.restore(fd))
	})
}

// openTerminal keeps fd blocking, since the shell shares that flag. Where the
// system can open the terminal a second time, reads use that copy, so that they
// cannot block when another program takes the input first.
func openTerminal(conn *socket.Conn, fd int, forReading bool) error {
	kind := libuv.KindOf(fd)
	if kind == libuv.KindFile || kind == libuv.KindUnknown {
		return unix.EINVAL
	}
	if forReading && kind == libuv.KindTTY && fd <= unix.Stderr {
		if own, err := unix.Open("/proc/self/fd/"+strconv.Itoa(fd), unix.O_RDWR|unix.O_NOCTTY|unix.O_CLOEXEC, 0); err == nil {
			return conn.Open(own)
		}
	}
	if err := conn.Open(fd); err != nil {
		return err
	}
	return conn.Stream.SetBlocking(true)
}
