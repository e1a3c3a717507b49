package engine

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// An Inherited reads a property that objects usually get from far up their prototype chain.
// It remains for embedders: a [Field] does the same, and caches.
type Inherited struct{ name unistring.String }

// NewInherited makes a reader of the property name.
func NewInherited(name string) *Inherited { return &Inherited{name: unistring.NewFromString(name)} }

// Get is object[name], or nil when there is none.
func (p *Inherited) Get(object *goja.Object) goja.Value { return raw.GetNamed(object, p.name) }
