package protocol

// The rules that HTTP sets for a stream's headers and body (RFC 9113, section 8).

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"
)

// unknownLength stands for a missing content-length.
const unknownLength = -1

// A message is a screened header block.
type message struct {
	fields                                            []Field
	method, scheme, authority, path, protocol, status string
	pseudoFields                                      int
	hasHost                                           bool
	length                                            int64
}

// IsConnectionSpecific reports whether a field belongs to HTTP/1 alone. name is in lower case.
func IsConnectionSpecific(name, value string) bool {
	switch name {
	case "connection", "upgrade", "keep-alive", "proxy-connection", "transfer-encoding":
		return true
	case "te":
		return !strings.EqualFold(value, "trailers")
	}
	return false
}

// screen drops the fields that have forbidden characters, and reports whether the rest are well formed.
func (s *Session) screen(fields []Field) (m message, ok bool) {
	m = message{fields: fields[:0], length: unknownLength}
	for i, field := range fields {
		isClean := httpguts.ValidHeaderFieldValue(field.Value) &&
			(s.config.AllowOuterSpace || strings.Trim(field.Value, " \t") == field.Value)
		switch {
		case field.IsPseudo():
			if !isClean || i != m.pseudoFields || !m.takePseudo(field) {
				return m, false
			}
		case strings.ContainsFunc(field.Name, func(c rune) bool { return 'A' <= c && c <= 'Z' }):
			return m, false
		case !isClean || !httpguts.ValidHeaderFieldName(field.Name):
			continue
		case !m.takeRegular(field):
			return m, false
		}
		m.fields = append(m.fields, field)
	}
	return m, true
}

func (m *message) takePseudo(field Field) bool {
	slots := [...]*string{&m.method, &m.scheme, &m.authority, &m.path, &m.protocol, &m.status}
	at := slices.Index([]string{":method", ":scheme", ":authority", ":path", ":protocol", ":status"}, field.Name)
	if at < 0 || *slots[at] != "" || field.Value == "" || strings.ContainsAny(field.Value, " \t") {
		return false
	}
	*slots[at] = field.Value
	m.pseudoFields++
	return true
}

func (m *message) takeRegular(field Field) bool {
	switch field.Name {
	case "host":
		m.hasHost = true
	case "content-length":
		length, err := strconv.ParseUint(field.Value, 10, 63)
		if err != nil || m.length != unknownLength {
			return false
		}
		m.length = int64(length)
	}
	return !IsConnectionSpecific(field.Name, field.Value)
}

func (m *message) isRequest(allowsProtocol bool) bool {
	if m.status != "" || !httpguts.ValidHeaderFieldName(m.method) {
		return false
	}
	if m.method == "CONNECT" {
		m.length = unknownLength
		if m.protocol == "" {
			return m.authority != "" && m.scheme == "" && m.path == ""
		}
	}
	if m.protocol != "" && (m.method != "CONNECT" || !allowsProtocol) {
		return false
	}
	isWeb := m.scheme == "http" || m.scheme == "https"
	return m.scheme != "" && m.path != "" && (m.authority != "" || m.hasHost) &&
		(!isWeb || m.path[0] == '/' || m.path == "*" && m.method == "OPTIONS")
}

// An expectation is what may come next from the peer on a stream.
type expectation struct {
	// method is the request's, where the response is yet to come.
	method string
	// headed means that the request or the final response has come.
	headed   bool
	bodyLeft int64
}

func expectationOf(request []Field) expectation {
	at := slices.IndexFunc(request, func(field Field) bool { return field.Name == ":method" })
	if at < 0 {
		return expectation{}
	}
	return expectation{method: request[at].Value}
}

func (e *expectation) takeHeaders(m *message, isLast bool) (kind EventKind, ok bool) {
	if e.headed {
		return Trailed, isLast && m.pseudoFields == 0 && e.takeBody(0, true)
	}
	status, err := strconv.ParseUint(m.status, 10, 16)
	switch {
	case err != nil || m.pseudoFields != 1 || len(m.status) != 3 || status < 100 || status == 101:
		return Responded, false
	case status < 200:
		return Informed, !isLast
	case e.method == "HEAD" || status == 204 || status == 304:
		e.bodyLeft = 0
	case e.method == "CONNECT" && status < 300:
		e.bodyLeft = unknownLength
	default:
		e.bodyLeft = m.length
	}
	e.headed = true
	return Responded, e.takeBody(0, isLast)
}

// takeBody reports whether size more bytes agree with content-length.
func (e *expectation) takeBody(size int, isLast bool) bool {
	if !e.headed || e.bodyLeft == unknownLength {
		return e.headed
	}
	e.bodyLeft -= int64(size)
	return e.bodyLeft == 0 || e.bodyLeft > 0 && !isLast
}
