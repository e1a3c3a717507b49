package host

// What holds the loop open, and trips to the pool.

import (
	"cmp"
	"container/list"
	"iter"
	"slices"

	"github.com/dop251/goja"

	"minijs/host/trace"
	"minijs/libuv"
)

// A Resource is something that holds the loop open.
type Resource struct {
	// Type is its name in process.getActiveResourcesInfo(), such as "TCPSocketWrap".
	Type string
	// Cause says where it was made.
	Cause Cause
	// Detail, when set, describes it to a person: "listening on 127.0.0.1:80".
	Detail func() string
	// Owner, when set, returns the script's object for it, such as a net.Socket, or nil.
	Owner func() goja.Value
	// IsRequest is set by Track, for what has no holder.
	IsRequest bool
}

// A Holder is a handle that can be unref'd. Loop handles are Holders.
type Holder interface {
	HasRef() bool
	Active() bool
}

type resources struct {
	requests, handles list.List // of heldResource
	listers           []iter.Seq[Resource]
}

type heldResource struct {
	Resource
	holder Holder
}

// Track lists a resource until release is called. With a holder it is a handle,
// listed while ref'd; without one it is a request, such as a connect.
func (rt *Runtime) Track(resource Resource, holder Holder) (release func()) {
	group := &rt.resources.handles
	if holder == nil {
		group, resource.IsRequest = &rt.resources.requests, true
	}
	element := group.PushBack(heldResource{resource, holder})
	return func() {
		group.Remove(element)
		rt.Retire(resource.Cause)
	}
}

// TrackAll lists resources that are too many to Track one by one.
func (rt *Runtime) TrackAll(lister iter.Seq[Resource]) {
	rt.resources.listers = append(rt.resources.listers, lister)
}

// Resources lists requests, then ref'd handles, then timers. Node's list has
// handles that are waiting for nothing too; onlyActive leaves those out.
func (rt *Runtime) Resources(onlyActive bool) []Resource {
	var found []Resource
	for _, group := range []*list.List{&rt.resources.requests, &rt.resources.handles} {
		for element := group.Front(); element != nil; element = element.Next() {
			held := element.Value.(heldResource)
			if held.holder == nil || held.holder.HasRef() && (!onlyActive || held.holder.Active()) {
				found = append(found, held.Resource)
			}
		}
	}
	for _, lister := range rt.resources.listers {
		found = slices.AppendSeq(found, lister)
	}
	return found
}

// A Request is one trip to the thread pool on a script's behalf.
type Request struct {
	// Name labels the trip in traces: "fs.open".
	Name string
	// Type is its name in process.getActiveResourcesInfo(), or empty to leave it out.
	Type string
	Kind libuv.JobKind
	// Callback, when set, is the script's function, for the trace to name.
	Callback goja.Value
	// Work runs on a pool thread, and must not touch JavaScript.
	Work func()
	// Done runs in a callback scope.
	Done func()
}

// Submit sends a request to the thread pool.
func (rt *Runtime) Submit(request Request) {
	cause := rt.Announce(rt.newCause(trace.IO, request.Name, request.Callback), cmp.Or(request.Type, request.Name), nil)
	release := rt.Track(Resource{Type: request.Type, Cause: cause}, nil)
	job := &libuv.Job{Kind: request.Kind, Work: request.Work}
	var trip *trace.PoolTrip
	if rt.Trace != nil {
		trip = rt.Trace.Submit(cause.task)
		job.Timing, job.Work = &trip.Timing, trip.Counted(request.Work)
	}
	job.Done = func() {
		if trip != nil {
			rt.Trace.Finish(trip)
		}
		rt.Scope(cause, request.Done)
		release()
	}
	rt.Loop.Submit(job)
}
