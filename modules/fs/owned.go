package fs

// Closes what a worker leaves open.

import (
	"sync"

	"golang.org/x/sys/unix"
)

// ownedFiles are the descriptors that a worker has opened, which close when it
// ends. The main thread has none, a nil: its descriptors end with the process.
// The methods are safe from any goroutine.
type ownedFiles struct {
	mutex sync.Mutex
	// descriptors is nil once the worker has ended.
	descriptors map[int]struct{}
}

func (o *ownedFiles) open(path string, flags int, mode uint32) (int, error) {
	fd, err := openPath(path, flags, mode)
	if err == nil {
		o.adopt(fd)
	}
	return fd, err
}

func (o *ownedFiles) adopt(fd int) {
	if o == nil {
		return
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.descriptors == nil {
		_ = unix.Close(fd)
	} else {
		o.descriptors[fd] = struct{}{}
	}
}

// disown reports false if the worker has ended, and so has closed fd already.
func (o *ownedFiles) disown(fd int) bool {
	if o == nil {
		return true
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	delete(o.descriptors, fd)
	return o.descriptors != nil
}

func (o *ownedFiles) close(fd int) error {
	if !o.disown(fd) {
		return unix.EBADF
	}
	return unix.Close(fd)
}

func (o *ownedFiles) closeAll() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for fd := range o.descriptors {
		_ = unix.Close(fd)
	}
	o.descriptors = nil
}
