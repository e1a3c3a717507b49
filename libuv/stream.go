package libuv

// A stream's life, and its reads.

import (
	"errors"

	"golang.org/x/sys/unix"
)

const (
	noDescriptor = -1
	// readBufferSize is the most that one read delivers.
	readBufferSize = 64 << 10
	// readsPerPoll keeps one fast sender from starving the rest of the loop.
	readsPerPoll = 32
)

// A Stream is a non-blocking descriptor in the loop's poll: a TCP or Unix
// socket, a pipe or a terminal. It is active while it reads or listens.
type Stream struct {
	Handle
	io watcher

	onRead    func(data []byte, err error)
	onAccept  func(*Stream, error)
	onConnect func(error)
	writes    writeQueue

	// ownSocket means a socket that the stream made or accepted, and left non-blocking.
	ownSocket bool
	// spare is a descriptor that a listener gives up when no other is left.
	spare int
	// boundPath is the socket file that Close removes.
	boundPath string
	// carriesDescriptors makes reads collect what the peer passes, in received.
	carriesDescriptors bool
	received           []int
}

// NewStream makes a stream without a descriptor. Open, Bind or Connect gives it one.
func NewStream(l *Loop) *Stream {
	s := &Stream{spare: noDescriptor}
	s.io = watcher{fd: noDescriptor, callback: s.serve, refused: s.fail, stream: s}
	s.init(l, s.closeDescriptors)
	s.finish = s.cancelRequests
	return s
}

// Open makes fd non-blocking and gives it to the stream, which will close it
// unless it is stdin, stdout or stderr.
func (s *Stream) Open(fd int) error {
	if s.closing || s.io.fd != noDescriptor {
		return unix.EBUSY
	}
	if fd >= 0 && fd < len(s.loop.watchers) && s.loop.watchers[fd] != nil {
		return unix.EEXIST
	}
	if err := setBlocking(fd, false); err != nil {
		return err
	}
	s.io.fd = fd
	s.did(ActOpen, 0)
	return nil
}

// Descriptor returns the stream's descriptor, or -1.
func (s *Stream) Descriptor() int { return s.io.fd }

// SetBlocking makes writes wait until the system has taken all their bytes.
func (s *Stream) SetBlocking(blocking bool) error {
	s.ownSocket = false
	return setBlocking(s.io.fd, blocking)
}

// StartReading calls onRead in poll with each piece of input, and last with
// [EOF] or another error. All streams of a loop share the memory behind data:
// it is valid only until onRead returns.
func (s *Stream) StartReading(onRead func(data []byte, err error)) error {
	if s.io.fd == noDescriptor {
		return unix.ENOTCONN
	}
	s.onRead = onRead
	err := s.updateInterest()
	if err != nil {
		s.onRead = nil
	}
	s.setActive(s.onRead != nil)
	return err
}

// StopReading leaves further input with the system, which slows the sender.
func (s *Stream) StopReading() {
	if s.onRead != nil {
		s.onRead = nil
		_ = s.updateInterest() // watching for less cannot fail
		s.setActive(false)
	}
}

func (s *Stream) updateInterest() error {
	var wanted readiness
	if s.onRead != nil || s.onAccept != nil {
		wanted |= readable
	}
	if s.onConnect != nil || len(s.writes.waiting) > 0 {
		wanted |= writable
	}
	if s.io.fd == noDescriptor {
		return nil
	}
	return s.loop.watch(&s.io, wanted)
}

func (s *Stream) serve(ready readiness) {
	switch {
	case s.onAccept != nil:
		s.accept()
	case s.onConnect != nil:
		s.finishConnect()
	default:
		if ready&readable != 0 {
			s.read()
		}
		// After a hang-up, a shutdown that the read asked for need not wait for the pending phase.
		if ready&(writable|hungUp) != 0 && !s.closing {
			s.flush()
		}
	}
}

// fail ends all that waits on a descriptor that the system cannot watch.
func (s *Stream) fail(err error) {
	onRead, onAccept := s.onRead, s.onAccept
	s.onRead, s.onAccept = nil, nil
	s.setActive(false)
	if onAccept != nil {
		onAccept(nil, err)
	}
	if onRead != nil {
		onRead(nil, err)
	}
	if s.onConnect != nil {
		s.connected(err)
	}
	s.failWrites(err)
	s.finishShutdown()
}

func (s *Stream) read() {
	if s.loop.readBuffer == nil {
		s.loop.readBuffer = make([]byte, readBufferSize)
	}
	buffer := s.loop.readBuffer
	for range readsPerPoll {
		onRead := s.onRead
		if onRead == nil {
			return
		}
		n, err := s.readOnce(buffer)
		if wouldBlock(err) {
			return
		}
		if n <= 0 {
			if err == nil {
				err = EOF
			}
			s.StopReading()
			onRead(nil, err)
			return
		}
		s.did(ActReceive, n)
		onRead(buffer[:n], nil)
		if n < len(buffer) {
			return
		}
	}
}

func (s *Stream) readOnce(buffer []byte) (int, error) {
	if seam := s.loop.Seam; seam != nil {
		buffer = buffer[:seam.ReadLimit(s, len(buffer))]
	}
	if s.carriesDescriptors {
		return s.readWithDescriptors(buffer)
	}
	if s.ownSocket {
		return receive(s.io.fd, buffer)
	}
	return unix.Read(s.io.fd, buffer)
}

func (s *Stream) closeDescriptors() {
	s.did(ActClose, 0)
	s.onRead, s.onAccept = nil, nil
	if s.boundPath != "" {
		// Before the close, or it could remove the file of the next owner.
		_ = unix.Unlink(s.boundPath)
	}
	s.loop.forget(&s.io)
	if s.io.fd > unix.Stderr {
		_ = unix.Close(s.io.fd)
	}
	closeAll(s.spare)
	closeAll(s.received...)
	s.io.fd, s.spare, s.received = noDescriptor, noDescriptor, nil
}

func (s *Stream) cancelRequests() {
	if s.onConnect != nil {
		s.connected(unix.ECANCELED)
	}
	s.failWrites(unix.ECANCELED)
	s.finishShutdown()
}

// wouldBlock reports whether a call should be tried again after the next poll.
func wouldBlock(err error) bool {
	return err != nil && (errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) || errors.Is(err, unix.ENOBUFS))
}

func setBlocking(fd int, blocking bool) error { return unix.SetNonblock(fd, !blocking) }

func closeAll(descriptors ...int) {
	for _, fd := range descriptors {
		if fd != noDescriptor {
			_ = unix.Close(fd)
		}
	}
}
