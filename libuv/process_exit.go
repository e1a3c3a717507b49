package libuv

// Learns which children have ended.

import (
	"golang.org/x/sys/unix"
)

// children are a loop's running processes. SIGCHLD does not say which one
// ended, and the others may belong to another loop, so each is asked by its id.
type children struct {
	running []*Process
	signal  *Signal
}

func (l *Loop) watchChildren() {
	if l.children.signal == nil {
		l.children.signal, _ = NewSignal(l, unix.SIGCHLD, l.reapChildren) // which can be caught
		l.children.signal.Unref()
	}
}

// reapChildren reports only the children that had ended before its first callback.
func (l *Loop) reapChildren() {
	var ended []*Process
	for _, p := range l.children.running {
		if !p.reaped && p.reap() {
			ended = append(ended, p)
		}
	}
	for _, p := range ended {
		p.reportExit()
	}
}

// reap reports whether the child has ended.
func (p *Process) reap() bool {
	if !p.reaped {
		pid, _ := unix.Wait4(p.PID, &p.status, unix.WNOHANG, nil)
		p.reaped = pid == p.PID
	}
	return p.reaped
}

func (p *Process) reportExit() {
	p.setActive(false)
	switch {
	case p.closing:
	case p.status.Signaled():
		p.onExit(Exit{Signal: p.status.Signal()})
	default:
		p.onExit(Exit{Code: p.status.ExitStatus()})
	}
}
