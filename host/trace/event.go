// Package trace records why each callback ran when it did, and writes that
// record for people and tools.
//
// Each JavaScript thread has a [Recorder], which turns what the host and the
// loop tell it into [Event] values. One [Session] hands those to its writers.
package trace

import (
	"cmp"
	"strings"
	"time"
)

// formatVersion is the version of the .jsonl format. New fields and types of
// event do not change it.
const formatVersion = 1

// A Kind says which queue a callback came from.
type Kind string

// The kinds of callback.
const (
	Script    Kind = "script"
	Tick      Kind = "tick"
	Microtask Kind = "microtask"
	Timer     Kind = "timer"
	Immediate Kind = "immediate"
	IO        Kind = "io"
	Close     Kind = "close"
	Message   Kind = "message"
	Signal    Kind = "signal"
	// Lifecycle is a process event such as 'beforeExit' or 'unhandledRejection'.
	Lifecycle Kind = "event"

	// Only the browser's loop has these.
	PostedTask     Kind = "task"
	AnimationFrame Kind = "frame"
	IdleCallback   Kind = "idle"
)

// The kinds of Request.
const (
	Served Kind = "served"
	Sent   Kind = "sent"
	Test   Kind = "test"
)

// drains reports whether callbacks of the kind run in the drain after another.
func (k Kind) drains() bool { return k == Tick || k == Microtask }

// A Type says what an Event reports.
type Type string

// The types of event. docs/trace-format.md lists the fields of each.
const (
	Start     Type = "start"
	Source    Type = "source"
	Iteration Type = "iteration"
	Phase     Type = "phase"
	Poll      Type = "poll"
	Wake      Type = "wake"
	Schedule  Type = "schedule"
	Rearm     Type = "rearm"
	Cancel    Type = "cancel"
	Enter     Type = "enter"
	Call      Type = "call"
	Leave     Type = "leave"
	Submit    Type = "submit"
	Job       Type = "job"
	Output    Type = "output"
	Frame     Type = "frame"
	Warning   Type = "warning"
	Exit      Type = "exit"

	RequestStart Type = "request"
	RequestEnd   Type = "response"
	Switch       Type = "switch"
	Post         Type = "post"
	Uncaught     Type = "error"
)

// Micros is a time in microseconds.
type Micros int64

func micros(d time.Duration) Micros { return Micros(d / time.Microsecond) }

// A Site is a place in a script.
type Site struct {
	Function string `json:"fn,omitempty"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
}

func (s *Site) isScripts() bool { return s != nil && !strings.Contains(s.File, "/node_modules/") }

// A Task is a callback that has been scheduled. It may run many times.
type Task struct {
	ID   uint64 `json:"task,omitempty"`
	Kind Kind   `json:"kind,omitempty"`
	// Name is the operation, and Function the name of the script's callback.
	Name     string `json:"name,omitempty"`
	Function string `json:"fn,omitempty"`
	// Builtin marks the runtime's own callbacks.
	Builtin bool `json:"builtin,omitempty"`
	// At is the script's line that scheduled the task, itself or through built-ins.
	At *Site `json:"at,omitempty"`
	// Origin is the script's own line that led to the task, when At is in a package.
	Origin *Site `json:"origin,omitempty"`
	// Request numbers the request or test that the task works for.
	Request uint64 `json:"request,omitempty"`
	// Parent and ParentName identify the run that scheduled it. They pass
	// over the runtime's own ticks and microtasks.
	Parent     uint64 `json:"parent,omitempty"`
	ParentName string `json:"parentName,omitempty"`
	Delay      Micros `json:"delay,omitempty"`
	// IsScripts says that the callback is the script's own, not even a package's.
	IsScripts bool `json:"-"`

	pending pending
}

// ownSite returns the script's own line behind the task, or failing that a package's.
func (t *Task) ownSite() *Site { return cmp.Or(t.Origin, t.At) }

// An Event is one thing that happened. Its Type says which fields are set.
type Event struct {
	Type Type `json:"type"`
	// Time counts from the start of the process.
	Time Micros `json:"t"`
	// Thread is 0, or a worker's id.
	Thread  int  `json:"thread,omitempty"`
	Version int  `json:"version,omitempty"`
	Browser bool `json:"browser,omitempty"`

	// Run numbers each run of a callback.
	Run uint64 `json:"run,omitempty"`
	Task
	// Resolver is the run that settled a reaction's promise, if not its Parent.
	Resolver     uint64 `json:"resolver,omitempty"`
	ResolverName string `json:"resolverName,omitempty"`
	// Ready is when a callback that the loop calls could first have run.
	Ready Micros `json:"ready,omitempty"`
	Stack []Site `json:"stack,omitempty"`
	// Microtasks is the length of the microtask queue.
	Microtasks int    `json:"microtasks,omitempty"`
	Duration   Micros `json:"duration,omitempty"`
	Threw      bool   `json:"threw,omitempty"`

	Iteration uint64 `json:"iteration,omitempty"`
	Phase     string `json:"phase,omitempty"`
	// Timeout is how long poll may sleep. Negative means without limit.
	Timeout Micros `json:"timeout,omitempty"`

	PoolSize   int    `json:"poolSize,omitempty"`
	PoolThread int    `json:"poolThread,omitempty"`
	Started    Micros `json:"started,omitempty"`
	Wait       Micros `json:"wait,omitempty"`

	// Frame counts 60ths of a second. Dropped were due before it, and never ran.
	Frame   int `json:"frame,omitempty"`
	Dropped int `json:"dropped,omitempty"`

	FD   int    `json:"fd,omitempty"`
	File string `json:"file,omitempty"`
	// Digest stands for a source's Text, which a .jsonl trace leaves out.
	Digest string `json:"digest,omitempty"`
	// Code names the kind of a warning or error.
	Code string `json:"code,omitempty"`
	Text string `json:"text,omitempty"`

	// Within is the request or test for which this one was made, and Peer is where it was sent.
	Within uint64 `json:"within,omitempty"`
	Peer   string `json:"peer,omitempty"`
	Status int    `json:"status,omitempty"`
	// Parts is a request's critical path. They add up to its Duration.
	Parts []Part `json:"parts,omitempty"`
	// Busy is the line that ran most while the loop was blocked.
	Busy *Site `json:"busy,omitempty"`
	// Chain is the callbacks that led to an error, latest first.
	Chain []Link `json:"chain,omitempty"`

	Summary *Summary `json:"summary,omitempty"`
}

// A Summary is the account of a thread that has ended.
type Summary struct {
	Status     int    `json:"status"`
	Iterations uint64 `json:"iterations"`
	Callbacks  uint64 `json:"callbacks"`
	// Phases is the time spent working in each phase. "main" is outside the loop.
	Phases []PhaseTime `json:"phases"`
	// Idle is the time asleep in poll, and Utilization the share not spent so.
	Idle        Micros  `json:"idle"`
	Utilization float64 `json:"utilization"`
	Frames      int     `json:"frames,omitempty"`
	Dropped     int     `json:"dropped,omitempty"`
}

// PhaseTime is one row of a Summary.
type PhaseTime struct {
	Phase string `json:"phase"`
	Time  Micros `json:"time"`
}
