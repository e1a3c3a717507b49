package host

// Unhandled rejections.

import (
	"fmt"
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
)

// rejections follows promises that were rejected with no handler.
type rejections struct {
	// unreported wait for the end of the drain; a handler may still come.
	unreported []*rejection
	byPromise  map[*goja.Promise]*rejection
	// handledLate got a handler after they were reported.
	handledLate []*rejection
	count       int
	// reported marks promises without keeping them alive: a WeakMap to their ids.
	reported *goja.Object
}

type rejection struct {
	promise *goja.Promise
	context goja.Value
	// at is where and when it was rejected, if that is traced.
	at      tracedMoment
	id      int
	handled bool
}

func (rt *Runtime) trackRejection(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	r := &rt.rejections
	if operation == goja.PromiseRejectionReject {
		if r.byPromise == nil {
			r.byPromise = map[*goja.Promise]*rejection{}
		}
		r.count++
		entry := &rejection{promise: promise, context: rt.scope.context, at: rt.currentMoment(), id: r.count}
		r.byPromise[promise] = entry
		r.unreported = append(r.unreported, entry)
	} else if entry, ok := r.byPromise[promise]; ok {
		entry.handled = true
		delete(r.byPromise, promise)
	} else if r.reported != nil {
		if id := rt.CallMethod(r.reported, "get", rt.VM.ToValue(promise)); goja.IsNumber(id) {
			r.handledLate = append(r.handledLate, &rejection{promise: promise, id: int(id.ToInteger())})
		}
	}
}

func (r *rejections) waiting() bool { return len(r.handledLate) > 0 || len(r.unreported) > 0 }

// reportRejections returns false when a listener throws, which abandons the batch.
func (rt *Runtime) reportRejections() bool {
	r := &rt.rejections
	for len(r.handledLate) > 0 {
		entry := r.handledLate[0]
		r.handledLate = r.handledLate[1:]
		if !rt.Invoke(rt.NewCause(trace.Lifecycle, "rejectionHandled", nil), func() { rt.reportHandledLate(entry) }) {
			return false
		}
	}
	batch := r.unreported
	r.unreported, r.byPromise = nil, nil // from here on, a handler is too late for these
	for _, entry := range batch {
		if entry.handled {
			continue
		}
		if !rt.Invoke(rt.causeAt(entry.at, "unhandledRejection").In(entry.context).of(rt.VM.ToValue(entry.promise)), func() { rt.reportUnhandled(entry) }) {
			return false
		}
	}
	return true
}

func (rt *Runtime) reportHandledLate(entry *rejection) {
	if !rt.EmitProcess("rejectionHandled", rt.VM.ToValue(entry.promise)) {
		rt.Warn(fmt.Sprintf("Promise rejection was handled asynchronously (rejection id: %d)", entry.id),
			"PromiseRejectionHandledWarning", "")
	}
}

func (rt *Runtime) reportUnhandled(entry *rejection) {
	promise, reason := rt.VM.ToValue(entry.promise), entry.promise.Result()
	if rt.rejections.reported == nil {
		rt.rejections.reported = rt.Construct(rt.VM.Get("WeakMap"))
	}
	rt.CallMethod(rt.rejections.reported, "set", promise, engine.Int(entry.id))

	mode := rt.Options.UnhandledRejections
	if mode == "strict" {
		rt.Uncaught(rt.rejectionAsError(reason), true)
	}
	heard := rt.EmitProcess("unhandledRejection", reason, promise)
	switch {
	case mode == "none", heard && mode != "warn":
	case mode == "" || mode == "throw":
		rt.Uncaught(rt.rejectionAsError(reason), true)
	default:
		rt.warnUnhandled(reason, entry.id)
		if mode == "warn-with-error-code" {
			rt.Process.ExitCode = engine.Int(exitFailure)
		}
	}
}

const unhandledExplanation = "This error originated either by throwing inside of an async function without a " +
	"catch block, or by rejecting a promise which was not handled with .catch()."

// hasStack does not read the stack, which would turn its frames into text.
func hasStack(reason goja.Value) bool {
	object, ok := reason.(*goja.Object)
	return ok && slices.Contains(object.GetOwnPropertyNames(), "stack")
}

func ownStack(reason goja.Value) (goja.Value, bool) {
	if hasStack(reason) {
		return engine.Get(reason.(*goja.Object), "stack"), true
	}
	return nil, false
}

func (rt *Runtime) describeReason(reason goja.Value) string {
	switch value := reason.(type) {
	case *goja.Symbol:
		return "Symbol(" + value.String() + ")"
	case *goja.Object:
		if constructor, ok := value.Get("constructor").(*goja.Object); ok && value.ClassName() == "Object" {
			return "#<" + engine.Get(constructor, "name").String() + ">"
		}
		return "[object " + value.ClassName() + "]"
	}
	return reason.String()
}

func (rt *Runtime) rejectionAsError(reason goja.Value) goja.Value {
	if hasStack(reason) {
		return reason
	}
	err := rt.Errors.Plain(engine.Error, "ERR_UNHANDLED_REJECTION",
		unhandledExplanation+` The promise rejected with the reason "`+rt.describeReason(reason)+`".`)
	engine.Set(err, "name", engine.String("UnhandledPromiseRejection"))
	rt.SetStackName(err, "UnhandledPromiseRejection")
	return err
}

func (rt *Runtime) warnUnhandled(reason goja.Value, id int) {
	const kind = "UnhandledPromiseRejectionWarning"
	if stack, ok := ownStack(reason); ok {
		rt.Warn(stack.String(), kind, "")
	} else {
		rt.Warn(rt.describeReason(reason), kind, "")
	}
	rt.Warn(fmt.Sprintf("Unhandled promise rejection. %s To terminate the node process on unhandled promise rejection, "+
		"use the CLI flag `--unhandled-rejections=strict` (see https://nodejs.org/api/cli.html#cli_unhandled_rejections_mode). "+
		"(rejection id: %d)", unhandledExplanation, id), kind, "")
}
