package timing

// Notes the variables, properties and objects that more than one step uses.

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"weak"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

const (
	// cellsKept bounds memory. Past it the watch starts afresh.
	cellsKept = 1 << 18
	// usesPerStep bounds the time that a step which computes spends on being watched.
	usesPerStep = 5000
	// unsentKept is how many reads of something that nobody changes are remembered.
	unsentKept = 4
)

// changingMethods are the usual names of those that change a collection, a store or a stream.
const changingMethods = `add append clear copyWithin del delete destroy disconnect end fill kill listen off on once pop push put
	remove removeAllListeners removeListener resume reverse set setHeader shift sort splice terminate unshift write writeHead close abort`

// An address is a variable, a property, an event (in slot -1), or without a key an object as a whole.
type address struct {
	scope  *engine.Scope
	slot   int
	object *goja.Object
	key    string
}

// A weakAddress outlasts a step, so it must keep nothing alive.
type weakAddress struct {
	scope  weak.Pointer[engine.Scope]
	slot   int
	object weak.Pointer[goja.Object]
	key    string
}

type touch struct {
	address
	changes bool
}

type cell struct {
	Thing
	// readIn and changedIn are the last steps to do so.
	readIn, changedIn Name
	// unsent are the uses since the last that mattered: only a change and another step make them matter.
	unsent          []access
	changed, shared bool
}

type access struct {
	step      Name
	time      time.Duration
	at        engine.Site
	callers   callers
	inherited Place
	key, how  string
	changes   bool
	value     string
}

type memory struct {
	cells map[weakAddress]*cell
	// touched is what the running step has read or changed.
	touched  map[touch]bool
	count    int
	changing []string
}

func (d *Director) watchMemory() {
	if d.settings.Watch != WatchNothing {
		d.uses.memory = memory{cells: map[weakAddress]*cell{}, touched: map[touch]bool{}, changing: strings.Fields(changingMethods)}
		d.rt.OnClose(d.rt.WatchAccesses(d.settings.Watch == WatchPackages, d.noteAccess))
	}
}

func (d *Director) noteAccess(a engine.Access) {
	m := &d.uses.memory
	at, kind, how, changes := address{a.Scope, a.Slot, a.Object, a.Key}, "property", "reads", a.Writes
	if changes {
		how = "writes"
	}
	switch {
	case !d.watchesStep():
		return
	case a.Object == nil:
		kind = "variable"
	case a.Calls:
		if !d.hidesState(a) {
			return
		}
		at.key, kind, how, changes = "", "object", "calls "+a.Key+"() on", slices.Contains(m.changing, a.Key)
	case a.Object.ClassName() == "Array":
		at.key, kind = "", "object"
	}
	d.touch(at, kind, access{key: a.Key, how: how, changes: changes}, a.Value)
}

// Event implements [host.Director]. An event counts as shared once a script listens for it.
func (d *Director) Event(emitter *goja.Object, name, listener goja.Value, isHeard bool) {
	if d.settings.Watch == WatchNothing || !d.watchesStep() || !goja.IsString(name) {
		return
	}
	at := address{object: emitter, slot: -1, key: name.String()}
	if listener == nil {
		d.touch(at, "event", access{how: "emits"}, engine.Bool(isHeard))
	} else if caller := d.rt.Caller(); !caller.IsZero() && (!caller.InPackage() || d.settings.Watch == WatchPackages) {
		d.touch(at, "event", access{how: "listens for", changes: true}, nil)
	}
}

// watchesStep reports whether there is room for more of the running step's uses.
func (d *Director) watchesStep() bool {
	return len(d.uses.memory.touched) < usesPerStep && d.recorder.hasRoom()
}

func (d *Director) touch(at address, kind string, a access, value goja.Value) {
	m := &d.uses.memory
	// What a step reads after its own write owes nothing to another step.
	if m.touched[touch{at, a.changes}] || m.touched[touch{at, true}] {
		return
	}
	m.touched[touch{at, a.changes}] = true
	key := weakAddress{weak.Make(at.scope), at.slot, weak.Make(at.object), at.key}
	c := m.cells[key]
	if c == nil {
		if len(m.cells) == cellsKept {
			clear(m.cells)
		}
		m.count++
		c = &cell{Thing: Thing{Kind: kind, Name: at.key, ID: d.name<<20 + Name(m.count)}}
		m.cells[key] = c
	}
	last := &c.readIn
	if a.changes {
		last = &c.changedIn
	}
	c.shared = c.shared || slices.ContainsFunc([]Name{c.readIn, c.changedIn}, func(step Name) bool { return step != 0 && step != d.step })
	*last, c.changed = d.step, c.changed || a.changes
	a.step, a.time, a.value = d.step, d.stamp(), sketch(value)
	a.at, a.callers, a.inherited = d.rt.Caller(), d.callers(), d.inherited().Place
	c.unsent = append(c.unsent[max(len(c.unsent)-unsentKept, 0):], a)
	if c.shared && c.changed {
		d.sendUses(c)
	}
}

// hidesState tells an object whose methods we do not watch from a module's exports, or a promise.
func (d *Director) hidesState(a engine.Access) bool {
	_, definition := engine.Definition(a.Value)
	isUnwatched := definition.IsBuiltin() || definition.InPackage() && d.settings.Watch == WatchOwnCode
	return isUnwatched && !engine.IsCallable(a.Object) && !engine.HasOwnData(a.Object, a.Key) &&
		a.Key != "then" && a.Key != "catch" && a.Key != "finally"
}

func (d *Director) sendUses(c *cell) {
	for _, a := range c.unsent {
		thing := c.Thing
		if c.Kind == "variable" || c.Kind == "object" {
			thing.Name = spelling(a, c.Kind == "object")
		}
		d.recorder.add(entry{Use: &Use{
			Thing: thing, Step: a.step, Time: a.time, Place: d.place(a.callers, a.inherited), How: a.how, Changes: a.changes, Value: a.value,
		}})
	}
	c.unsent = c.unsent[:0]
}

// spelling returns the variable that an access names, or the object whose member it names.
func spelling(a access, isMember bool) string {
	const reach = 80
	if a.at.IsZero() {
		return ""
	}
	text, offset := a.at.Source()
	isName := func(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	before, after := text[max(offset-reach, 0):offset], text[offset:min(offset+reach, len(text))]
	if member := strings.Index(after, "."+a.key); isMember && member >= 0 && !strings.HasPrefix(after, a.key) {
		before = after[:member]
	} else if !isMember || !strings.HasSuffix(before, ".") && !strings.HasPrefix(after, "[") {
		return after[:len(after)-len(strings.TrimLeftFunc(after, isName))]
	}
	before = strings.TrimRight(before, ".? \t\r\n")
	return before[len(strings.TrimRightFunc(before, func(r rune) bool { return isName(r) || r == '.' || r == '#' })):]
}

// sketch shows a simple value, and runs no script.
func sketch(value goja.Value) string {
	const longest = 40
	switch value := value.(type) {
	case nil, *goja.Object, *goja.Symbol:
		return ""
	case goja.String:
		if value.Length() > longest {
			return fmt.Sprintf("%q… (%d characters)", value.Substring(0, longest).String(), value.Length())
		}
		return fmt.Sprintf("%q", value.String())
	default:
		return value.String()
	}
}
