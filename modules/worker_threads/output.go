package workerthreads

// Carries a worker's output to its parent.

import (
	"slices"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

// An output is a worker's stdout or stderr. As in Node, its parent's loop does
// the writing, and what follows one write waits until the parent has taken it.
type output struct {
	thread *thread
	fd     int
	// taken holds the worker's loop while the parent has yet to answer.
	taken *libuv.Async
	held  [][]byte
}

func (o *output) open(rt *host.Runtime) {
	o.taken = libuv.NewAsync(rt.Loop, o.send)
	o.taken.Unref()
	rt.OnClose(o.send)
}

func (o *output) Write(data []byte) (int, error) {
	if o.held = append(o.held, slices.Clone(data)); !o.taken.HasRef() {
		o.send()
	}
	return len(data), nil
}

func (o *output) send() {
	if len(o.held) == 0 {
		o.taken.Unref()
		return
	}
	o.taken.Ref()
	o.thread.events.put(threadEvent{name: "output", number: o.fd, output: o.held, taken: o.taken})
	o.held = nil
}

// deliverOutput is the parent's side.
func (t *thread) deliverOutput(event threadEvent) {
	rt, fd := t.parent.rt, event.number
	defer event.taken.Send()
	for _, chunk := range event.output {
		if t.captured[fd] || rt.Process.StdioMade[fd] {
			rt.CallMethod(t.handle, "onevent", engine.String("output"), rt.Buffer(chunk), engine.Int(fd))
		} else {
			_ = rt.WriteStdio(fd, chunk) // as console ignores a failure
		}
	}
}
