package races

// What a run's record says about cause and about conflict.

import (
	"iter"
	"path/filepath"
	"slices"

	"minijs/conformance/internal/timing"
)

// usesCompared is how many later uses of a thing each use is compared with.
const usesCompared = 24

// A node is a step in the tree of what caused what.
type node struct {
	*timing.Step
	parent   *node
	children []*node
	// index is its place in time. Its descendants have an opened from its own up to its closed.
	index, opened, closed int
}

// A history is a record with its steps as a tree.
type history struct {
	*timing.Record
	// steps are those that ran, in order.
	steps, cancelled []*node
	named            map[timing.Name]*node
}

func historyOf(record *timing.Record) *history {
	h, root := &history{Record: record, named: map[timing.Name]*node{}}, &node{}
	for _, step := range record.Steps {
		n := &node{Step: step, parent: h.named[step.Parent], index: len(h.steps)}
		if n.parent == nil {
			root.children = append(root.children, n)
		} else {
			n.parent.children = append(n.parent.children, n)
		}
		if step.Class == timing.Cancelled {
			h.cancelled = append(h.cancelled, n)
		} else {
			h.steps, h.named[step.Name] = append(h.steps, n), n
		}
	}
	root.number(0)
	return h
}

func (n *node) number(next int) int {
	n.opened, next = next, next+1
	for _, child := range n.children {
		next = child.number(next)
	}
	n.closed = next
	return next
}

// causes reports whether other is n, or follows from it.
func (n *node) causes(other *node) bool { return n.opened <= other.opened && other.opened < n.closed }

// A conflict is two uses of one thing, by different steps, of which one or both change it.
type conflict struct {
	earlier, later         *timing.Use
	earlierStep, laterStep *node
}

// overtakes reports whether the later use is the work of a job that was submitted before the earlier one.
func (c conflict) overtakes() bool {
	return c.laterStep.Class == timing.Work && c.laterStep.parent == c.earlierStep && c.laterStep.Born <= c.earlier.Time
}

// conflicts yields those whose order no chain of causes decides.
func (h *history) conflicts() iter.Seq[conflict] {
	return func(yield func(conflict) bool) {
		recent := map[timing.Name][]*timing.Use{}
		for _, use := range h.Uses {
			for _, thing := range reach(use) {
				for _, earlier := range recent[thing] {
					c := conflict{earlier, use, h.named[earlier.Step], h.named[use.Step]}
					if c.matters() && (earlier.ID == thing || use.ID == thing) && !yield(c) {
						return
					}
				}
				recent[thing] = append(recent[thing][max(len(recent[thing])-usesCompared, 0):], use)
			}
		}
	}
}

func (c conflict) matters() bool {
	if c.earlierStep == nil || c.laterStep == nil || !c.earlier.Changes && !c.later.Changes {
		return false
	}
	if c.earlier.Kind == "connection" && c.earlier.Changes == c.later.Changes {
		return false // only a send and a close race
	}
	if c.earlier.ID != c.later.ID && !slices.ContainsFunc([]*timing.Use{c.earlier, c.later}, func(u *timing.Use) bool {
		return u.Changes && len(u.Name) == min(len(c.earlier.Name), len(c.later.Name)) || u.How == "fs.readdir" || u.How == "fs.readdirSync"
	}) {
		return false // a file and its folder, which is neither made, removed nor listed
	}
	return !c.earlierStep.causes(c.laterStep) || c.overtakes()
}

// reach lists the things that a use bears on: a file's folder too.
func reach(use *timing.Use) []timing.Name {
	if use.Kind == "file" {
		return []timing.Name{use.ID, timing.File(filepath.Dir(use.Name)).ID}
	}
	return []timing.Name{use.ID}
}
