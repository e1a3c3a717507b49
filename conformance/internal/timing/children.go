package timing

// Child processes. One that turns out to be minijs joins the run; see conductor.go.

import (
	"fmt"
	"path/filepath"
	"slices"

	"minijs/libuv"
)

type child struct {
	*libuv.Process
	origin origin
	name   Name
	source Source
	exit   *delivery
}

// Spawn implements [libuv.Seam].
func (d seam) Spawn(options *libuv.ProcessOptions) func(*libuv.Process) {
	made, what := d.here("spawn"), "child"
	if len(made.Stack) == 0 && len(options.Args) > 0 {
		what += filepath.Base(options.Args[len(options.Args)-1]) // as when a test runner starts each file
	}
	c := &child{origin: made, name: d.next(made.lineage, what), source: Source{Label: "the child " + filepath.Base(options.File)}}
	settings := d.settings
	settings.Socket, settings.Name, settings.Parent, settings.Child = d.socket(), c.name, d.step, true
	options.Env = append(slices.Clip(options.Env), settings.Variable())
	for fd, stdio := range options.Stdio {
		if pipe := d.sockets.streams[stdio.Pipe]; pipe != nil {
			pipe.label(fmt.Sprintf("the %s of %s", []string{"stdin", "stdout", "stderr", "channel"}[min(fd, 3)], c.source.Label))
		}
	}
	return func(p *libuv.Process) {
		c.Process, d.children[p] = p, c
		if options.Detached {
			d.recorder.send(entry{Detached: p.PID})
		}
	}
}

func (d *Director) exitDelivery(c *child) *delivery {
	if c.exit == nil {
		c.exit = &delivery{from: c.origin, served: func() {}, step: &Step{
			Name: c.name.with("exit"), Class: Delivery, What: "child exit",
			Place: c.origin.Place, Parent: c.origin.step, Born: d.now, Due: d.now, Source: &c.source,
		}}
	}
	return c.exit
}

// livingChildren returns the ids of those that have not been seen to end.
func (d *Director) livingChildren() (pids []int) {
	for p, c := range d.children {
		if !p.Active() {
			delete(d.children, p)
		} else if c.exit == nil {
			pids = append(pids, p.PID)
		}
	}
	return pids
}
