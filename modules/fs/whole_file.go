package fs

// readFile, writeFile, appendFile and truncate.

import (
	"fmt"
	"math"
	"slices"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

const (
	// chunkSize is the most that one trip of readFile reads, so that a large file
	// shares the pool and can be aborted.
	chunkSize = 512 * 1024
	// unknownSizeChunk is the room made for each read of a pipe or the like.
	unknownSizeChunk = 64 * 1024
	largestFile      = math.MaxInt32
)

// A wholeFile is a file that a call opens, uses and closes. A descriptor that
// the caller gave is only used.
type wholeFile struct {
	*call
	fd       int
	borrowed bool
}

func (w *wholeFile) open(flags int, mode uint32, signal *goja.Object, use func()) {
	var path string
	if w.borrowed = isInt32(w.arg(0)); w.borrowed {
		w.fd = w.call.fd(w.arg(0))
	} else {
		path = w.path(w.arg(0), "path")
	}
	switch {
	case w.aborted(signal):
	case w.borrowed:
		use()
	default:
		w.trip("open", func() (err error) {
			w.fd, err = w.owned.open(path, flags, mode)
			return err
		}, func(err error) {
			if !w.failed(err, "open", path) {
				use()
			}
		})
	}
}

// close ends the call. If all went well, result, if not nil, makes its value.
func (w *wholeFile) close(result func() goja.Value) {
	finish := func(err error) {
		if w.failed(err, "close"); w.failure == nil && result != nil {
			w.result = result()
		}
	}
	if w.borrowed {
		finish(nil)
	} else {
		w.trip("close", func() error { return w.owned.close(w.fd) }, finish)
	}
}

// last is a trip after which the file closes.
func (w *wholeFile) last(syscall string, work func() error) {
	w.trip(syscall, work, func(err error) {
		w.failed(err, syscall)
		w.close(nil)
	})
}

func truncate(c *call) {
	length, file := c.truncatedLength(), &wholeFile{call: c}
	c.path(c.arg(0), "path")
	file.open(unix.O_RDWR, 0, nil, func() { file.last("ftruncate", func() error { return unix.Ftruncate(file.fd, length) }) })
}

type fileReader struct {
	wholeFile
	options options
	// size is 0 when the file does not tell it.
	size  int64
	data  []byte
	ended bool
}

func readFile(c *call) {
	r := &fileReader{wholeFile: wholeFile{call: c}, options: c.options(c.arg(1))}
	r.open(c.flags(r.options.get("flag"), unix.O_RDONLY), 0o666, r.options.signal, func() {
		r.trip("fstat", r.measure, func(err error) { r.readNext(err, "fstat") })
	})
}

func (r *fileReader) measure() error {
	var found unix.Stat_t
	err := unix.Fstat(r.fd, &found)
	if found.Mode&unix.S_IFMT == unix.S_IFREG {
		r.size = found.Size
	}
	return err
}

func (r *fileReader) readNext(err error, syscall string) {
	switch size := max(r.size, int64(len(r.data))); {
	case r.failed(err, syscall), r.aborted(r.options.signal):
		r.close(nil)
	case size > largestFile:
		r.failure = r.rt.Errors.New(engine.RangeError, "ERR_FS_FILE_TOO_LARGE", fmt.Sprintf("File size (%d) is greater than 2 GiB", size))
		r.close(nil)
	case r.ended:
		r.close(r.contents)
	default:
		r.trip("read", r.readChunk, func(err error) { r.readNext(err, "read") })
	}
}

func (r *fileReader) readChunk() error {
	if r.size == 0 {
		r.data = slices.Grow(r.data, unknownSizeChunk)
	} else if r.data == nil {
		r.data = make([]byte, 0, r.size)
	}
	filled := len(r.data)
	count, err := unix.Read(r.fd, r.data[filled:min(cap(r.data), filled+chunkSize)])
	if err != nil {
		return err
	}
	r.data = r.data[:filled+count]
	r.ended = count == 0 || int64(len(r.data)) == r.size
	return nil
}

func (r *fileReader) contents() goja.Value {
	if r.options.encoding != "" {
		return r.decode(r.data, r.options.encoding)
	}
	if cap(r.data) > 2*len(r.data) {
		r.data = slices.Clone(r.data)
	}
	return r.rt.Buffer(slices.Clip(r.data))
}

type fileWriter struct {
	wholeFile
	signal *goja.Object
	flush  bool
	rest   []byte
}

func writeFile(c *call)  { c.writeWhole(unix.O_TRUNC) }
func appendFile(c *call) { c.writeWhole(unix.O_APPEND) }

func (c *call) writeWhole(placement int) {
	options := c.options(c.arg(2))
	w := &fileWriter{wholeFile: wholeFile{call: c}, signal: options.signal}
	if flush := options.get("flush"); !goja.IsNull(flush) {
		w.flush = c.boolean(flush, "options.flush")
	}
	w.rest = c.content(c.arg(1), "data", options.encoding)
	flags := unix.O_WRONLY | unix.O_CREAT | placement
	if flag := options.get("flag"); flag.ToBoolean() {
		flags = c.flags(flag, 0)
	}
	if isInt32(c.arg(0)) {
		c.noteOutput(c.fd(c.arg(0)), w.rest)
	}
	w.open(flags, c.modeOr(options.get("mode"), "mode", 0o666), w.signal, w.writeNext)
}

func (w *fileWriter) writeNext() {
	if w.aborted(w.signal) || len(w.rest) == 0 && w.style == promiseStyle && !w.flush {
		w.close(nil)
		return
	}
	w.trip("write", w.writeChunk, func(err error) {
		switch {
		case w.failed(err, "write"):
			w.close(nil)
		case len(w.rest) > 0:
			w.writeNext()
		case w.flush:
			w.last("fsync", func() error { return syncFile(w.fd) })
		default:
			w.close(nil)
		}
	})
}

func (w *fileWriter) writeChunk() error {
	chunk := w.rest
	if w.style == promiseStyle { // Node's other styles offer everything at once
		chunk = chunk[:min(len(chunk), chunkSize)]
	}
	count, err := unix.Write(w.fd, chunk)
	if err == nil {
		w.rest = w.rest[count:]
	}
	return err
}
