package fs

// Checks paths, descriptors, flags, modes and times.

import (
	"math"
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/host/errcode"
)

func (f *fileSystem) invalidValue(name string, actual goja.Value, reason string) *goja.Object {
	return f.rt.Errors.InvalidArgValue(engine.TypeError, name, actual, reason)
}

// path takes a string, a Uint8Array or a file: URL.
func (f *fileSystem) path(v goja.Value, name string) string {
	if isURL(v) {
		v = f.rt.CallMethod(f.rt.Require("url"), "fileURLToPath", v)
	}
	var path string
	if goja.IsString(v) {
		path = v.String()
	} else if data, ok := engine.Uint8ArrayBytes(v); ok {
		path = string(data)
	} else {
		panic(f.rt.Errors.InvalidArgType(name, v, "string", "Buffer", "URL"))
	}
	if strings.Contains(path, "\x00") {
		panic(f.invalidValue(name, v, "must be a string, Uint8Array, or URL without null bytes"))
	}
	f.rt.NoteFile(path, -1)
	return path
}

// isURL accepts other libraries' URL classes, but not what url.parse returns.
func isURL(v goja.Value) bool {
	object, ok := v.(*goja.Object)
	return ok && engine.Get(object, "href").ToBoolean() && engine.Get(object, "protocol").ToBoolean() &&
		goja.IsUndefined(engine.Get(object, "auth")) && goja.IsUndefined(engine.Get(object, "path"))
}

func (f *fileSystem) fd(v goja.Value) int {
	fd := int(f.rt.Errors.CheckInteger(v, "fd", 0, math.MaxInt32))
	f.rt.NoteFile("", fd)
	return fd
}

func isInt32(v goja.Value) bool {
	return goja.IsNumber(v) && v.ToFloat() == float64(int32(v.ToInteger()))
}

// flags takes a number, or a string such as "r+" or "wx".
func (f *fileSystem) flags(v goja.Value, fallback int) int {
	const truncate, appending = unix.O_TRUNC | unix.O_CREAT, unix.O_APPEND | unix.O_CREAT
	if engine.IsNullish(v) {
		return fallback
	}
	if goja.IsNumber(v) {
		return int(f.rt.Errors.CheckInteger(v, "flags", math.MinInt32, math.MaxInt32))
	}
	if goja.IsString(v) {
		letters, both := strings.CutSuffix(v.String(), "+")
		readAccess, writeAccess := unix.O_RDONLY, unix.O_WRONLY
		if both {
			readAccess, writeAccess = unix.O_RDWR, unix.O_RDWR
		}
		switch letters {
		case "r":
			return readAccess
		case "rs", "sr":
			return readAccess | unix.O_SYNC
		case "w":
			return writeAccess | truncate
		case "wx", "xw":
			return writeAccess | truncate | unix.O_EXCL
		case "a":
			return writeAccess | appending
		case "ax", "xa":
			return writeAccess | appending | unix.O_EXCL
		case "as", "sa":
			return writeAccess | appending | unix.O_SYNC
		}
	}
	panic(f.invalidValue("flags", v, "is invalid"))
}

// mode takes permission bits as a number or an octal string.
func (f *fileSystem) mode(v goja.Value, name string) uint32 {
	if goja.IsString(v) {
		bits, err := strconv.ParseUint(v.String(), 8, 63)
		if err != nil {
			panic(f.invalidValue(name, v, "must be a 32-bit unsigned integer or an octal string"))
		}
		v = engine.Int(bits)
	}
	return uint32(f.rt.Errors.CheckInteger(v, name, 0, math.MaxUint32))
}

func (f *fileSystem) modeOr(v goja.Value, name string, fallback uint32) uint32 {
	if engine.IsNullish(v) {
		return fallback
	}
	return f.mode(v, name)
}

// smallMode takes the three flag bits of access or copyFile.
func (f *fileSystem) smallMode(v goja.Value) uint32 {
	switch errors := f.rt.Errors; {
	case engine.IsNullish(v):
		return 0
	case !goja.IsNumber(v):
		panic(errors.Plain(engine.TypeError, "ERR_INVALID_ARG_TYPE", "mode must be int32 or null/undefined"))
	case goja.IsNaN(v) || goja.IsInfinity(v):
		panic(errors.Plain(engine.RangeError, "ERR_OUT_OF_RANGE", "mode is out of range"))
	case v.ToInteger() < 0 || v.ToInteger() > 7:
		panic(errors.Plain(engine.RangeError, "ERR_OUT_OF_RANGE", "mode is out of range: >= 0 && <= 7"))
	}
	return uint32(v.ToInteger())
}

// owner takes the arguments (target, uid, gid). An id of -1 means no change.
func (c *call) owner() (uid, gid int) {
	return int(c.rt.Errors.CheckInteger(c.arg(1), "uid", -1, math.MaxUint32)),
		int(c.rt.Errors.CheckInteger(c.arg(2), "gid", -1, math.MaxUint32))
}

// timestamp takes seconds, as a number or a string, or a Date. A negative number
// means now.
func (f *fileSystem) timestamp(v goja.Value, name string) float64 {
	if object, ok := v.(*goja.Object); ok && object.ClassName() == "Date" {
		return v.ToFloat() / 1000
	}
	if goja.IsString(v) && !math.IsNaN(v.ToFloat()) {
		return v.ToFloat()
	}
	if !goja.IsNumber(v) || goja.IsNaN(v) || goja.IsInfinity(v) {
		panic(f.rt.Errors.InvalidArgType(name, v, "Date", "Time in seconds"))
	}
	if v.ToFloat() < 0 {
		return float64(f.rt.Date().UnixMilli()) / 1000
	}
	return v.ToFloat()
}

// times takes the arguments (target, atime, mtime).
func (c *call) times(atimeName, mtimeName string) []unix.Timeval {
	timeval := func(seconds float64) unix.Timeval {
		whole := math.Floor(seconds)
		if math.IsNaN(whole) || math.Abs(whole) > errcode.MaxSafeInteger {
			return unix.Timeval{Usec: -1} // which the system refuses
		}
		value := unix.NsecToTimeval(int64((seconds-whole)*1e6) * 1e3)
		value.Sec = int64(whole)
		return value
	}
	return []unix.Timeval{timeval(c.timestamp(c.arg(1), atimeName)), timeval(c.timestamp(c.arg(2), mtimeName))}
}

// boolean takes undefined as false.
func (f *fileSystem) boolean(v goja.Value, name string) bool {
	return !goja.IsUndefined(v) && f.rt.Errors.CheckBoolean(v, name)
}

// property is v[name], or undefined when v is not an object.
func property(v goja.Value, name string) goja.Value {
	if object, ok := v.(*goja.Object); ok {
		return engine.Get(object, name)
	}
	return goja.Undefined()
}
