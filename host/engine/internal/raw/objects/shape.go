package objects

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

const (
	// maxSlots is the most properties that a shaped object has. A larger one is a dictionary.
	maxSlots = 128
	// maxShapes bounds the memory of one tree.
	maxShapes = 50_000
	// Computed keys are often data, each set of which occurs once, so they add few shapes.
	maxComputedSlots, maxComputedBranches = 32, 128
	// fewNames are searched faster than they are hashed.
	fewNames = 8
)

// A Shape is the names of an object's properties, in order. Objects that gained
// the same names in the same order share one, whatever their prototypes. It
// never changes, and refers to no object.
type Shape struct {
	list  *nameList
	count int
	// first and others are the shapes with one more name.
	first  *Shape
	others map[Name]*Shape
	// computed counts those of them that computed keys added.
	computed int
	// budget counts the shapes that the tree may still add.
	budget *int
	// Indices counts the first slots of an arguments object, which are its elements. No other shape has any.
	Indices     int
	isArguments bool
}

// A nameList is shared by a line of shapes, of which each sees the start.
type nameList struct {
	names []Name
	// keys and slots follow names when they are asked for.
	keys  []goja.Value
	slots map[Name]int
}

func newTree() *Shape { return &Shape{list: &nameList{}, budget: new(maxShapes)} }

// Names returns the names in order. They must not be changed.
func (s *Shape) Names() []Name { return s.list.names[:s.count:s.count] }

// Keys is [Shape.Names] as strings for scripts.
func (s *Shape) Keys() []goja.Value {
	list := s.list
	for len(list.keys) < s.count {
		list.keys = append(list.keys, raw.StringFromName(list.names[len(list.keys)]))
	}
	return list.keys[:s.count:s.count]
}

// Find returns the slot of a property, or -1.
func (s *Shape) Find(name Name) int {
	list := s.list
	if s.count <= fewNames {
		return slices.Index(list.names[:s.count], name)
	}
	if list.slots == nil {
		list.slots = make(map[Name]int, s.count)
	}
	for slot := len(list.slots); slot < s.count; slot++ {
		list.slots[list.names[slot]] = slot
	}
	if slot, found := list.slots[name]; found && slot < s.count {
		return slot
	}
	return -1
}

// With returns the shape that has one more name, which s lacks. It returns nil
// where an object must become a dictionary.
func (s *Shape) With(name Name) *Shape {
	if next := s.known(name); next != nil {
		return next
	}
	// Indices are listed before other names, whenever they were added.
	if s.count == maxSlots || *s.budget <= 0 || raw.IsIndex(name) {
		return nil
	}
	*s.budget--
	name = Name(strings.Clone(string(name))) // it may be part of a long text
	next := &Shape{list: s.list, count: s.count + 1, budget: s.budget, Indices: s.Indices, isArguments: s.isArguments}
	if s.first == nil {
		s.first = next
	} else {
		if s.others == nil {
			s.others = map[Name]*Shape{}
		}
		s.others[name], next.list = next, &nameList{names: s.Names()}
	}
	next.list.names = append(next.list.names, name)
	return next
}

// WithComputed is [Shape.With] for a name that is not written in the source. It also returns nil if s has the name.
func (s *Shape) WithComputed(name Name) *Shape {
	if next := s.known(name); next != nil {
		return next
	}
	if s.count >= maxComputedSlots || s.computed == maxComputedBranches || s.Find(name) >= 0 {
		return nil
	}
	next := s.With(name)
	if next != nil {
		s.computed++
	}
	return next
}

func (s *Shape) known(name Name) *Shape {
	if s.first != nil && s.first.list.names[s.count] == name {
		return s.first
	}
	return s.others[name]
}
