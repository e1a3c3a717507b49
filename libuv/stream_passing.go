package libuv

// Receives descriptors over a Unix socket.

import "golang.org/x/sys/unix"

// maxPassedAtOnce is the most descriptors that one read collects.
const maxPassedAtOnce = 64

// ReceiveDescriptors makes a Unix socket keep the descriptors that its peer
// passes with [Stream.WritePassing], for TakeDescriptor.
func (s *Stream) ReceiveDescriptors() { s.carriesDescriptors = true }

// TakeDescriptor returns the oldest descriptor received. The caller owns it.
func (s *Stream) TakeDescriptor() (fd int, ok bool) {
	if len(s.received) == 0 {
		return noDescriptor, false
	}
	fd, s.received = s.received[0], s.received[1:]
	return fd, true
}

func (s *Stream) readWithDescriptors(buffer []byte) (int, error) {
	control := make([]byte, unix.CmsgSpace(4*maxPassedAtOnce))
	defer holdForks()()
	n, controlLength, _, _, err := unix.Recvmsg(s.io.fd, buffer, control, 0)
	if err != nil {
		return 0, err
	}
	messages, err := unix.ParseSocketControlMessage(control[:controlLength])
	for i := range messages {
		descriptors, _ := unix.ParseUnixRights(&messages[i]) // other kinds carry none
		for _, fd := range descriptors {
			unix.CloseOnExec(fd)
		}
		s.received = append(s.received, descriptors...)
	}
	return n, err
}
