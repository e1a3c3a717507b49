package socket

import (
	"time"

	"golang.org/x/sys/unix"
)

// inputAge returns how long ago the kernel last got data for a TCP socket, or 0 for any other.
func inputAge(fd int) time.Duration {
	info, err := unix.GetsockoptTCPInfo(fd, unix.IPPROTO_TCP, unix.TCP_INFO)
	// After the peer's FIN, the input may be that, and not the last data.
	if err != nil || info.State != unix.BPF_TCP_ESTABLISHED {
		return 0
	}
	return time.Duration(info.Last_data_recv) * time.Millisecond
}
