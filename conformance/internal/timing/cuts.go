package timing

// Finds the places at which a read is worth cutting.

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/sys/unix"
)

const (
	largestRead = 64 << 10
	// atomicWrite is PIPE_BUF: a pipe delivers a write of up to this size in one piece.
	atomicWrite = 4096
)

// peek looks at a socket's waiting input without taking it.
func (s *stream) peek() (size int, cuts []int, ends bool) {
	// With no bytes waiting, even a peek would take the socket's error.
	size, err := unix.IoctlGetInt(s.Descriptor(), bytesWaiting)
	if err != nil || size == 0 {
		return 0, nil, err == nil
	}
	waiting := make([]byte, min(size, largestRead))
	if size, _, err = unix.Recvfrom(s.Descriptor(), waiting, unix.MSG_PEEK|unix.MSG_DONTWAIT); err != nil {
		return 0, nil, false
	}
	return size, cutsOf(waiting[:size], s.isTCP), false
}

// cutsOf lists the most telling first. Short input from a pipe can part only between
// writes, which most likely end where lines do.
func cutsOf(input []byte, anywhere bool) (cuts []int) {
	add := func(length int) {
		if length > 0 && length < len(input) && !slices.Contains(cuts, length) {
			cuts = append(cuts, length)
		}
	}
	if anywhere || len(input) > atomicWrite {
		add(lastCharacterOfSeveralBytes(input) + 1)
		add(len(input) - 1)
		add(1)
		add(len(input) / 2)
	}
	add(bytes.IndexByte(input, '\n') + 1)
	return cuts
}

// lastCharacterOfSeveralBytes returns where it starts, or -1.
func lastCharacterOfSeveralBytes(input []byte) int {
	return bytes.LastIndexFunc(input, func(r rune) bool { return r >= utf8.RuneSelf && r != utf8.RuneError })
}
