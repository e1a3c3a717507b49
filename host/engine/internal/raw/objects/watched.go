// Objects that report their changes, so that what was found in them can be cached.

package objects

import (
	"slices"
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// watched lends its methods to the variants in watchedTables. Its receiver is really a [raw.Base].
type watched struct{ implementation }

// watchedMethods are all that add, replace or remove a named property. goja's
// methods for indices call these, but for those of Array.prototype.
var watchedMethods = []string{"_putProp", "defineOwnPropertyStr", "deleteStr", "setOwnStr", "setProto"}

// watchedTables serve ordinary objects, and the three kinds of built-in whose properties are made on first use.
var watchedTables [4]unsafe.Pointer

// Watch makes o report to OnChange and OnReparent from now on, if it is of a kind that can.
// A [raw.Property] in it may still change in place, unreported.
func (r *Realm) Watch(o *goja.Object) bool {
	header := raw.Open(o)
	if header.Runtime != r.Runtime {
		return false
	}
	if shaped := AsShaped(o); shaped != nil {
		shaped.Expand()
	}
	for _, table := range watchedTables {
		if header.Self.Table == table || header.Self.Table == originalOf(table) {
			header.Self.Table = table
			return true
		}
	}
	return false
}

// IsWatched reports whether writing straight to o's map would go unreported.
func IsWatched(o *goja.Object) bool {
	return slices.Contains(watchedTables[:], raw.Open(o).Self.Table)
}

func (w *watched) object() *goja.Object { return (*raw.Base)(unsafe.Pointer(w)).Val }

func (w *watched) original() implementation {
	return join(originalOf(raw.Open(w.object()).Self.Table), unsafe.Pointer(w))
}

// report follows the write, since a script that ran before it could fill a cache again.
func (w *watched) report(name Name) {
	RealmOf(raw.Open(w.object()).Runtime).OnChange(w.object(), name)
}

func (w *watched) _putProp(name Name, value goja.Value, writable, enumerable, configurable bool) goja.Value {
	defer w.report(name)
	return w.original()._putProp(name, value, writable, enumerable, configurable)
}

func (w *watched) defineOwnPropertyStr(name Name, descriptor goja.PropertyDescriptor, throw bool) bool {
	defer w.report(name)
	return w.original().defineOwnPropertyStr(name, descriptor, throw)
}

func (w *watched) deleteStr(name Name, throw bool) bool {
	defer w.report(name)
	return w.original().deleteStr(name, throw)
}

func (w *watched) setOwnStr(name Name, value goja.Value, throw bool) bool {
	defer w.report(name)
	return w.original().setOwnStr(name, value, throw)
}

func (w *watched) setProto(prototype *goja.Object, throw bool) bool {
	defer RealmOf(raw.Open(w.object()).Runtime).OnReparent()
	return w.original().setProto(prototype, throw)
}
