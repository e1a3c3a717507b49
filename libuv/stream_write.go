package libuv

// A stream's writes and its shutdown.

import (
	"slices"

	"golang.org/x/sys/unix"
)

// maxChunksPerWrite is IOV_MAX on Linux, macOS and the BSDs.
const maxChunksPerWrite = 1024

type write struct {
	chunks [][]byte
	// passed, when set, is the stream whose descriptor goes with the first byte.
	passed *Stream
	done   func(error)
}

type writeQueue struct {
	waiting []write
	bytes   int
	// ended is true from Shutdown on. onShutdown is set until that completes.
	ended      bool
	onShutdown func(error)
}

// Write sends chunks, in order after all earlier writes. What the system takes
// at once is finished at once: queued is false and done is never called.
// Otherwise the stream keeps the chunks' memory until it calls done.
func (s *Stream) Write(done func(error), chunks ...[]byte) (queued bool, err error) {
	return s.WritePassing(nil, done, chunks...)
}

// WritePassing is Write for a Unix socket that also gives the peer a copy of
// passed's descriptor, which must stay open until the write has finished.
func (s *Stream) WritePassing(passed *Stream, done func(error), chunks ...[]byte) (queued bool, err error) {
	if s.io.fd == noDescriptor {
		return false, unix.EBADF
	}
	q := &s.writes
	if q.ended {
		return false, unix.EPIPE
	}
	w := write{chunks: chunks, passed: passed, done: done}
	if len(q.waiting) == 0 && s.onConnect == nil {
		if _, err := s.send(&w); err != nil || len(w.chunks) == 0 {
			return false, err
		}
	}
	w.chunks = slices.Clone(w.chunks)
	q.waiting = append(q.waiting, w)
	if err := s.updateInterest(); err != nil {
		q.waiting = q.waiting[:len(q.waiting)-1]
		return false, err
	}
	for _, chunk := range w.chunks {
		q.bytes += len(chunk)
	}
	s.loop.activeRequests++
	return true, nil
}

// QueuedBytes returns how much has been written but not yet taken by the system.
func (s *Stream) QueuedBytes() int { return s.writes.bytes }

// send writes until w is empty or the system takes no more.
func (s *Stream) send(w *write) (sent int, err error) {
	for w.chunks = skipBytes(w.chunks, 0); len(w.chunks) > 0; {
		var n int
		switch {
		case w.passed != nil:
			n, err = unix.SendmsgN(s.io.fd, w.chunks[0], unix.UnixRights(w.passed.io.fd), nil, 0)
		case len(w.chunks) == 1 && s.ownSocket:
			n, err = transmit(s.io.fd, w.chunks[0])
		case len(w.chunks) == 1:
			n, err = unix.Write(s.io.fd, w.chunks[0])
		default:
			n, err = writeChunks(s.io.fd, w.chunks[:min(len(w.chunks), maxChunksPerWrite)])
		}
		s.did(ActSend, max(n, 0))
		if wouldBlock(err) {
			break
		}
		if err != nil {
			return sent, err
		}
		sent += n
		w.chunks, w.passed = skipBytes(w.chunks, n), nil
	}
	return sent, nil
}

// skipBytes drops n bytes, and then any empty chunks, from the front. It leaves
// the caller's slice as it was.
func skipBytes(chunks [][]byte, n int) [][]byte {
	for len(chunks) > 0 && n >= len(chunks[0]) {
		n -= len(chunks[0])
		chunks = chunks[1:]
	}
	if n > 0 {
		chunks = slices.Clone(chunks)
		chunks[0] = chunks[0][n:]
	}
	return chunks
}

// flush continues the queued writes. It leaves those that their callbacks add
// for the next poll, so that one writer cannot hold the loop.
func (s *Stream) flush() {
	q := &s.writes
	for range len(q.waiting) {
		sent, err := s.send(&q.waiting[0])
		q.bytes -= sent
		if err == nil && len(q.waiting[0].chunks) > 0 {
			return
		}
		s.finishWrite(err)
		if s.closing {
			return
		}
	}
	_ = s.updateInterest() // watching for less cannot fail
	s.finishShutdown()
}

func (s *Stream) finishWrite(err error) {
	q := &s.writes
	w := q.waiting[0]
	q.waiting[0] = write{}
	q.waiting = q.waiting[1:]
	for _, unsent := range w.chunks {
		q.bytes -= len(unsent)
	}
	s.loop.activeRequests--
	if w.done != nil {
		w.done(err)
	}
}

func (s *Stream) failWrites(err error) {
	for len(s.writes.waiting) > 0 {
		s.finishWrite(err)
	}
}

// Shutdown tells the peer, once all writes have gone, that no more will come.
// It never calls done before it returns.
func (s *Stream) Shutdown(done func(error)) error {
	if s.io.fd == noDescriptor || s.writes.ended {
		return unix.ENOTCONN
	}
	s.did(ActShutDown, 0)
	s.writes.ended, s.writes.onShutdown = true, done
	s.loop.activeRequests++
	if len(s.writes.waiting) == 0 {
		s.loop.runLater(func() {
			if !s.closing {
				s.finishShutdown()
			}
		})
	}
	return nil
}

func (s *Stream) finishShutdown() {
	done := s.writes.onShutdown
	if done == nil || len(s.writes.waiting) > 0 || s.onConnect != nil {
		return
	}
	s.writes.onShutdown = nil
	s.loop.activeRequests--
	if s.closing {
		done(unix.ECANCELED)
		return
	}
	done(unix.Shutdown(s.io.fd, unix.SHUT_WR))
}
