package http

// Builds a message's head.

import (
	"strconv"
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/http/internal/parser"
)

// given records which fields the script set, of those that a message otherwise adds or heeds.
type given struct{ date, connection, length, encoding, trailer, expect bool }

// fixHead completes the head that begins with startLine. Its fields are those
// in extra, when that is an object, or else the ones set so far.
func (m *outgoing) fixHead(startLine []byte, extra goja.Value) {
	text, has := startLine, given{}
	add := func(f field) {
		text = m.appendLines(text, f, "header")
		m.heed(f, &has)
	}
	if fields, ok := extra.(*goja.Object); ok {
		m.checkPaired(fields)
		eachField(fields, func(name, value goja.Value) { add(field{m.checkName(name, "Header name"), value}) })
	} else {
		for _, f := range m.fields {
			add(f)
		}
	}
	if m.sendDate && !has.date {
		text = append(text, m.date.line(m.rt.Date())...)
	}
	if status := m.statusCode.ToInteger(); m.chunked && (status == 204 || status == 304) {
		// Some clients would wait for a last chunk and others choke on it, so close instead.
		m.chunked, m.shouldKeepAlive = false, false
	}
	text = m.appendFraming(m.appendPersistence(text, has), has)
	if has.trailer && !m.chunked {
		panic(m.rt.Errors.New(engine.Error, "ERR_HTTP_TRAILER_INVALID", "Trailers are invalid with this transfer encoding"))
	}
	m.head, m.headSent = append(text, "\r\n"...), false
	if has.expect {
		m.queue(m.takeHead(), nil)
		m.flush()
	}
}

func (m *outgoing) checkPaired(fields *goja.Object) {
	if items, _ := asArray(fields); len(items)%2 != 0 && engine.KindOf(items[0]) != engine.KindArray {
		panic(m.rt.Errors.InvalidArgValue(engine.TypeError, "headers", fields, "is invalid"))
	}
}

func (m *outgoing) heed(f field, has *given) {
	switch {
	case sameName(f.name, "content-length"):
		has.length, m.removedLength, m.contentLength = true, false, f.value.ToInteger()
	case sameName(f.name, "connection"):
		has.connection, m.removedConnection = true, false
		if parser.HasToken(f.value.String(), "close") {
			m.last = true
		} else {
			m.shouldKeepAlive = true
		}
	case sameName(f.name, "transfer-encoding"):
		has.encoding, m.removedEncoding = true, false
		m.chunked = m.chunked || parser.HasToken(f.value.String(), "chunked")
	case sameName(f.name, "keep-alive"):
		m.defaultKeepAlive = false
	case sameName(f.name, "date"):
		has.date = true
	case sameName(f.name, "expect"):
		has.expect = true
	case sameName(f.name, "trailer"):
		has.trailer = true
	}
}

// appendPersistence says whether the connection stays open after the message.
func (m *outgoing) appendPersistence(text []byte, has given) []byte {
	switch {
	case m.removedConnection:
		m.last = !m.shouldKeepAlive
		return text
	case has.connection:
		return text
	case !m.shouldKeepAlive || !has.length && !m.mayChunk && !isTrue(m.object, "agent"):
		m.last = true
		return append(text, "Connection: close\r\n"...)
	case m.atRequestLimit:
		return append(text, "Connection: close\r\n"...)
	}
	text = append(text, "Connection: keep-alive\r\n"...)
	if m.keepAliveTimeout > 0 && m.defaultKeepAlive {
		text = strconv.AppendInt(append(text, "Keep-Alive: timeout="...), m.keepAliveTimeout/1000, 10)
		if m.maxRequests > 0 {
			text = strconv.AppendInt(append(text, ", max="...), m.maxRequests, 10)
		}
		text = append(text, "\r\n"...)
	}
	return text
}

// appendFraming says how the body ends: by length, by a last chunk, or with the connection.
func (m *outgoing) appendFraming(text []byte, has given) []byte {
	switch {
	case has.length || has.encoding:
	case !m.hasBody:
		m.chunked = false
	case m.mayChunk && m.contentLength != unknownLength && !has.trailer && !m.removedLength:
		return append(strconv.AppendInt(append(text, "Content-Length: "...), m.contentLength, 10), "\r\n"...)
	case m.mayChunk && !m.removedEncoding:
		m.chunked = true
		return append(text, "Transfer-Encoding: chunked\r\n"...)
	default:
		m.last = true
	}
	return text
}

// takeHead returns the head if it has yet to be sent. The caller may append to it.
func (m *outgoing) takeHead() []byte {
	if m.headSent || m.head == nil {
		return nil
	}
	m.headSent = true
	return m.head
}

// A dateCache formats the Date field once a second.
type dateCache struct {
	second int64
	text   []byte
}

func (d *dateCache) line(now time.Time) []byte {
	if now.Unix() != d.second {
		d.second, d.text = now.Unix(), now.UTC().AppendFormat(d.text[:0], "Date: Mon, 02 Jan 2006 15:04:05 GMT\r\n")
	}
	return d.text
}
