package timing

// A thread's side of taking turns. Only one thread of a run executes at a time,
// and it gives up its turn whenever it polls or sleeps.

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"slices"
	"time"
)

// answerGrace is how long another program may take to answer, in real time, and still count as instant.
const answerGrace = 50 * time.Millisecond

// A status is what a thread says as it gives up its turn.
type status struct {
	Now time.Duration
	// Deadline is when the thread next has something to do by the clock.
	Deadline time.Duration
	// Active says that it did something, which another thread may now be able to see.
	Active bool `json:",omitempty"`
	// Outside says that it waits for another program, and Asked that an answer is likely soon.
	Outside, Asked bool  `json:",omitempty"`
	Children       []int `json:",omitempty"`

	// The rest is news: names of the plan, addresses of its own, and addresses that it talks to.
	Met         []Name   `json:",omitempty"`
	Ends, Peers []string `json:",omitempty"`
}

// A grant gives a thread its turn.
type grant struct {
	Now time.Duration
	Met []Name `json:",omitempty"`
}

// A greeting is the first thing that a thread says.
type greeting struct {
	Name Name
	PID  int
}

// A link is a line between the conductor and a thread.
type link struct {
	file interface {
		SetReadDeadline(time.Time) error
		Close() error
	}
	in  *json.Decoder
	out *json.Encoder
}

// dial returns nil when there is no conductor any more.
func dial(socket string, name Name) *link {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return nil
	}
	l := &link{conn, json.NewDecoder(conn), json.NewEncoder(conn)}
	_ = l.out.Encode(greeting{name, os.Getpid()}) // a failure shows at the first read
	return l
}

// socket returns the address at which a new thread or process can join.
func (d *Director) socket() string {
	if d.link != nil && d.conductor == nil {
		return d.settings.Socket
	}
	socket, err := d.lead().listen(d.settings.Folder)
	if err != nil {
		fmt.Fprintln(os.Stderr, "minijs: workers and children will not follow the schedule:", err)
	}
	return socket
}

func (d *Director) lead() *conductor {
	if d.conductor == nil {
		d.conductor = &conductor{ends: map[string]bool{}, peers: map[string]bool{}, busy: map[int]bool{}}
	}
	return d.conductor
}

// sleep stops the thread's loop until woken, or for at most limit.
func (d *Director) sleep(limit time.Duration, woken func() bool) {
	d.takeTurns(d.now+min(limit, never-d.now), woken)
}

// takeTurns lets the pool, the other threads and the clock go on, until ready or the deadline.
func (d *Director) takeTurns(deadline time.Duration, ready func() bool) {
	d.recorder.flush()
	d.isWaiting = true
	defer func() { d.isWaiting = false }()
	for d.news.Active = true; !d.stopped.Load(); {
		d.passTurn()
		d.news.Deadline = deadline
		if d.advanceJobs(); ready() || d.now >= deadline {
			return
		}
	}
	ready() // which shows the loop that it has been stopped
}

func (d *Director) passTurn() {
	own := d.news
	d.news = status{}
	own.Now, own.Children, own.Asked = d.now, d.livingChildren(), time.Since(d.sockets.asked) < answerGrace
	own.Outside = own.Outside || slices.ContainsFunc(d.sockets.inherited, func(s *stream) bool { return s.Active() && s.HasRef() })
	if d.link != nil && d.conductor == nil {
		_ = d.link.out.Encode(own)
		d.awaitTurn()
		return
	}
	c := d.lead()
	waitedOutside := c.waitedOutside
	d.beginTurn(c.round(own))
	if c.waitedOutside && !waitedOutside && !c.alone {
		d.recorder.send(entry{Outside: true})
	}
	if c.hang != "" {
		d.giveUp(c.hang)
	}
}

// awaitTurn makes the thread its own conductor when the run's first process has gone.
func (d *Director) awaitTurn() {
	var turn grant
	if err := d.link.in.Decode(&turn); err != nil {
		d.lead().alone = true
	}
	d.beginTurn(turn)
}

func (d *Director) beginTurn(turn grant) {
	d.now = max(d.now, turn.Now)
	d.turnBegan = d.now
	for _, name := range turn.Met {
		d.plan.met[name] = true
	}
}

// Interrupt implements [host.Director].
func (d *Director) Interrupt() {
	if d.stopped.Store(true); d.link != nil {
		_ = d.link.file.SetReadDeadline(time.Now())
	}
}

// leave gives up the thread's last turn, with its last news.
func (d *Director) leave() {
	d.recorder.close()
	if d.link != nil {
		d.news.Now, d.news.Active = d.now, true
		_ = d.link.out.Encode(d.news)
		_ = d.link.file.Close()
	}
}
