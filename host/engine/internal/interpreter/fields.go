// The caches, lent to Go code that uses one name often.

package interpreter

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// A Field reads and writes the properties of one name.
type Field struct {
	// Interpreter is nil while the shortcuts are off.
	Interpreter *Interpreter
	Name        objects.Name
	site        *site
}

// isCached stays false until some code is hot, so that a short script makes no caches.
func (f *Field) isCached() bool {
	if f.site == nil && f.Interpreter != nil && f.Interpreter.atoms != nil {
		f.site = f.Interpreter.newSite(f.Name)
	}
	return f.site != nil
}

// Get is object[name].
func (f *Field) Get(object *goja.Object) goja.Value {
	if f.isCached() {
		stored, holder := f.Interpreter.ownProperty(f.site, object)
		if stored == nil && holder != nil {
			stored = f.Interpreter.inherited(f.site, holder).Value // nil for an accessor
		}
		if stored != nil && raw.CellOf(stored).Kind != raw.KindProperty {
			return stored
		}
	}
	return raw.Defined(raw.GetNamed(object, f.Name))
}

// Set is object[name] = value, as in strict code.
func (f *Field) Set(object *goja.Object, value goja.Value) {
	if shaped := objects.AsShaped(object); shaped == nil || !f.isCached() || !f.Interpreter.write(f.site, shaped, value, false) {
		raw.SetNamed(object, f.Name, value)
	}
}
