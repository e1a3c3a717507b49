// Short cuts for the elements of arrays and the keys of large objects.

package patch

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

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

func (g *getElement) exec(m *raw.Machine) {
	if place := element(m.Stack[m.SP-2], m.Stack[m.SP-1]); place != nil {
		m.Stack[m.SP-2] = *place
		m.SP, m.PC = m.SP-1, m.PC+1
	} else if unit := unitOfView(m.Stack[m.SP-2], m.Stack[m.SP-1]); unit != nil {
		m.Stack[m.SP-2] = unit
		m.SP, m.PC = m.SP-1, m.PC+1
	} else {
		g.original.exec(m)
	}
}

// setElement is an assignment whose value is not used.
type setElement struct{ fallback }

func (s *setElement) exec(m *raw.Machine) {
	if place := element(m.Stack[m.SP-3], m.Stack[m.SP-2]); place != nil {
		*place = m.Stack[m.SP-1]
		m.SP, m.PC = m.SP-3, m.PC+1
	} else {
		s.original.exec(m)
	}
}

// deleteElement removes the oldest or the newest key of an object at once,
// where goja searches and shifts the list of them all.
type deleteElement struct{ fallback }

func (d *deleteElement) exec(m *raw.Machine) {
	object, key := raw.Cast[raw.Base](m.Stack[m.SP-2], raw.TypeBase), m.Stack[m.SP-1]
	if _, isString := key.(goja.String); object != nil && (isString || raw.ValueType(key) == raw.TypeInt) &&
		!objects.IsWatched(object.Val) && object.DeleteAtEitherEnd(key) {
		m.Stack[m.SP-2] = raw.Bool(true)
		m.SP, m.PC = m.SP-1, m.PC+1
	} else {
		d.original.exec(m)
	}
}

// spread makes room for a long list of arguments at once. goja grows its stack by a fixed step.
type spread struct{ fallback }

func (s *spread) exec(m *raw.Machine) {
	if list, ok := m.Stack[m.SP-1].(*goja.Object); ok {
		count := sizeOf(list)
		if count > raw.MaxArguments {
			panic(rangeError(m, "Maximum call stack size exceeded"))
		}
		m.Stack = slices.Grow(m.Stack, max(m.SP+count-len(m.Stack), 0))
	}
	s.original.exec(m)
}

// arraySpread refuses a list that is too long for an array, before it fills the memory.
type arraySpread struct{ fallback }

func (s *arraySpread) exec(m *raw.Machine) {
	if list, ok := m.Stack[m.SP-1].(*goja.Object); ok && sizeOf(list) > raw.MaxElements {
		panic(rangeError(m, "Invalid array length"))
	}
	s.original.exec(m)
}

// sizeOf returns how many values a built-in collection holds, or 0 for any other object.
func sizeOf(list *goja.Object) int {
	switch raw.TypeOf(list) {
	case raw.TypeArray:
		return int(raw.As[raw.Array](list).Length)
	case raw.TypeSparseArray:
		return int(raw.LengthOf(list))
	case raw.TypeTypedArray:
		return raw.As[raw.TypedArray](list).Length
	case raw.TypeSet:
		return raw.As[raw.Collection](list).M.Size
	}
	return 0
}

// enumerate starts a for-in loop.
type enumerate struct{ fallback }

func (e *enumerate) exec(m *raw.Machine) {
	raw.OrderKeys(m.Stack[m.SP-1])
	e.original.exec(m)
}
