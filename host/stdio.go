package host

// Writes to stdout and stderr that need no stream.

import (
	"errors"
	"io"

	"golang.org/x/sys/unix"
)

// WriteStdio writes all of data to the script's stdout (1) or stderr (2),
// waiting if it must.
func (rt *Runtime) WriteStdio(fd int, data []byte) error {
	if rt.OfferOutput(fd, data) {
		return nil
	}
	_, err := rt.stdio(fd).Write(data)
	return err
}

// OfferOutput tells the trace of data for stdout (1) or stderr (2). A trace that
// goes to the same place takes over the write, to show it under its callback.
func (rt *Runtime) OfferOutput(fd int, data []byte) (taken bool) {
	if rt.Trace == nil {
		return false
	}
	rt.Trace.Output(fd, data, rt.scriptSite())
	return !rt.Redirected(fd) && rt.Trace.HoldOutput(fd, data)
}

// NoteOutput is OfferOutput for a write that the caller is about to make in any
// case. data is nil when it is not known, as with a child process's output.
func (rt *Runtime) NoteOutput(fd int, data []byte) {
	if rt.Trace != nil {
		rt.Trace.Output(fd, data, rt.scriptSite())
		rt.Trace.ReleaseOutput()
	}
}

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
