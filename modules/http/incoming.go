package http

// The Go side of IncomingMessage.

import (
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/http/internal/parser"
)

// incoming is the state of an IncomingMessage. Its headers, and its state as a
// stream, are made only if a script asks for them.
type incoming struct {
	*realm
	object   *goja.Object
	socket   goja.Value
	head     parser.Head
	trailers parser.Fields
	limits   *fieldLimits
	// derived holds properties that have been computed or assigned.
	derived *[derivedCount]goja.Value

	complete, aborted, consuming, dumped bool
	// isStream is true once the Readable constructor has run.
	isStream bool
	// spent means that it would have ended and closed by now, had it been a stream.
	spent bool
}

const derivedCount = 11

func (r *realm) bindIncoming(binding *goja.Object) {
	s := newStates(r.rt.Engine, func(m *incoming, owner *goja.Object) {
		m.realm, m.object, m.socket = r, owner, goja.Undefined()
	})
	r.incomings = s
	engine.Set(binding, "incomingPrototype", s.Prototype)
	r.rt.SetFunc(binding, "initIncoming", 2, func(call goja.FunctionCall) goja.Value {
		m := s.attach(call.Argument(0).ToObject(r.rt.VM))
		m.socket, m.isStream = call.Argument(1), true
		return nil
	})

	s.value("socket", func(m *incoming) *goja.Value { return &m.socket })
	s.flag("complete", func(m *incoming) *bool { return &m.complete })
	s.flag("aborted", func(m *incoming) *bool { return &m.aborted })
	s.flag("upgrade", func(m *incoming) *bool { return &m.head.Upgrade })
	s.flag("_consuming", func(m *incoming) *bool { return &m.consuming })
	s.flag("_dumped", func(m *incoming) *bool { return &m.dumped })
	r.bindDerived()

	r.rt.SetAccessor(s.Prototype, "_readableState", false,
		func(call goja.FunctionCall) goja.Value {
			m := s.find(call.This)
			if m == nil || m.isStream {
				return nil
			}
			m.becomeStream()
			return m.object.Get("_readableState")
		},
		func(call goja.FunctionCall) goja.Value {
			engine.DefineKey(call.This.ToObject(r.rt.VM), engine.String("_readableState"), call.Argument(0))
			return nil
		})
}

func (r *realm) bindDerived() {
	ifParsed := func(compute func(h *parser.Head) goja.Value) func(*incoming) goja.Value {
		return func(m *incoming) goja.Value {
			if m.limits == nil {
				return nil
			}
			return compute(&m.head)
		}
	}
	for at, property := range [derivedCount]struct {
		name    string
		compute func(*incoming) goja.Value
	}{
		{"headers", func(m *incoming) goja.Value { return m.joinedFields(m.head.Fields) }},
		{"headersDistinct", func(m *incoming) goja.Value { return m.distinctFields(m.head.Fields) }},
		{"rawHeaders", func(m *incoming) goja.Value { return m.rawFields(m.head.Fields) }},
		{"httpVersionMajor", ifParsed(func(h *parser.Head) goja.Value { return engine.Int(h.Major) })},
		{"httpVersionMinor", ifParsed(func(h *parser.Head) goja.Value { return engine.Int(h.Minor) })},
		{"httpVersion", ifParsed(func(h *parser.Head) goja.Value {
			return engine.String(strconv.Itoa(h.Major) + "." + strconv.Itoa(h.Minor))
		})},
		{"client", func(m *incoming) goja.Value { return m.socket }},
		{"joinDuplicateHeaders", func(m *incoming) goja.Value { return engine.Bool(m.limits != nil && m.limits.joinDuplicates) }},
		// The last three are computed again when trailers arrive.
		{"trailers", func(m *incoming) goja.Value { return m.joinedFields(m.trailers) }},
		{"trailersDistinct", func(m *incoming) goja.Value { return m.distinctFields(m.trailers) }},
		{"rawTrailers", func(m *incoming) goja.Value { return m.rawFields(m.trailers) }},
	} {
		set := func(m *incoming, value goja.Value) {
			if m.derived == nil {
				m.derived = new([derivedCount]goja.Value)
			}
			m.derived[at] = value
		}
		r.incomings.accessor(property.name, func(m *incoming) goja.Value {
			if m.derived == nil || m.derived[at] == nil {
				set(m, property.compute(m))
			}
			return m.derived[at]
		}, set)
	}
}

// becomeStream runs the Readable constructor, and replays what it missed.
func (m *incoming) becomeStream() {
	m.isStream = true
	m.script("http/incoming.js", "becomeStream", m.object, engine.Bool(m.spent))
}

// unobserved reports whether no script could tell if the message were a stream.
func (m *incoming) unobserved() bool {
	return !m.isStream && engine.IsNullish(m.object.Get("_events")) && m.incomingEmit.Get(m.object) == m.plainEmit
}

// push adds to the body, and reports whether there is room for more.
func (m *incoming) push(chunk []byte) bool {
	return m.dumped || m.rt.CallMethod(m.object, "push", m.rt.Buffer(append([]byte(nil), chunk...))).ToBoolean()
}

func (m *incoming) end(trailers parser.Fields) {
	if m.trailers = trailers; trailers != "" && m.derived != nil {
		clear(m.derived[derivedCount-3:])
	}
	m.complete = true
	if !m.spent && !m.unobserved() {
		m.rt.CallMethod(m.object, "push", goja.Null())
	}
}

// discard drops a body that nobody reads, so that the next request can come.
func (m *incoming) discard() {
	if m.complete && m.unobserved() {
		m.dumped = true
	} else {
		m.script("http/incoming.js", "discardUnread", m.object)
	}
}
