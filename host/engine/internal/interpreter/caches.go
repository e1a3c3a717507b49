// Remembering where properties are.
//
// Two questions are cached apart. Which slot has this name in this shape? That
// never changes. What does this prototype chain have under this name? That holds
// until a watched object reports a write to the name, or a new prototype.

package interpreter

import (
	"math/rand/v2"
	"runtime"
	"sync/atomic"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// An atom is a name that hot code uses.
type atom struct {
	name objects.Name
	salt uintptr
	// isBuiltIn says that some kind of object has the property without keeping it in its map.
	isBuiltIn bool
	links     []*link
	// writes counts how often the links were cancelled since the last collection.
	writes int
}

// restlessWrites is where caching a name stops paying, as for a global counter.
const restlessWrites = 32

// A placement says where objects of one shape have a name.
type placement struct {
	shape *objects.Shape
	atom  *atom
	// slot is -1 if they lack it. next is then their shape once they have it, if that has been asked.
	slot int
	next *objects.Shape
}

// A link is what the chain of prototypes from start has under a name. Cancelling it clears start.
type link struct {
	start *goja.Object
	atom  *atom
	// property is read at each use, since goja changes attributes in place.
	property *raw.Property
	// plain stands for a property that goja stores as a bare value.
	plain raw.Property
}

var (
	// absent reads as undefined, and lets an assignment add the property.
	absent = &raw.Property{Value: goja.Undefined(), Writable: true}
	// opaque allows nothing, which leaves each access to goja.
	opaque = &raw.Property{}
	noLink = &link{property: opaque}
)

// A site is an instruction that names a property, with the last answers that it had.
type site struct {
	placement
	link *link
}

const (
	placementBits = 13
	linkBits      = 12
)

// caches hold the answers for sites that meet many shapes.
type caches struct {
	placements *[1 << placementBits]placement
	links      *[1 << linkBits]*link
	atoms      map[objects.Name]*atom
	// lent serves one computed key at a time.
	lent site

	// linked and sampling lead to every object that a cache refers to.
	linked   []*atom
	sampling []*sizeHint
	// collected is set by the first collection after one of them was added to.
	collected *atomic.Bool
	// isBare says that Object.prototype is known to have nothing enumerable.
	isBare bool
}

func (c *caches) allocate() {
	if c.atoms == nil {
		c.placements, c.links, c.atoms = new([1 << placementBits]placement), new([1 << linkBits]*link), map[objects.Name]*atom{}
	}
}

var noShape = new(objects.Shape)

func (c *caches) newSite(name objects.Name) *site {
	a := c.atoms[name]
	if a == nil {
		a = &atom{name: name, salt: uintptr(rand.Uint64()), isBuiltIn: isNumeric(name) || objects.IsLazyName(name)}
		c.atoms[name] = a
	}
	return &site{placement: placement{shape: noShape, atom: a}, link: noLink}
}

// siteForKey lends a site to a computed key, if hot code also has that name in its text. Other keys may well be data.
func (c *caches) siteForKey(name objects.Name) *site {
	a := c.atoms[name]
	if a == nil {
		return nil
	}
	c.lent = site{placement: placement{shape: noShape, atom: a}, link: noLink}
	return &c.lent
}

// isNumeric is true of every name that could be the text of a number.
func isNumeric(name objects.Name) bool {
	return name != "" && (name[0] == '-' || name[0] >= '0' && name[0] <= '9') || name == "NaN" || name == "Infinity"
}

// spread is the golden ratio, which carries each bit of an address into the highest.
const spread = 0x9e3779b97f4a7c15

func (c *caches) placementFor(s *site, shape *objects.Shape) *placement {
	return &c.placements[uint64(raw.Address(shape)^s.atom.salt)*spread>>(64-placementBits)]
}

func (c *caches) linkFor(s *site, start *goja.Object) **link {
	return &c.links[uint64(raw.Address(start)^s.atom.salt)*spread>>(64-linkBits)]
}

// recallSlot fits the site to a shape, if the answer is at hand.
func (c *caches) recallSlot(s *site, shape *objects.Shape) bool {
	known := c.placementFor(s, shape)
	if known.shape != shape || known.atom != s.atom {
		return false
	}
	s.shape, s.slot, s.next = shape, known.slot, known.next
	return true
}

// recallLink fits the site to a chain of prototypes, if the answer is at hand.
func (c *caches) recallLink(s *site, start *goja.Object) bool {
	known := *c.linkFor(s, start)
	if known == nil || known.start != start || known.atom != s.atom {
		return false
	}
	s.link = known
	return true
}

// findSlot fits the site to a shape. An access that adds the property also needs the next shape.
func (c *caches) findSlot(s *site, shape *objects.Shape, adds bool) {
	if s.shape != shape && !c.recallSlot(s, shape) {
		s.shape, s.slot, s.next = shape, shape.Find(s.atom.name), nil
	}
	if adds && s.slot < 0 && s.next == nil {
		s.next = shape.With(s.atom.name)
	}
	*c.placementFor(s, shape) = s.placement
}

// inherited returns what the chain from start has under the site's name.
func (r *Interpreter) inherited(s *site, start *goja.Object) *raw.Property {
	if s.link.start == start || r.recallLink(s, start) {
		return s.link.property
	}
	r.forgetAfterCollection()
	a, found := s.atom, &link{start: start, atom: s.atom, property: opaque}
	// Array.prototype gains numeric names unreported.
	if a.writes < restlessWrites && !isNumeric(a.name) {
		r.follow(found)
	}
	if len(a.links) == 0 && a.writes == 0 {
		r.linked = append(r.linked, a)
		r.awaitCollection()
	}
	a.links, s.link, *r.linkFor(s, start) = append(a.links, found), found, found
	return found.property
}

func (r *Interpreter) follow(l *link) {
	for holder := l.start; holder != nil; holder = holder.Prototype() {
		if !r.realm.Watch(holder) {
			return
		}
		switch stored := raw.CellOf(raw.OwnNamed(holder, l.atom.name)); stored.Kind {
		case 0:
			continue
		case raw.KindProperty:
			l.property = stored.Property()
		default:
			l.property, l.plain.Value, l.plain.Writable = &l.plain, stored.Value(), true
		}
		return
	}
	l.property = absent
}

func (a *atom) cancel() {
	for _, l := range a.links {
		*l = link{property: opaque}
	}
	a.links = nil
}

func (r *Interpreter) propertyChanged(o *goja.Object, name objects.Name) {
	if o == r.realm.ObjectPrototype {
		r.isBare = false
	}
	if a := r.atoms[name]; a != nil && len(a.links) > 0 && a.writes < restlessWrites {
		a.cancel()
		a.writes++
	}
}

func (c *caches) cancelLinks() {
	for _, a := range c.linked {
		a.cancel()
		a.writes = 0
	}
	c.linked = c.linked[:0]
}

// Forget makes the caches let go of every object. It happens by itself after
// each collection, so that what only a cache refers to is gone by the next.
func (r *Interpreter) Forget() {
	r.cancelLinks()
	for _, hint := range r.sampling {
		hint.learn()
	}
	r.sampling, r.collected, r.current = nil, nil, &function{}
	clear(r.recent[:])
	r.realm.RenewShapes()
}

func (c *caches) awaitCollection() {
	if c.collected == nil {
		c.collected = new(atomic.Bool)
		runtime.AddCleanup(new(*byte), func(collected *atomic.Bool) { collected.Store(true) }, c.collected)
	}
}

func (r *Interpreter) forgetAfterCollection() {
	if r.collected != nil && r.collected.Load() {
		r.Forget()
	}
}
