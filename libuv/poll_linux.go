package libuv

// Polling with epoll.

import (
	"encoding/binary"
	"math"
	"time"

	"golang.org/x/sys/unix"
)

// epoll is the Linux poller. An eventfd carries wake-ups.
type epoll struct {
	fd, wakeFD int
	raw        [batchSize]unix.EpollEvent
	events     []event
}

func newPoller() (poller, error) {
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	wakeFD, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		_ = unix.Close(fd)
		return nil, err
	}
	p := &epoll{fd: fd, wakeFD: wakeFD}
	if err := p.watch(wakeFD, 0, readable); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *epoll) watch(fd int, was, now readiness) error {
	operation := unix.EPOLL_CTL_MOD
	if was == 0 {
		operation = unix.EPOLL_CTL_ADD
	} else if now == 0 {
		operation = unix.EPOLL_CTL_DEL
	}
	interest := unix.EpollEvent{Fd: int32(fd)}
	if now&readable != 0 {
		interest.Events |= unix.EPOLLIN
	}
	if now&writable != 0 {
		interest.Events |= unix.EPOLLOUT
	}
	return unix.EpollCtl(p.fd, operation, fd, &interest)
}

func (p *epoll) wait(timeout time.Duration) ([]event, error) {
	milliseconds := -1
	if timeout != Forever {
		milliseconds = int(min((timeout+time.Millisecond-1)/time.Millisecond, math.MaxInt32))
	}
	count, err := unix.EpollWait(p.fd, p.raw[:], milliseconds)
	if err != nil {
		return nil, err
	}
	p.events = p.events[:0]
	for _, raw := range p.raw[:count] {
		e := event{fd: int(raw.Fd)}
		if e.fd == p.wakeFD {
			var counter [8]byte
			_, _ = unix.Read(p.wakeFD, counter[:])
			e.fd = wakeUp
		}
		if raw.Events&(unix.EPOLLERR|unix.EPOLLHUP) != 0 {
			e.ready = readable | writable | hungUp
		}
		if raw.Events&unix.EPOLLIN != 0 {
			e.ready |= readable
		}
		if raw.Events&unix.EPOLLOUT != 0 {
			e.ready |= writable
		}
		p.events = append(p.events, e)
	}
	return p.events, nil
}

func (p *epoll) wake() {
	var one [8]byte
	binary.NativeEndian.PutUint64(one[:], 1)
	_, _ = unix.Write(p.wakeFD, one[:]) // fails only after 2^64 writes
}

func (p *epoll) close() {
	_ = unix.Close(p.wakeFD)
	_ = unix.Close(p.fd)
}
