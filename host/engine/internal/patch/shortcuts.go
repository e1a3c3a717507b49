// Shortcuts: quicker ways to the same result. MINIJS_SHORTCUTS=off leaves them out.

package patch

import (
	"sync/atomic"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// shortcutsAt returns the shortcuts for the first instruction, innermost first.
func shortcutsAt(code []raw.Interface) (inner, outer replacement) {
	switch first := code[0]; first.Type() {
	case raw.TypeNewClosure:
		inner = &newClosure{}
	case raw.TypeGetElement:
		inner = &getElement{}
	case raw.TypeSetElement:
		inner = &setElement{}
	case raw.TypeDeleteElement:
		inner = &deleteElement{}
	case raw.TypeEnumerate:
		inner = &enumerate{}
	case raw.TypeEqual, raw.TypeNotEqual:
		inner = &equality{negated: first.Type() == raw.TypeNotEqual}
	case raw.TypeSuspend:
		if raw.Content[raw.YieldMarker](first).ResultType == raw.ResultAwait {
			inner = &await{}
		}
	}
	if found := binaryAt(code); found != nil {
		return inner, found
	}
	if found := incrementAt(code); found != nil {
		return inner, found
	}
	return inner, nil
}

// newClosure lets goja make the first function, and makes the later ones after it.
type newClosure struct {
	fallback
	// Workers share compiled programs.
	mould atomic.Pointer[raw.Mould]
}

func (n *newClosure) Exec(m *raw.Machine) {
	if mould := n.mould.Load(); mould != nil {
		raw.Push(m, mould.Close(m))
		m.PC++
		return
	}
	n.original.Exec(m)
	n.mould.Store(raw.MouldOf(m.Stack[m.SP-1].(*goja.Object)))
}

// await makes the promise for a plain value more cheaply than goja would.
type await struct{ fallback }

func (a *await) Exec(m *raw.Machine) {
	value := &m.Stack[m.SP-1]
	if raw.IsThenless(*value) && raw.Cast[raw.Promise](*value, raw.TypePromise) == nil &&
		raw.OwnData(raw.GetPromisePrototype(m.R), "constructor") == raw.GetPromise(m.R) {
		*value = raw.Fulfilled(m.R, *value)
	}
	a.original.Exec(m)
}

// element returns the place of a plain element that an array already has, or nil.
func element(target, key goja.Value) *goja.Value {
	index, ok := raw.AsInt(key)
	if !ok {
		return nil
	}
	array := raw.Cast[raw.Array](target, raw.TypeArray)
	if array == nil || uint64(index) >= uint64(len(array.Values)) {
		return nil
	}
	if place := &array.Values[index]; *place != nil && raw.AsProperty(*place) == nil {
		return place
	}
	return nil
}

type getElement struct{ fallback }

func (g *getElement) Exec(m *raw.Machine) {
	if place := element(m.Stack[m.SP-2], m.Stack[m.SP-1]); place != nil {
		m.Stack[m.SP-2] = *place
		m.SP, m.PC = m.SP-1, m.PC+1
	} else if unit := unitOfView(m.Stack[m.SP-2], m.Stack[m.SP-1]); unit != nil {
		m.Stack[m.SP-2] = unit
		m.SP, m.PC = m.SP-1, m.PC+1
	} else {
		g.original.Exec(m)
	}
}

// setElement is an assignment whose value is not used.
type setElement struct{ fallback }

func (s *setElement) Exec(m *raw.Machine) {
	if place := element(m.Stack[m.SP-3], m.Stack[m.SP-2]); place != nil {
		*place = m.Stack[m.SP-1]
		m.SP, m.PC = m.SP-3, m.PC+1
	} else {
		s.original.Exec(m)
	}
}

// deleteElement removes the oldest or the newest key of an object at once,
// where goja searches and shifts the list of them all.
type deleteElement struct{ fallback }

func (d *deleteElement) Exec(m *raw.Machine) {
	object, key := raw.Cast[raw.Base](m.Stack[m.SP-2], raw.TypeBase), m.Stack[m.SP-1]
	if _, isString := key.(goja.String); object != nil && (isString || raw.ValueType(key) == raw.TypeInt) &&
		!objects.IsWatched(object.Val) && object.DeleteAtEitherEnd(key) {
		m.Stack[m.SP-2] = raw.Bool(true)
		m.SP, m.PC = m.SP-1, m.PC+1
	} else {
		d.original.Exec(m)
	}
}

// enumerate starts a for-in loop.
type enumerate struct{ fallback }

func (e *enumerate) Exec(m *raw.Machine) {
	raw.OrderKeys(m.Stack[m.SP-1])
	e.original.Exec(m)
}

// unitOfView is text[key] without the copy that goja would make of a view, or nil.
func unitOfView(text, key goja.Value) goja.Value {
	if rope, ok := raw.AsRope(text); ok {
		if index, ok := raw.AsInt(key); ok && uint64(index) < uint64(rope.Length) {
			return raw.Substring(text.(goja.String), int(index), int(index)+1)
		}
	}
	return nil
}

// equality tells strings apart by their length. goja would first copy a view or
// a rope, at each turn of a loop that runs until its text is empty.
type equality struct {
	fallback
	negated bool
}

func (e *equality) Exec(m *raw.Machine) {
	if rope, ok := raw.AsRope(m.Stack[m.SP-2]); ok {
		if other, ok := m.Stack[m.SP-1].(goja.String); ok && other.Length() != rope.Length {
			m.Stack[m.SP-2] = raw.Bool(e.negated)
			m.SP, m.PC = m.SP-1, m.PC+1
			return
		}
	}
	e.original.Exec(m)
}
