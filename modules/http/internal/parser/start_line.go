package parser

// Reads the request line and the status line.

import (
	"bytes"
	"slices"
	"strconv"
)

// Methods are the request methods that the parser knows, the common ones first.
var Methods = [...]string{
	"GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH", "CONNECT", "ACL", "BIND", "CHECKOUT", "COPY",
	"LINK", "LOCK", "M-SEARCH", "MERGE", "MKACTIVITY", "MKCALENDAR", "MKCOL", "MOVE", "NOTIFY", "PROPFIND",
	"PROPPATCH", "PURGE", "QUERY", "REBIND", "REPORT", "SEARCH", "SOURCE", "SUBSCRIBE", "TRACE", "UNBIND",
	"UNLINK", "UNLOCK", "UNSUBSCRIBE",
}

const protocol = "HTTP/"

func (p *Parser) readStartLine(line []byte) *Error {
	read := p.readRequestLine
	if p.Responses {
		read = p.readStatusLine
	}
	text, err := read(line)
	if err != nil {
		return err
	}
	p.text, p.fieldsAt = append(p.text, text...), len(text)
	p.state = atField
	return p.count(len(text))
}

func (p *Parser) readRequestLine(line []byte) (target []byte, err *Error) {
	_, line, _ = bytes.Cut(line, []byte{' '})
	target, version, hasVersion := bytes.Cut(bytes.TrimLeft(line, " "), []byte{' '})
	if err := checkTarget(target, p.Head.Method); err != nil {
		return nil, err
	}
	if !hasVersion {
		p.Head.Major, p.Head.Minor = 0, 9
		return target, nil
	}
	return target, p.readVersion(bytes.TrimLeft(version, " "))
}

func checkTarget(target []byte, method string) *Error {
	if len(target) == 0 {
		return &Error{"HPE_INVALID_URL", "Unexpected start char in url"}
	}
	var authority []byte
	if method == "CONNECT" {
		authority = target
	} else if target[0] != '/' && target[0] != '*' {
		scheme, rest, absolute := bytes.Cut(target, []byte("://"))
		if !absolute || len(scheme) == 0 || slices.ContainsFunc(scheme, func(b byte) bool { return b|0x20 < 'a' || b|0x20 > 'z' }) {
			return &Error{"HPE_INVALID_URL", "Unexpected char in url schema"}
		}
		authority = rest
	}
	if end := bytes.IndexAny(authority, "/?"); end >= 0 {
		authority = authority[:end]
	}
	if bytes.ContainsAny(authority, "\"#<>\\^`{|}") {
		return &Error{"HPE_INVALID_URL", "Unexpected char in url server"}
	} else if bytes.Contains(authority, []byte("@@")) {
		return &Error{"HPE_INVALID_URL", "Double @ in url"}
	}
	if slices.ContainsFunc(target, func(b byte) bool { return b <= ' ' || b >= 0x7f }) {
		return &Error{"HPE_INVALID_URL", "Invalid char in url path"}
	}
	return nil
}

func (p *Parser) readStatusLine(line []byte) (reason []byte, err *Error) {
	p.Head = Head{}
	version, line, _ := bytes.Cut(line, []byte{' '})
	if err := p.readVersion(version); err != nil {
		return nil, err
	}
	digits, reason, _ := bytes.Cut(line, []byte{' '})
	status, notNumber := strconv.ParseUint(string(digits), 10, 16)
	if notNumber != nil || len(digits) != 3 {
		return nil, &Error{"HPE_INVALID_STATUS", "Invalid status code"}
	}
	if bytes.IndexByte(reason, '\r') >= 0 {
		return nil, &Error{"HPE_STRICT", "Expected LF after CR"}
	}
	p.Head.Status = int(status)
	return reason, nil
}

func (p *Parser) readVersion(version []byte) *Error {
	number, ok := bytes.CutPrefix(version, []byte(protocol))
	if !ok {
		return errNotHTTP
	}
	switch string(number) {
	case "1.1", "1.0", "0.9", "2.0":
		p.Head.Major, p.Head.Minor = int(number[0]-'0'), int(number[2]-'0')
		return nil
	}
	return &Error{"HPE_INVALID_VERSION", "Invalid HTTP version"}
}
