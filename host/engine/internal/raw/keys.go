// The list of an object's keys, which goja keeps in ways that are quadratic for large ones.

package raw

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// manyKeys is where goja's handling of the list starts to cost.
const manyKeys = 64

// OrderKeys sorts the integer keys of a large ordinary object, ahead of goja's insertion sort.
func OrderKeys(v goja.Value) {
	if object, ok := v.(*goja.Object); ok && !IsOwnBody(object) && TypeOf(object) == TypeBase {
		As[Base](object).presort()
	}
}

func (b *Base) presort() {
	if len(b.PropNames)-b.LastSortedPropLen < manyKeys {
		return
	}
	var indices, others []unistring.String
	for _, name := range b.PropNames {
		if IsIndex(name) {
			indices = append(indices, name)
		} else {
			others = append(others, name)
		}
	}
	slices.SortFunc(indices, func(x, y unistring.String) int { return cmp.Or(len(x)-len(y), cmp.Compare(x, y)) })
	// A new list, since a loop may be reading the old one.
	b.PropNames, b.IdxPropCount, b.LastSortedPropLen = append(indices, others...), len(indices), len(b.PropNames)
}

// OrderedNames returns the names of an object's stored properties in the
// language's order. The slice is the object's own.
func (b *Base) OrderedNames() []unistring.String {
	b.presort()
	ensurePropOrder(b)
	return b.PropNames
}

// HasIndices reports whether any stored property is named by an array index.
func (b *Base) HasIndices() bool {
	b.OrderedNames()
	return b.IdxPropCount > 0
}

// DeleteAtEitherEnd deletes a plain property of a large object if it is the first or the last.
func (b *Base) DeleteAtEitherEnd(key goja.Value) bool {
	names := b.PropNames
	if len(names) < manyKeys {
		return false
	}
	name, at := Name(key), 0
	if stored := b.Values[name]; stored == nil || AsProperty(stored) != nil {
		return false
	}
	switch last := len(names) - 1; {
	case names[0] == name:
		b.PropNames = names[1:]
	case names[last] == name && !namesMarkedForCopy(names):
		b.PropNames, at = names[:last], last
	default:
		return false
	}
	delete(b.Values, name)
	if at < b.LastSortedPropLen {
		b.LastSortedPropLen--
	}
	if at < b.IdxPropCount {
		b.IdxPropCount--
	}
	return true
}
