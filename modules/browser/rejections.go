package browser

// Finds the promises for 'unhandledrejection' and 'rejectionhandled'.

import (
	"github.com/dop251/goja"

	"minijs/host/trace"
)

type rejections struct {
	// fresh were rejected since the last microtask checkpoint.
	fresh []*goja.Promise
	// unhandled have neither got a handler nor been reported.
	unhandled map[*goja.Promise]bool
}

func (l *loop) trackRejection(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	r := &l.rejections
	switch {
	case operation == goja.PromiseRejectionReject:
		if r.unhandled == nil {
			r.unhandled = map[*goja.Promise]bool{}
		}
		r.fresh, r.unhandled[promise] = append(r.fresh, promise), true
	case r.unhandled[promise]:
		delete(r.unhandled, promise)
	default:
		l.QueueTask(l.rt.NewCause(trace.Lifecycle, "rejectionhandled", nil), func() { l.tell("rejectionHandled", promise) })
	}
}

// announceRejections queues the events. A handler may still come before their turn.
func (l *loop) announceRejections() {
	r := &l.rejections
	for _, promise := range r.fresh {
		if r.unhandled[promise] {
			l.QueueTask(l.rt.NewCause(trace.Lifecycle, "unhandledrejection", nil), func() {
				if r.unhandled[promise] {
					delete(r.unhandled, promise)
					l.tell("unhandledRejection", promise)
				}
			})
		}
	}
	r.fresh = nil
}

func (l *loop) tell(what string, promise *goja.Promise) {
	l.rt.CallMethod(l.rt.Require("browser/global_scope.js"), what, l.rt.VM.ToValue(promise), promise.Result())
}
