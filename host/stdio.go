package host

import (
	"errors"
	"io"

	"golang.org/x/sys/unix"
)

// WriteStdio writes all of data to the script's stdout (1) or stderr (2),
// waiting if it must.
func (rt *Runtime) WriteStdio(fd int, data []byte) error {
	rt.NoteOutput(fd, data)
	_, err := rt.stdio(fd).Write(data)
	return err
}

// NoteOutput tells the trace of output that reaches stdout (1) or stderr (2) by
// another way than WriteStdio. Call it just before writing.
func (rt *Runtime) NoteOutput(fd int, data []byte) {}

// Redirected reports whether Options replaces descriptor 1 or 2, so that all
// output to it must go through WriteStdio.
func (rt *Runtime) Redirected(fd int) bool {
	_, direct := rt.stdio(fd).(Descriptor)
	return !direct
}

func (rt *Runtime) stdio(fd int) io.Writer {
	if fd == unix.Stdout && rt.Options.Stdout != nil {
		return rt.Options.Stdout
	}
	if fd == unix.Stderr && rt.Options.Stderr != nil {
		return rt.Options.Stderr
	}
	return Descriptor(fd)
}

// A Descriptor writes to an open file descriptor. Unlike an os.File it copes
// with one that a stream has made non-blocking, and reports EPIPE as an error.
type Descriptor int

func (fd Descriptor) Write(data []byte) (int, error) {
	written := 0
	for written < len(data) {
		n, err := unix.Write(int(fd), data[written:])
		switch {
		case errors.Is(err, unix.EAGAIN):
			_, _ = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLOUT}}, -1)
		case errors.Is(err, unix.EINTR):
		case err != nil:
			return written, err
		default:
			written += n
		}
	}
	return written, nil
}
