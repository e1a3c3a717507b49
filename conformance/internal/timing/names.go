package timing

// Names steps by where they were made, so that a name outlives edits elsewhere.

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"strconv"

	"minijs/host/engine"
	"minijs/host/trace"
)

// framesKept is how many of the user's calls tell one use of a helper from another.
const framesKept = 5

// A Name identifies a step from run to run. It is a hash of the text of the
// user's lines that led to the step, and of how often they had done so before.
type Name uint64

func (n Name) String() string { return strconv.FormatUint(uint64(n), 36) }

func (n Name) with(text string) Name {
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(nil, uint64(n)), text...))
	return Name(binary.BigEndian.Uint64(sum[:])>>24 | 1) // eight digits at most, and never 0
}

// Rest names the read that takes what a cut of this one has left.
func (n Name) Rest() Name { return n.with("rest") }

func (n Name) numbered(count int) Name { return n.with(strconv.Itoa(count)) }

// A Place says which code something is the work of.
type Place struct {
	// Stack is the user's own calls, innermost first.
	Stack []trace.Site `json:",omitempty"`
	// Compiled is the line of the first of those in the code that ran, before any source map.
	Compiled int `json:",omitempty"`
	// Library is the line of a package that those calls led to.
	Library *trace.Site `json:",omitempty"`
}

// An origin is the call of the user's that some work stems from. Built-ins and
// packages hand it on from callback to callback.
type origin struct {
	Place
	lineage Name
	// client is the accepted connection that the work is for, if any. Each counts its own
	// calls of a line, so that two requests keep their names when they change places.
	client Name
	// step is the step during which the work was asked for.
	step Name
}

// callers is a stack that has not been resolved into lines, which is the costly part.
type callers struct {
	own     [framesKept]engine.Site
	library engine.Site
}

func (d *Director) callers() (found callers) {
	count := 0
	for site := range d.rt.Callers() {
		if !site.InPackage() {
			found.own[count] = site
			if count++; count == framesKept {
				break
			}
		} else if count == 0 && found.library.IsZero() {
			found.library = site
		}
	}
	return found
}

// place resolves a stack. Without a call of the user's, it borrows those of inherited.
func (d *Director) place(stack callers, inherited Place) Place {
	if !stack.own[0].IsZero() {
		inherited = Place{Compiled: d.line(stack.own[0]).compiled}
	}
	for _, site := range stack.own {
		if !site.IsZero() {
			inherited.Stack = append(inherited.Stack, d.line(site).Site)
		}
	}
	if !stack.library.IsZero() {
		inherited.Library = &d.line(stack.library).Site
	}
	return inherited
}

// here returns the origin of something that is being asked for now.
func (d *Director) here(what string) origin {
	stack, o := d.callers(), d.inherited()
	o.Place, o.step = d.place(stack, o.Place), d.step
	if stack.own[0].IsZero() {
		return o
	}
	for _, site := range stack.own {
		if !site.IsZero() {
			what += "\n" + d.line(site).text
		}
	}
	o.lineage = d.next(cmp.Or(o.client, d.name), what)
	return o
}

// inherited returns the origin of the callback that is running.
func (d *Director) inherited() origin {
	if len(d.running) == 0 {
		return d.stepOrigin
	}
	return d.running[len(d.running)-1]
}

// next names one more of what within a lineage.
func (d *Director) next(lineage Name, what string) Name {
	series := lineage.with(what)
	d.counts[series]++
	return series.numbered(d.counts[series])
}
