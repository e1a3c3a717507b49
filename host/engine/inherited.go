package engine

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// An Inherited reads a property that objects usually get from far up their
// prototype chain. goja looks in every prototype's map on the way; this
// remembers which lacked the name, and checks only that their names are as they were.
type Inherited struct {
	name    unistring.String
	lacking []nameList
}

// A nameList is enough of an object's names to notice a change: goja appends a
// new name, and counts a deleted one off the sorted ones. It misses only a swap of
// names that restores the last one and is followed by a listing of the keys.
type nameList struct {
	object *goja.Object
	count  int
	last   unistring.String
}

// NewInherited makes a reader of the property name.
func NewInherited(name string) *Inherited { return &Inherited{name: unistring.NewFromString(name)} }

// Get is object[name], or nil when there is none.
func (p *Inherited) Get(object *goja.Object) goja.Value {
	if !p.lacks(object) {
		return raw.GetNamed(object, p.name)
	}
	next := raw.As[raw.Base](object).Prototype
	for at := range p.lacking {
		if !p.lacking[at].describes(next) {
			p.lacking = p.lacking[:at]
			break
		}
		next = raw.As[raw.Base](next).Prototype
	}
	for ; next != nil && raw.TypeOf(next) == raw.TypeBase; next = raw.As[raw.Base](next).Prototype {
		base := raw.As[raw.Base](next)
		if stored := base.Values[p.name]; stored != nil && raw.AsProperty(stored) == nil {
			return stored
		} else if stored != nil || len(base.OrderedNames()) == 0 {
			break
		}
		p.lacking = append(p.lacking, nameList{next, len(base.PropNames), base.PropNames[len(base.PropNames)-1]})
	}
	if next == nil {
		return nil
	}
	return raw.GetNamedFor(next, p.name, object)
}

func (p *Inherited) lacks(object *goja.Object) bool {
	return !raw.IsOwnBody(object) && raw.TypeOf(object) == raw.TypeBase && raw.As[raw.Base](object).Values[p.name] == nil
}

func (n *nameList) describes(object *goja.Object) bool {
	if object != n.object {
		return false
	}
	base := raw.As[raw.Base](object)
	return len(base.PropNames) == n.count && base.LastSortedPropLen == n.count && base.PropNames[n.count-1] == n.last
}
