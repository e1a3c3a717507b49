package fs

// Reads from and writes to a descriptor.

import (
	"bytes"
	"fmt"
	"math"
	"math/big"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/host/errcode"
)

// currentPosition reads or writes at the descriptor's own offset, and moves it.
const currentPosition = -1

func readAt(fd int, into []byte, position int64) (int, error) {
	if position < 0 {
		return unix.Read(fd, into)
	}
	return unix.Pread(fd, into, position)
}

func writeAt(fd int, data []byte, position int64) (int, error) {
	if position < 0 {
		return unix.Write(fd, data)
	}
	return unix.Pwrite(fd, data, position)
}

func read(c *call) {
	fd, errors := c.fd(c.arg(0)), c.rt.Errors
	buffer, offset, length, position := c.readArguments()
	data, ok := engine.ViewBytes(buffer)
	if !ok {
		panic(errors.InvalidArgType("buffer", buffer, "Buffer", "TypedArray", "DataView"))
	}
	start := int64(0)
	if !engine.IsNullish(offset) {
		start = errors.CheckInteger(offset, "offset", 0, errcode.MaxSafeInteger)
	}
	count := int64(len(data)) - start
	if length != nil {
		count = int64(int32(length.ToInteger()))
	}
	at := c.readPosition(position, count)
	if count == 0 {
		c.transferred("bytesRead", 0, "buffer", buffer)
		return
	}
	if len(data) == 0 {
		panic(c.invalidValue("buffer", buffer, "is empty and cannot be written"))
	}
	into := c.window(data, start, count)
	c.transfer("read", "buffer", buffer, func() (int, error) { return readAt(fd, into, at) })
}

// readArguments takes (fd, buffer, offset, length, position), (fd, buffer, options)
// or (fd, options). A nil length means the rest of the buffer.
func (c *call) readArguments() (buffer, offset, length, position goja.Value) {
	buffer, settings := c.arg(1), c.arg(2)
	_, isView := engine.ViewBytes(buffer)
	_, hasSettings := settings.(*goja.Object)
	switch {
	case !isView && c.style != syncStyle && (len(c.args) <= 2 || c.style == promiseStyle):
		if settings = buffer; goja.IsUndefined(property(settings, "buffer")) {
			buffer = c.rt.Buffer(make([]byte, 16*1024))
		} else {
			buffer = property(settings, "buffer")
		}
	case c.style == promiseStyle && !hasSettings && engine.IsNullish(c.arg(3)):
		return buffer, c.arg(2), nil, c.arg(4)
	case !isView || len(c.args) > 3 && !hasSettings:
		return buffer, c.arg(2), c.arg(3), c.arg(4)
	}
	if !engine.IsNullish(settings) {
		c.rt.Errors.CheckObject(settings, "options")
	}
	if length = property(settings, "length"); goja.IsUndefined(length) || c.style == promiseStyle && goja.IsNull(length) {
		length = nil
	}
	return buffer, property(settings, "offset"), length, property(settings, "position")
}

func (c *call) readPosition(v goja.Value, count int64) int64 {
	switch {
	case engine.IsNullish(v):
		return currentPosition
	case goja.IsNumber(v):
		return c.rt.Errors.CheckInteger(v, "position", -1, errcode.MaxSafeInteger)
	case !goja.IsBigInt(v):
		panic(c.rt.Errors.InvalidArgType("position", v, "integer", "bigint"))
	}
	position, highest := v.Export().(*big.Int), math.MaxInt64-max(count, 0)
	if !position.IsInt64() || position.Int64() < -1 || position.Int64() > highest {
		panic(c.rt.Errors.OutOfRange("position", fmt.Sprintf(">= -1 && <= %d", highest), v))
	}
	return position.Int64()
}

// window is the part of data that a read or write names.
func (c *call) window(data []byte, start, count int64) []byte {
	if room := int64(len(data)) - start; count > room {
		panic(c.rt.Errors.OutOfRange("length", fmt.Sprintf("<= %d", room), engine.Int(count)))
	}
	if count < 0 {
		panic(c.rt.Errors.OutOfRange("length", ">= 0", engine.Int(count)))
	}
	return data[start : start+count]
}

// lenientPosition takes anything but a position as the current one.
func lenientPosition(v goja.Value) int64 {
	if goja.IsBigInt(v) {
		return v.Export().(*big.Int).Int64()
	}
	if goja.IsNumber(v) && v.ToFloat() == float64(v.ToInteger()) {
		return v.ToInteger()
	}
	return currentPosition
}

func write(c *call) {
	fd, given := c.fd(c.arg(0)), c.arg(1)
	data, isView := engine.ViewBytes(given)
	position := c.arg(2)
	if isView {
		data, position = c.bytesToWrite(data)
	} else {
		data = c.textToWrite(given, c.arg(3))
	}
	at := lenientPosition(position)
	if c.style != syncStyle || at >= 0 || fd != unix.Stdout && fd != unix.Stderr || c.rt.Redirected(fd) {
		c.noteOutput(fd, data)
	} else if c.rt.OfferOutput(fd, data) {
		c.transferred("bytesWritten", len(data), "buffer", given)
		return
	}
	c.transfer("write", "buffer", given, func() (int, error) { return writeAt(fd, data, at) })
}

// noteOutput lets the trace show what a script prints without console.
func (c *call) noteOutput(fd int, parts ...[]byte) {
	if fd == unix.Stdout || fd == unix.Stderr {
		for _, part := range parts {
			c.rt.NoteOutput(fd, part)
		}
	}
}

// bytesToWrite takes (fd, buffer, offset, length, position) or (fd, buffer, options).
func (c *call) bytesToWrite(data []byte) (part []byte, position goja.Value) {
	offset, length, position := c.arg(2), c.arg(3), c.arg(4)
	if settings, ok := offset.(*goja.Object); ok {
		offset, length, position = property(settings, "offset"), property(settings, "length"), property(settings, "position")
	}
	start := int64(0)
	if !engine.IsNullish(offset) {
		start = c.rt.Errors.CheckInteger(offset, "offset", 0, errcode.MaxSafeInteger)
	}
	if start > int64(len(data)) {
		panic(c.rt.Errors.OutOfRange("offset", fmt.Sprintf("<= %d", len(data)), offset))
	}
	count := int64(len(data)) - start
	if goja.IsNumber(length) {
		count = length.ToInteger()
	} else {
		length = engine.Int(count)
	}
	part = c.window(data, start, count)
	c.rt.Errors.CheckInteger(length, "length", 0, math.MaxInt32)
	return part, position
}

func (c *call) textToWrite(text, encoding goja.Value) []byte {
	name := "utf8"
	if goja.IsString(encoding) && isEncoding(encoding.String()) {
		name = encoding.String()
	}
	data := c.content(text, "buffer", name)
	if length := text.(goja.String).Length(); name == "hex" && length%2 != 0 {
		panic(c.invalidValue("encoding", encoding, fmt.Sprintf("is invalid for data of length %d", length)))
	}
	return data
}

func (c *call) vectors() (parts [][]byte, size int) {
	ok := errcode.IsArray(c.arg(1))
	if ok {
		for _, element := range engine.Elements(c.arg(1).(*goja.Object)) {
			part, isView := engine.ViewBytes(element)
			parts, size, ok = append(parts, part), size+len(part), ok && isView
		}
	}
	if !ok {
		panic(c.rt.Errors.InvalidArgType("buffers", c.arg(1), "ArrayBufferView[]"))
	}
	return parts, size
}

// readv and writev go through one buffer, which needs no limit on the number of
// parts and no system call that some platforms lack.
func readv(c *call) {
	fd, at := c.fd(c.arg(0)), lenientPosition(c.arg(2))
	parts, size := c.vectors()
	c.transfer("read", "buffers", c.arg(1), func() (int, error) {
		joined := make([]byte, size)
		count, err := readAt(fd, joined, at)
		joined = joined[:max(count, 0)]
		for _, part := range parts {
			joined = joined[copy(part, joined):]
		}
		return count, err
	})
}

func writev(c *call) {
	fd, at := c.fd(c.arg(0)), lenientPosition(c.arg(2))
	parts, _ := c.vectors()
	if len(parts) == 0 {
		c.transferred("bytesWritten", 0, "buffers", c.arg(1))
		return
	}
	c.noteOutput(fd, parts...)
	c.transfer("write", "buffers", c.arg(1), func() (int, error) { return writeAt(fd, bytes.Join(parts, nil), at) })
}

// transfer is a last trip that reads or writes. The caller gets the count and,
// under the name given, its own data back.
func (c *call) transfer(syscall, name string, given goja.Value, work func() (int, error)) {
	var count int
	c.trip(syscall, func() (err error) {
		count, err = work()
		return err
	}, func(err error) {
		switch {
		case c.failed(err, syscall):
			c.callbackArgs = []goja.Value{c.failure, engine.Int(0), given}
		case syscall == "read":
			c.transferred("bytesRead", count, name, given)
		default:
			c.transferred("bytesWritten", count, name, given)
		}
	})
}

func (c *call) transferred(countName string, count int, name string, given goja.Value) {
	switch c.style {
	case syncStyle:
		c.result = engine.Int(count)
	case callbackStyle:
		c.callbackArgs = []goja.Value{goja.Null(), engine.Int(count), given}
	case promiseStyle:
		result := c.rt.VM.CreateObject(nil)
		engine.Set(result, countName, engine.Int(count))
		engine.Set(result, name, given)
		c.result = result
	}
}
