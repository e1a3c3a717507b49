package http

// The Go side of ServerResponse.

import (
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/http/internal/parser"
)

// headCapacity fits the usual head and a small body in one allocation.
const headCapacity = 256

func (r *realm) bindResponse(binding *goja.Object) {
	s := r.outgoings
	s.value("req", func(m *outgoing) *goja.Value { return &m.req })
	s.value("statusCode", func(m *outgoing) *goja.Value { return &m.statusCode })
	s.value("statusMessage", func(m *outgoing) *goja.Value { return &m.statusMessage })
	s.flag("_sent100", func(m *outgoing) *bool { return &m.sent100 })
	s.flag("_expect_continue", func(m *outgoing) *bool { return &m.expectsContinue })

	s.method("writeHead", 3, func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.writeHead(call.Argument(0), call.Argument(1), call.Argument(2))
		return call.This
	})
	s.method("_implicitHeader", 0, func(m *outgoing, _ goja.FunctionCall) goja.Value {
		r.rt.CallMethod(m.object, "writeHead", engine.Get(m.object, "statusCode"))
		return nil
	})
	s.method("assignSocket", 1, func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.assignSocket(call.Argument(0).ToObject(r.rt.VM))
		return nil
	})
	s.method("detachSocket", 1, func(m *outgoing, call goja.FunctionCall) goja.Value {
		socket := call.Argument(0).ToObject(r.rt.VM)
		if m.connection == nil {
			r.script("http/response.js", "unwatchSocket", socket)
		}
		engine.Set(socket, "_httpMessage", goja.Null())
		m.socket = nil
		return nil
	})
	r.rt.SetFunc(binding, "initResponse", 2, func(call goja.FunctionCall) goja.Value {
		req := call.Argument(1).ToObject(r.rt.VM)
		isOld := engine.Get(req, "httpVersionMajor").ToFloat() < 1 || engine.Get(req, "httpVersionMinor").ToFloat() < 1
		s.of(call.Argument(0)).answer(req, engine.Get(req, "method").String(), isOld)
		return nil
	})
}

// answer makes the message the response to req. isOld means before HTTP/1.1.
func (m *outgoing) answer(req *goja.Object, method string, isOld bool) {
	m.req, m.sendDate, m.hasBody = req, true, method != "HEAD"
	if isOld {
		accepted := engine.Get(engine.Get(req, "headers").ToObject(m.rt.VM), "te")
		m.mayChunk, m.shouldKeepAlive = parser.HasToken(accepted.String(), "chunked"), false
	}
	m.publishCreation()
}

func (m *outgoing) assignSocket(socket *goja.Object) {
	if isTrue(socket, "_httpMessage") {
		panic(m.rt.Errors.New(engine.Error, "ERR_HTTP_SOCKET_ASSIGNED", "ServerResponse has an already assigned socket"))
	}
	engine.Set(socket, "_httpMessage", m.object)
	if m.connection == nil || m.connection.requests == 1 {
		m.script("http/response.js", "watchSocket", socket)
	}
	m.setSocket(socket)
	m.emit("socket", socket)
	if len(m.pending) > 0 || m.finished {
		m.takeTurn()
	}
}

func (m *outgoing) writeHead(code, reason, extra goja.Value) {
	m.checkHeadOpen("write")
	status := code.ToInteger()
	if status < 100 || status > 999 {
		shown := code.String()
		if _, isObject := code.(*goja.Object); isObject {
			shown = m.rt.Inspect(code, 0)
		}
		panic(m.rt.Errors.New(engine.RangeError, "ERR_HTTP_INVALID_STATUS_CODE", "Invalid status code: "+shown))
	}
	m.statusCode = engine.Int(status)
	if goja.IsString(reason) {
		m.statusMessage = reason
	} else {
		m.defaultReason()
		if engine.IsNullish(extra) {
			extra = reason
		}
	}
	// Fields given only here go straight out, so getHeader does not see them.
	if fields, ok := extra.(*goja.Object); ok && m.fields != nil {
		m.mergeFields(fields)
		extra = nil
	}
	phrase, ok := fieldBytes(m.statusMessage)
	if !ok {
		panic(m.rt.Errors.New(engine.TypeError, "ERR_INVALID_CHAR", "Invalid character in statusMessage"))
	}
	if status == 204 || status == 304 || status < 200 {
		m.hasBody = false
	}
	if m.expectsContinue && !m.sent100 {
		m.shouldKeepAlive = false // the client may or may not go on to send its body
	}
	line := strconv.AppendInt(append(make([]byte, 0, headCapacity), "HTTP/1.1 "...), status, 10)
	m.fixHead(append(append(append(line, ' '), phrase...), "\r\n"...), extra)
}

func (m *outgoing) defaultReason() {
	if !m.statusMessage.ToBoolean() {
		m.statusMessage = engine.GetKey(m.statusCodes, m.statusCode)
	}
	if !m.statusMessage.ToBoolean() {
		m.statusMessage = engine.String("unknown")
	}
}

// mergeFields lets fields replace those set so far. An array may repeat a name.
func (m *outgoing) mergeFields(fields *goja.Object) {
	callForEach := func(method string) {
		eachField(fields, func(name, value goja.Value) {
			if name.ToBoolean() {
				m.rt.CallMethod(m.object, method, name, value)
			}
		})
	}
	if engine.KindOf(fields) != engine.KindArray {
		callForEach("setHeader")
		return
	}
	m.checkPaired(fields)
	callForEach("removeHeader")
	callForEach("appendHeader")
}
