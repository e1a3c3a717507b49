// Package stack gives errors V8's stack traces, and makes a stack overflow an
// error that scripts can catch.
package stack

import (
	"math"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/promises"
	"minijs/host/engine/internal/raw"
)

// Stacks holds what a realm's errors share.
type Stacks struct {
	realm *raw.Realm
	// Job is the promise job that is running, or nil.
	Job func()
	// awaitingFor is a suspended generator, while its driver begins to await for it.
	awaitingFor  *raw.Suspended
	promiseLinks *promises.Links
	// bindingCode is the Go code of the natives that stacks leave out.
	bindingCode uintptr

	classes map[string]*goja.Object
	// errorModel is an error of goja's own.
	errorModel *goja.Object

	getter, setter, defaultPrepare *goja.Object
	callSitePrototype              *goja.Object
	preparing                      bool
}

// A trace is the state behind a `stack` property. As in V8, its text is made
// on first use, from the name and message of that moment.
type trace struct {
	frames []frame
	// name replaces the error's name when it is set.
	name  string
	value goja.Value
}

var traces raw.Slot[trace]

// Install mends a realm's errors. Natives that share their Go code with
// binding do not show in stacks.
func Install(realm *raw.Realm, binding raw.Native) *Stacks {
	s := &Stacks{realm: realm, bindingCode: raw.CodeOf(binding)}
	s.getter, s.setter = realm.Function("", 0, s.getStack), realm.Function("", 1, s.setStack)
	s.installClasses()

	class := s.classes["Error"]
	realm.Method(class, "captureStackTrace", 2, s.captureStackTrace)
	raw.Put(class, "stackTraceLimit", raw.Int(10), true, true, true)
	s.defaultPrepare = realm.Function("ErrorPrepareStackTrace", 2, s.prepareByDefault)
	raw.SetHidden(class, "prepareStackTrace", s.defaultPrepare)
	realm.Machine.MaxCallStackSize = maxDepth
	return s
}

// newTrace captures the stack beneath above, looking for it among search frames.
func (s *Stacks) newTrace(above *goja.Object, search int) (t trace, found bool) {
	limit := raw.OwnData(s.classes["Error"], "stackTraceLimit")
	if limit == nil || !goja.IsNumber(limit) {
		return trace{value: goja.Undefined()}, true
	}
	t.frames, found = s.capture(int(min(max(limit.ToInteger(), 0), math.MaxInt32)), above, search)
	return t, found
}

func (s *Stacks) captureStackTrace(call goja.FunctionCall) goja.Value {
	target, ok := call.Argument(0).(*goja.Object)
	if !ok {
		panic(s.realm.TypeError("Invalid argument %s", raw.Describe(call.Argument(0))))
	}
	above, _ := call.Argument(1).(*goja.Object)
	if above != nil && (!raw.IsCallable(above) || raw.TypeOf(above) == raw.TypeBoundFunction) {
		above = nil
	}
	t, found := s.newTrace(above, math.MaxInt)
	if !found && !raw.TypeOf(above).IsCompiled() {
		t, _ = s.newTrace(nil, 0) // a native that Go called has no frame
	}
	raw.Check(target.DefineAccessorProperty("stack", s.getter, s.setter, goja.FLAG_TRUE, goja.FLAG_FALSE))
	traces.Set(target, &t)
	return goja.Undefined()
}

func holderOf(receiver goja.Value) (*goja.Object, *trace) {
	object, _ := receiver.(*goja.Object)
	for object != nil {
		if t := traces.Get(object); t != nil {
			return object, t
		}
		if proxy := raw.Cast[raw.Proxy](object, raw.TypeProxy); proxy != nil {
			object = proxy.Target
		} else {
			object = object.Prototype()
		}
	}
	return nil, nil
}

func (s *Stacks) getStack(call goja.FunctionCall) goja.Value {
	holder, t := holderOf(call.This)
	if t == nil {
		return goja.Undefined()
	}
	if t.value == nil {
		t.value, t.frames = s.prepare(holder, t), nil
	}
	return t.value
}

func (s *Stacks) setStack(call goja.FunctionCall) goja.Value {
	if _, t := holderOf(call.This); t != nil {
		t.value, t.frames = call.Argument(0), nil
	}
	return goja.Undefined()
}

// SetName replaces the name on the first line of a stack that is not yet text.
func SetName(err *goja.Object, name string) bool {
	t := traces.Get(err)
	if t == nil || t.value != nil {
		return false
	}
	t.name = name
	return true
}

func (s *Stacks) prepare(err *goja.Object, t *trace) goja.Value {
	s.realm.Nest()
	defer s.realm.Unnest()
	custom := raw.GetNamed(s.classes["Error"], "prepareStackTrace")
	if !s.preparing && custom != goja.Value(s.defaultPrepare) && raw.IsCallable(custom) {
		s.preparing = true
		defer func() { s.preparing = false }()
		return s.realm.Call(custom, s.classes["Error"], err, s.callSites(t.frames))
	}
	var lines strings.Builder
	for _, f := range t.frames {
		lines.WriteString(linePrefix + s.describe(f))
	}
	return heading(err, t.name).Concat(raw.NewStringValue(lines.String()))
}

const linePrefix = "\n    at "

func (s *Stacks) prepareByDefault(call goja.FunctionCall) goja.Value {
	err, name := call.Argument(0).ToObject(s.realm.Runtime), ""
	if t := traces.Get(err); t != nil {
		name = t.name
	}
	text := heading(err, name)
	sites := call.Argument(1).ToObject(s.realm.Runtime)
	for i := range raw.LengthOf(sites) {
		text = text.Concat(raw.NewStringValue(linePrefix)).Concat(raw.ToString(raw.Defined(sites.GetIdx(i))))
	}
	return text
}

// heading is Error.prototype.toString, with another name if one is given.
func heading(err *goja.Object, otherName string) goja.String {
	field := func(value goja.Value, fallback string) goja.String {
		if value == nil || goja.IsUndefined(value) {
			return raw.NewStringValue(fallback)
		}
		return raw.ToString(value)
	}
	name := raw.NewStringValue(otherName)
	if otherName == "" {
		name = field(raw.GetNamed(err, "name"), "Error")
	}
	message := field(raw.GetNamed(err, "message"), "")
	if name.Length() > 0 && message.Length() > 0 {
		name = name.Concat(raw.NewStringValue(": "))
	}
	return name.Concat(message)
}
