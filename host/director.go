package host

// Lets a search for races steer a Runtime.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host/trace"
	"minijs/libuv"
)

// A Director decides all that timing would. It needs Options.Trace, and is also
// to be given as Options.Clock.
type Director interface {
	libuv.Clock
	// Attach runs on the Runtime's goroutine, before any script.
	Attach(rt *Runtime)
	// Observe sees the thread's events before the trace's writers do. It may block.
	Observe(*trace.Event)
	// FileCall and File pass on [Runtime.NoteFileCall] and [Runtime.NoteFile].
	FileCall(name string, sync bool)
	File(path string, fd int)
	// Date and FileTime answer [Runtime.Date] and [Runtime.FileTime].
	Date() time.Time
	FileTime(modified time.Time) time.Time
	// Event passes on [Runtime.NoteEvent].
	Event(emitter *goja.Object, name, listener goja.Value, isHeard bool)
	// Interrupt ends any waiting, for good. It is safe from any goroutine.
	Interrupt()
	// ForWorker returns the Director of a new thread, which its Go then starts.
	ForWorker() Director
	Go(thread func())
}

// Go starts the goroutine of a worker that has these options.
func (o Options) Go(thread func()) {
	if o.Director == nil {
		go thread()
		return
	}
	o.Director.Go(thread)
}

func (rt *Runtime) attachDirector() {
	if director := rt.Options.Director; director != nil {
		rt.Trace.Observe = director.Observe
		director.Attach(rt)
	}
}

// Date returns the date as scripts see it.
func (rt *Runtime) Date() time.Time {
	if director := rt.Options.Director; director != nil {
		return director.Date()
	}
	return time.Now()
}

// FileTime puts on that clock the time at which the file last noted was modified.
func (rt *Runtime) FileTime(modified time.Time) time.Time {
	if director := rt.Options.Director; director != nil {
		return director.FileTime(modified)
	}
	return modified
}

// NoteFileCall says that a function of the file system's has been called.
func (rt *Runtime) NoteFileCall(name string, sync bool) {
	if director := rt.Options.Director; director != nil {
		director.FileCall(name, sync)
	}
}

// NoteFile names a file of that call: by its path, or without one by its descriptor.
func (rt *Runtime) NoteFile(path string, fd int) {
	if director := rt.Options.Director; director != nil {
		director.File(path, fd)
	}
}

// NoteEvent says that a listener is being added, or without one that the event is being emitted.
func (rt *Runtime) NoteEvent(emitter *goja.Object, name, listener goja.Value, isHeard bool) {
	if director := rt.Options.Director; director != nil {
		director.Event(emitter, name, listener, isHeard)
	}
}
