// Sealing typed arrays. V8 leaves their elements out of the question, and goja stops at the first.

package builtins

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) fixSealedViews() {
	object := b.Intrinsic("Object")
	b.Wrap(object, "isSealed", onViewWithElements(func(view *raw.TypedArray) goja.Value { return raw.Bool(isSealedView(view)) }))
	b.Wrap(object, "seal", onViewWithElements(func(view *raw.TypedArray) goja.Value {
		if isSealedView(view) {
			return view.Val
		}
		lockNamedProperties(view, false)
		panic(b.TypeError("Cannot seal array buffer views with elements"))
	}))
	b.Wrap(object, "freeze", onViewWithElements(func(view *raw.TypedArray) goja.Value {
		lockNamedProperties(view, true)
		panic(b.TypeError("Cannot freeze array buffer views with elements"))
	}))
}

func onViewWithElements(handle func(*raw.TypedArray) goja.Value) func(goja.FunctionCall, raw.Native) goja.Value {
	return func(call goja.FunctionCall, original raw.Native) goja.Value {
		if view := raw.Cast[raw.TypedArray](call.Argument(0), raw.TypeTypedArray); view != nil && view.Length > 0 && !view.ViewedArrayBuf.Detached {
			return handle(view)
		}
		return original(call)
	}
}

func isSealedView(view *raw.TypedArray) bool {
	return !view.Extensible && !slices.ContainsFunc(namedKeys(view), func(key goja.Value) bool {
		property := raw.AsProperty(raw.Own(view.Val, key))
		return property == nil || property.Configurable
	})
}

func lockNamedProperties(view *raw.TypedArray, freezes bool) {
	view.Extensible = false
	for _, key := range namedKeys(view) {
		locked := goja.PropertyDescriptor{Configurable: goja.FLAG_FALSE}
		if property := raw.AsProperty(raw.Own(view.Val, key)); freezes && (property == nil || !property.Accessor) {
			locked.Writable = goja.FLAG_FALSE
		}
		raw.DefineKey(view.Val, key, locked, true)
	}
}

// namedKeys lists all but the indices, of which there may be millions.
func namedKeys(view *raw.TypedArray) (keys []goja.Value) {
	for _, name := range view.PropNames {
		keys = append(keys, raw.StringFromName(name))
	}
	if view.SymValues != nil {
		for entry := view.SymValues.IterFirst; entry != nil; entry = entry.IterNext {
			keys = append(keys, entry.Key)
		}
	}
	return keys
}
