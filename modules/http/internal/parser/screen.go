package parser

// Refuses a bad line before it is complete.

import (
	"strings"

	"golang.org/x/net/http/httpguts"
)

// screen refuses the start of a line that no more bytes could make valid, since
// its end may never come. It has seen the bytes before from, and returns where it stopped.
func (p *Parser) screen(line []byte, from int) (at int, err *Error) {
	if from == 0 {
		p.inValue = false
	}
	switch p.state {
	case atStartLine:
		return p.screenOpening(line)
	case atField, atTrailer:
		return p.screenField(line, from)
	case atChunkSize:
		return p.screenChunkSize(line, from)
	}
	return 0, nil
}

func (p *Parser) screenOpening(line []byte) (at int, err *Error) {
	if p.Responses {
		if at = sharedLength(protocol, line); at < min(len(line), len(protocol)) {
			return at, errNotHTTP
		}
		return at, nil
	}
	for _, method := range &Methods {
		shared := sharedLength(method, line)
		if shared == len(line) || shared == len(method) && line[shared] == ' ' {
			p.Head = Head{Method: method}
			return shared, nil
		}
		at = max(at, shared)
	}
	return at, errMethod
}

func sharedLength(word string, line []byte) (n int) {
	for n < len(word) && n < len(line) && word[n] == line[n] {
		n++
	}
	return n
}

func (p *Parser) screenField(line []byte, from int) (at int, err *Error) {
	for at = from; at < len(line) && !p.inValue; at++ {
		b := line[at]
		p.inValue = at > 0 && b == ':' || at == 0 && (b == '\r' || p.folds(b))
		if !p.inValue && !httpguts.IsTokenRune(rune(b)) {
			return at, errFieldName
		}
	}
	for ; at < len(line); at++ {
		if at == 1 && line[0] == '\r' {
			return at, &Error{"HPE_STRICT", "Expected LF after headers"}
		}
		if line[at-1] == '\r' {
			return at, &Error{"HPE_LF_EXPECTED", "Missing expected LF after header value"}
		}
		if b := line[at]; !IsFieldByte(b) && b != '\r' && !p.Lenient {
			return at, &Error{"HPE_INVALID_HEADER_TOKEN", "Invalid header value char"}
		}
	}
	return at, nil
}

func (p *Parser) screenChunkSize(line []byte, from int) (at int, err *Error) {
	for at = from; at < len(line) && !p.inValue; at++ {
		p.inValue = strings.IndexByte("; \t\r", line[at]) >= 0
		if !p.inValue && strings.IndexByte("0123456789abcdefABCDEF", line[at]) < 0 {
			return at, errChunkSize
		}
	}
	return at, nil
}
