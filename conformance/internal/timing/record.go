package timing

// What a run tells a search.

import (
	"bufio"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"

	"minijs/host/trace"
)

// entriesKept bounds the record of one thread.
const entriesKept = 100_000

// A Class says what can be done to a step.
type Class string

// The classes of step.
const (
	// Work is a job's effect, on a pool thread. It can be held, or early.
	Work Class = "work"
	// Delivery is the callback of a job or an arrival. It can be held, or stalled.
	Delivery Class = "delivery"
	// Timer is a timer's callback. It can be stalled, and its start paused.
	Timer Class = "timer"
	// Callback is any other callback from the loop. It can be stalled.
	Callback Class = "callback"
	// Cancelled is a timer that never ran, noted as it was cleared or as its thread ended.
	Cancelled Class = "cancelled"
)

// A Step is one callback from the loop, with the ticks and microtasks that
// follow it, or else one job's work.
type Step struct {
	Name  Name
	Class Class
	// What is the operation: "fs.stat", "socket read".
	What string
	// Place is where it was asked for.
	Place
	// Parent is the step that caused this one, and Canceller the one that cleared a timer.
	Parent, Canceller Name `json:",omitempty"`
	// Thread names the thread. It is 0 for the program's first.
	Thread Name `json:",omitempty"`
	// Time is when it ran, Born when it was asked for, and Due when it could first have run.
	Time, Born, Due time.Duration
	// Took is how long a heavy job computed.
	Took time.Duration `json:",omitempty"`
	// Source is the stream or the child that a delivery comes from.
	Source *Source `json:",omitempty"`
}

// A Source is where a delivery comes from.
type Source struct {
	// Label describes it to a person: "the connection to port 8080".
	Label string
	// Made is the user's call that made it, and Ordinal counts those that the line made before.
	Made    *Place `json:",omitempty"`
	Ordinal int
	// Accepted says that a server made it. Made is then where that began to listen.
	Accepted bool `json:",omitempty"`
	// Offset is how much had been read before, and Size how much was waiting.
	Offset, Size int `json:",omitempty"`
	// Ends says that it is the end of input that waits, or an error.
	Ends bool `json:",omitempty"`
	// Cuts lists the lengths at which the read is worth cutting.
	Cuts []int `json:",omitempty"`
}

// A Thing is something that steps can share.
type Thing struct {
	// Kind is "file", "connection", "address", "server", "variable", "property", "object", "event" or Math.random's "random".
	Kind string
	Name string
	// ID tells things apart, within one run.
	ID Name
}

// A Use is a step's first read, or first change, of a thing.
type Use struct {
	Thing
	Step Name
	Time time.Duration
	Place
	// How says what was done: "reads", "writes", or a function's name.
	How     string
	Changes bool `json:",omitempty"`
	// Value sketches what was read or written, where that is simple, or how a file was found.
	Value string `json:",omitempty"`
}

// An entry is one line of a thread's record.
type entry struct {
	Step *Step `json:",omitempty"`
	Use  *Use  `json:",omitempty"`
	// Ran is the first of the user's lines to run in the step before.
	Ran *ran `json:",omitempty"`
	// Cause gives a step, and a parent for it that was learnt only as it ran.
	Cause *[2]Name `json:",omitempty"`
	// Thread says what a worker or a child process is.
	Thread *Thread `json:",omitempty"`
	// Detached is a child with a process group of its own.
	Detached int    `json:",omitempty"`
	Hang     string `json:",omitempty"`
	Outside  bool   `json:",omitempty"`
	Overflow bool   `json:",omitempty"`
}

type ran struct {
	Step Name
	At   trace.Site
}

// A Thread is a worker, or the main thread of a child process.
type Thread struct {
	Name Name
	// Worker is the threadId, and Child says that the process is not the first.
	Worker int
	Child  bool
	Script string
}

// A Record is what happened in a run, in order.
type Record struct {
	Steps []*Step
	Uses  []*Use
	// Ran gives a step's first line of the user's.
	Ran     map[Name]trace.Site
	Threads map[Name]*Thread
	// Detached lists the process groups that the run started.
	Detached []int
	// Hang says why the run was given up, if it was.
	Hang string
	// Outside says that the run waited, in real time, for another program.
	Outside bool
	// Overflow says that the record stops before the run did.
	Overflow bool
}

// ReadRecord gathers what the threads of a run wrote in folder, even if they were killed.
func ReadRecord(folder string) *Record {
	r := &Record{Ran: map[Name]trace.Site{}, Threads: map[Name]*Thread{}}
	files, _ := os.ReadDir(folder)
	for _, listed := range files {
		if filepath.Ext(listed.Name()) != ".jsonl" {
			continue
		}
		if file, err := os.Open(filepath.Join(folder, listed.Name())); err == nil {
			for decoder, e := json.NewDecoder(file), (entry{}); decoder.Decode(&e) == nil; e = (entry{}) {
				r.add(e)
			}
			_ = file.Close()
		}
	}
	slices.SortStableFunc(r.Steps, func(a, b *Step) int { return cmp.Compare(a.Time, b.Time) })
	slices.SortStableFunc(r.Uses, func(a, b *Use) int { return cmp.Compare(a.Time, b.Time) })
	return r
}

func (r *Record) add(e entry) {
	switch {
	case e.Step != nil:
		r.Steps = append(r.Steps, e.Step)
	case e.Use != nil:
		r.Uses = append(r.Uses, e.Use)
	case e.Ran != nil:
		r.Ran[e.Ran.Step] = e.Ran.At
	case e.Cause != nil:
		for _, step := range slices.Backward(r.Steps) {
			if step.Name == e.Cause[0] {
				step.Parent = e.Cause[1]
				break
			}
		}
	case e.Thread != nil:
		r.Threads[e.Thread.Name] = e.Thread
	case e.Detached != 0:
		r.Detached = append(r.Detached, e.Detached)
	}
	r.Hang, r.Outside, r.Overflow = cmp.Or(r.Hang, e.Hang), r.Outside || e.Outside, r.Overflow || e.Overflow
}

// Find returns the step of that name that ran, or nil.
func (r *Record) Find(name Name) *Step {
	if at := slices.IndexFunc(r.Steps, func(s *Step) bool { return s.Name == name && s.Class != Cancelled }); at >= 0 {
		return r.Steps[at]
	}
	return nil
}

// A recorder writes one thread's entries. A nil one drops them.
type recorder struct {
	file    *os.File
	buffer  *bufio.Writer
	encoder *json.Encoder
	entries int
}

func newRecorder(folder string) (*recorder, error) {
	if folder == "" {
		return nil, nil
	}
	file, err := os.CreateTemp(folder, "*.jsonl")
	if err != nil {
		return nil, err
	}
	buffer := bufio.NewWriter(file)
	return &recorder{file: file, buffer: buffer, encoder: json.NewEncoder(buffer)}, nil
}

func (r *recorder) hasRoom() bool { return r != nil && r.entries < entriesKept }

// add is for the entries of which there may be no end.
func (r *recorder) add(e entry) {
	if r.hasRoom() {
		r.entries++
		e.Overflow = !r.hasRoom()
		_ = r.encoder.Encode(e)
	}
}

// send writes e and all before it at once, since the run may be killed at any time.
func (r *recorder) send(e entry) {
	if r != nil {
		_ = r.encoder.Encode(e)
		r.flush()
	}
}

func (r *recorder) flush() {
	if r != nil {
		_ = r.buffer.Flush()
	}
}

func (r *recorder) close() {
	if r != nil {
		r.flush()
		_ = r.file.Close()
	}
}
