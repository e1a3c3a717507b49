package host

// How a built-in tells the trace which request or test its work is for. Each
// method does nothing unless tracing, and takes a nil request.

import "minijs/host/trace"

// BeginRequest starts a request that is [trace.Served] or [trace.Sent]. The trace
// keeps only the path of target. peer is where a sent one goes. The rest of the
// running callback works for a served request; a sent one needs [Runtime.WorkFor].
func (rt *Runtime) BeginRequest(kind trace.Kind, method, target, peer string) *trace.Request {
	if rt.Trace == nil {
		return nil
	}
	return rt.Trace.BeginRequest(kind, trace.RequestName(method, target), peer, rt.requestSite(kind))
}

// BeginTest starts a test, which the trace treats as a request.
func (rt *Runtime) BeginTest(name string) *trace.Request {
	if rt.Trace == nil {
		return nil
	}
	return rt.Trace.BeginRequest(trace.Test, name, "", rt.scriptSite())
}

func (rt *Runtime) requestSite(kind trace.Kind) *trace.Site {
	if kind == trace.Served {
		return nil // no line of the script's asked for it
	}
	return rt.scriptSite()
}

// WorkFor makes the rest of the running callback, and all that it schedules, belong
// to the request. It returns the request that it replaces.
func (rt *Runtime) WorkFor(request *trace.Request) (outer *trace.Request) {
	if rt.Trace == nil {
		return nil
	}
	return rt.Trace.WorkFor(request)
}

// EndRequest gives a request its HTTP status, or an outcome such as "aborted" or
// "passed". Only the first call counts.
func (rt *Runtime) EndRequest(request *trace.Request, status int, outcome string) {
	if request != nil {
		rt.Trace.EndRequest(request, status, outcome)
	}
}

// ExpectReply says that the running callback has written to a socket, whose reads have the given cause.
func (rt *Runtime) ExpectReply(reads Cause) {
	if reads.task != nil {
		rt.Trace.ExpectReply(reads.task)
	}
}
