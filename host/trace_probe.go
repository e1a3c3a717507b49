package host

// What the trace sees of the script: its stack, its source and its errors. None of this runs any of it.

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
)

// stackDepth is the most frames of a call stack that a trace shows.
const stackDepth = 20

// A probe lets the trace look into the Runtime.
type probe struct{ rt *Runtime }

func (p probe) Microtasks() int { return p.rt.QueuedJobs() }

func (p probe) Source(file string) (string, bool) { return p.rt.Loader.Source(file) }

func (p probe) Stack() (sites []trace.Site) {
	for at := range p.rt.Callers() {
		if sites = append(sites, *p.rt.resolveSite(at)); len(sites) == stackDepth {
			break
		}
	}
	return sites
}

// A sampler lets the trace ask where a slow callback is.
type sampler struct{ *engine.Sampler }

func (s sampler) Take() ([]trace.Site, bool) {
	frames, answered := s.Sampler.Take()
	return sitesOf(frames), answered
}

func sitesOf(frames []engine.Frame) (sites []trace.Site) {
	for _, frame := range frames {
		if !frame.IsBuiltin() {
			sites = append(sites, trace.Site(frame))
		}
	}
	return sites
}

func (rt *Runtime) noteUncaught(thrown goja.Value, stack []engine.Frame, fromPromise bool) {
	if rt.Trace == nil {
		return
	}
	if rt.Loader.HasExcerpt(thrown) {
		stack = slices.Insert(slices.Clone(stack), 0, rt.Loader.ExcerptSite())
	}
	sites := sitesOf(stack)
	rt.Trace.Uncaught(headlineOf(thrown), sites[:min(len(sites), stackDepth)], fromPromise)
}

// headlineOf returns "TypeError: its message", or the value itself if that is no object.
func headlineOf(thrown goja.Value) string {
	object, isObject := thrown.(*goja.Object)
	if !isObject {
		return thrown.String()
	}
	name, message := inheritedText(object, "name"), inheritedText(object, "message")
	switch {
	case name == "" && message == "":
		return "an object that is not an error"
	case name == "" || message == "":
		return name + message
	}
	return name + ": " + message
}

// inheritedText returns a property that holds a string, and gives up at getters and proxies.
func inheritedText(object *goja.Object, key string) string {
	for ; object != nil; object = object.Prototype() {
		if _, _, isProxy := engine.ProxyParts(object); isProxy {
			break
		}
		if property, found := engine.OwnProperty(object, engine.String(key)); found {
			if property.Value != nil && goja.IsString(property.Value) {
				return property.Value.String()
			}
			break
		}
	}
	return ""
}
