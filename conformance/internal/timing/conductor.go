package timing

// Gives the threads of a run their turns, and moves the clock when none has anything to do.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// longestTurn is how long the others wait for a thread that may be in an endless loop.
	longestTurn = 5 * time.Second
	// nap is the real time between two looks at the outside.
	nap = 500 * time.Microsecond
	// deadSilence is how long a program that only a stranger could wake is left waiting.
	deadSilence = 300 * time.Millisecond
	// A program hangs when it has slept this often, and for this long by its own clock.
	endlessSleeps, endlessTime = 1000, 10 * time.Minute
)

type conductor struct {
	listener *net.UnixListener
	folder   string
	members  []*member
	own      status
	now      time.Duration
	met      []Name

	// ends are the run's own addresses, and peers those that it has talked to and that may be another program's.
	ends, peers map[string]bool
	// settled says that no process of the run has had cause to stir since they were all seen asleep.
	settled bool
	// busy are processes that compute for too long to wait for.
	busy map[int]bool
	// alone says that the rest of the run is outside: its first process has ended.
	alone bool

	quietSince    time.Time
	sleeps        int
	waitedOutside bool
	hang          string
}

// A member is a thread other than the conductor's own.
type member struct {
	greeting
	socket *os.File
	in     *json.Decoder
	// last is its latest status, and next the one that is being read.
	last, next status
	// told counts the names in met that it knows.
	told int
	// answer is set while the thread has its turn.
	answer chan error
}

func (c *conductor) listen(parent string) (socket string, err error) {
	if c.listener == nil {
		if c.folder, err = os.MkdirTemp(parent, "minijs"); err != nil {
			return "", err
		}
		if c.listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(c.folder, "s")}); err != nil {
			return "", err
		}
	}
	return c.listener.Addr().String(), nil
}

func (c *conductor) close() {
	if c.listener != nil {
		_ = c.listener.Close()
	}
	_ = os.RemoveAll(c.folder)
}

// round gives every other thread a turn, and then returns the conductor's own.
func (c *conductor) round(own status) grant {
	c.own = own
	active := c.hear(own)
	active = c.admit() || active
	for _, m := range slices.Clone(c.members) {
		active = c.giveTurn(m) || active
	}
	if active {
		c.quietSince = time.Time{}
	} else {
		c.rest()
	}
	return grant{c.now, c.met}
}

// hear takes in a status, and reports whether its thread was active.
func (c *conductor) hear(s status) bool {
	c.now, c.met = max(c.now, s.Now), append(c.met, s.Met...)
	for _, end := range s.Ends {
		c.ends[end] = true
	}
	for _, peer := range s.Peers {
		c.peers[peer] = true
	}
	if s.Active {
		c.settled = false
		c.settle(c.children(false))
	}
	return s.Active
}

// admit takes in the threads that have dialled. It must not wait, so it asks the system itself.
func (c *conductor) admit() bool {
	if c.listener == nil {
		return false
	}
	known := len(c.members)
	raw, _ := c.listener.SyscallConn()
	_ = raw.Control(func(listener uintptr) {
		for fd, _, err := unix.Accept(int(listener)); err == nil; fd, _, err = unix.Accept(int(listener)) {
			unix.CloseOnExec(fd)
			_ = unix.SetNonblock(fd, true)
			m := &member{socket: os.NewFile(uintptr(fd), "thread")}
			m.in = json.NewDecoder(m.socket)
			_ = m.in.Decode(&m.greeting) // one that has died is dropped at its first turn
			c.members = append(c.members, m)
		}
	})
	slices.SortFunc(c.members[known:], func(a, b *member) int { return cmp.Compare(a.Name, b.Name) })
	return len(c.members) > known
}

// giveTurn reports whether the thread was active. One that overstays runs on beside the others.
func (c *conductor) giveTurn(m *member) bool {
	patience := time.Duration(0)
	if m.answer == nil {
		_ = json.NewEncoder(m.socket).Encode(grant{c.now, c.met[m.told:]})
		m.told, m.answer, patience = len(c.met), make(chan error, 1), longestTurn
		m.last, m.next = status{Deadline: never, Outside: true, Children: m.last.Children}, status{}
		go func() { m.answer <- m.in.Decode(&m.next) }()
	}
	var err error
	select {
	case err = <-m.answer:
	case <-time.After(patience):
		return false
	}
	if m.answer, m.last = nil, m.next; err != nil {
		_ = m.socket.Close()
		c.members = slices.DeleteFunc(c.members, func(other *member) bool { return other == m })
		m.last = status{Active: true}
	}
	return c.hear(m.last)
}

func (c *conductor) statuses() []status {
	all := []status{c.own}
	for _, m := range c.members {
		all = append(all, m.last)
	}
	return all
}

// children lists the run's living child processes, without those that take turns unless all are wanted.
func (c *conductor) children(all bool) (pids []int) {
	for _, s := range c.statuses() {
		pids = append(pids, s.Children...)
	}
	return slices.DeleteFunc(pids, func(pid int) bool {
		return !all && slices.ContainsFunc(c.members, func(m *member) bool { return m.PID == pid })
	})
}

// rest lets time pass: all at once, or at its real pace while another program may speak.
func (c *conductor) rest() {
	if children := c.children(true); !c.settled && len(children) > 0 {
		c.settle(children) // so that a signal has been noticed
		c.settled = true
		return
	}
	if c.quietSince.IsZero() {
		c.quietSince = time.Now()
	}
	deadline, outside, asked := never, c.alone || c.hasStranger() || len(c.children(false)) > 0, false
	for _, s := range c.statuses() {
		deadline, outside, asked = min(deadline, s.Deadline), outside || s.Outside, asked || s.Asked
	}
	switch began := time.Now(); {
	case deadline <= c.now:
	case outside || asked && !loopbackIsInstant:
		c.waitedOutside = c.waitedOutside || outside
		time.Sleep(min(max(nap, began.Sub(c.quietSince)/20), 10*nap, deadline-c.now))
		if !asked {
			c.now = min(c.now+time.Since(began), deadline)
		}
	case deadline == never:
		if time.Sleep(10 * nap); time.Since(c.quietSince) > deadSilence {
			c.hang = "nothing is left that could wake it"
		}
	default:
		if c.now, c.sleeps = deadline, c.sleeps+1; c.sleeps > endlessSleeps && c.now > endlessTime {
			c.hang = fmt.Sprintf("it is still running after %.0f minutes by its own clock", endlessTime.Minutes())
		}
	}
}

// hasStranger reports whether the run has ever been connected to another program.
// That has a real clock, so ours must not run ahead, even between connections.
func (c *conductor) hasStranger() bool {
	for peer := range c.peers {
		if !c.ends[peer] {
			return true
		}
		delete(c.peers, peer)
	}
	return false
}
