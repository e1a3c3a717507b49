package promises

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// Links recognises the handlers that pass one promise's outcome on to another.
type Links struct {
	elements    raw.Capture[Element]
	resolvers   raw.Capture[resolvers]
	gojaResolve raw.Capture[raw.Promise]
}

// NewLinks takes a sample of each.
func NewLinks(realm *raw.Realm) *Links {
	element, ours, promise := new(Element), new(resolvers), raw.NewPromise(realm.Runtime, nil)
	resolve, _ := raw.ResolvingFunctions(promise)
	return &Links{
		raw.FindCapture(element.onOutcome, element), raw.FindCapture(ours.onResolve, ours),
		raw.FindCapture(raw.As[raw.NativeFunction](resolve).F, promise),
	}
}

// Follow returns the promise that the two reactions of one then lead to, or nil.
// element is set when that is a combinator's.
func (l *Links) Follow(onFulfilled, onRejected *raw.PromiseReaction) (next *goja.Object, element *Element) {
	for _, handler := range [...]*raw.Handler{onFulfilled.Handler, onRejected.Handler} {
		if handler != nil {
			if element := raw.Captured(l.elements, handler.Callback); element != nil {
				return element.combination.result.Promise, element
			}
		}
	}
	if handler := onFulfilled.Handler; handler != nil {
		if ours := raw.Captured(l.resolvers, handler.Callback); ours != nil {
			return ours.promise.Val, nil
		}
		if promise := raw.Captured(l.gojaResolve, handler.Callback); promise != nil {
			return promise.Val, nil
		}
	}
	if onFulfilled.Capability == nil {
		return nil, nil
	}
	return onFulfilled.Capability.Promise, nil
}
