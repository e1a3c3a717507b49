package parser

// Finds where a body ends.

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
)

// framing is what a head's fields say about its body and its connection.
type framing struct {
	length                            uint64
	hasLength, hasEncoding, chunked   bool
	close, keepAlive                  bool
	connectionUpgrade, upgradeOffered bool
}

var errEncoding = &Error{"HPE_INVALID_TRANSFER_ENCODING", "Invalid `Transfer-Encoding` header value"}

// noteField also takes the value with its trailing blanks, as a tab after "chunked" makes it another coding.
func (p *Parser) noteField(name, value, padded []byte) *Error {
	is := func(known string) bool { return len(name) == len(known) && bytes.EqualFold(name, []byte(known)) }
	f := &p.framing
	switch {
	case is("content-length"):
		return p.noteLength(string(value))
	case is("transfer-encoding"):
		return p.noteEncoding(string(padded))
	case p.state == atTrailer:
	case is("host"):
		p.Head.HasHost = true
	case is("expect"):
		p.Head.HasExpect = true
	case is("upgrade"):
		f.upgradeOffered = f.upgradeOffered || len(value) > 0
	case is("connection"), is("proxy-connection"):
		options := string(value)
		f.close = f.close || HasToken(options, "close")
		f.keepAlive = f.keepAlive || HasToken(options, "keep-alive")
		f.connectionUpgrade = f.connectionUpgrade || HasToken(options, "upgrade")
	}
	return nil
}

func (p *Parser) noteLength(value string) *Error {
	length, err := strconv.ParseUint(value, 10, 64)
	switch {
	case p.framing.hasEncoding && !p.Lenient:
		return &Error{"HPE_INVALID_CONTENT_LENGTH", "Content-Length can't be present with Transfer-Encoding"}
	case value == "":
		return &Error{"HPE_INVALID_CONTENT_LENGTH", "Empty Content-Length"}
	case p.framing.hasLength:
		return &Error{"HPE_UNEXPECTED_CONTENT_LENGTH", "Duplicate Content-Length"}
	case errors.Is(err, strconv.ErrRange):
		return &Error{"HPE_INVALID_CONTENT_LENGTH", "Content-Length overflow"}
	case err != nil:
		return &Error{"HPE_INVALID_CONTENT_LENGTH", "Invalid character in Content-Length"}
	}
	p.framing.length, p.framing.hasLength = length, true
	return nil
}

func (p *Parser) noteEncoding(value string) *Error {
	f := &p.framing
	if f.hasLength && !p.Lenient {
		return &Error{errEncoding.Code, "Transfer-Encoding can't be present with Content-Length"}
	}
	if value == "" {
		return nil
	}
	f.hasEncoding = true
	for coding := range strings.SplitSeq(value, ",") {
		if f.chunked && !p.Responses && !p.Lenient {
			return errEncoding // only the last coding can frame the body
		}
		f.chunked = HasToken(coding, "chunked") && !strings.Contains(strings.TrimLeft(coding, " \t"), "\t")
	}
	return nil
}

func (p *Parser) endHead() *Error {
	h, f := &p.Head, &p.framing
	if f.hasEncoding && !f.chunked && !p.Responses && !p.Lenient {
		return &Error{errEncoding.Code, "Request has invalid `Transfer-Encoding`"}
	}
	text := string(p.text)
	h.Fields = Fields(text[p.fieldsAt:])
	h.Upgrade = f.connectionUpgrade && f.upgradeOffered
	if p.Responses {
		h.Reason = text[:p.fieldsAt]
		h.Upgrade = h.Upgrade && h.Status == 101
	} else {
		h.Target = text[:p.fieldsAt]
		h.Upgrade = h.Upgrade || h.Method == "CONNECT"
	}
	h.Framed = f.hasLength || f.hasEncoding
	h.KeepAlive = f.keepAlive
	if h.Major > 0 && h.Minor > 0 {
		h.KeepAlive = !f.close
	}
	h.KeepAlive = h.KeepAlive && p.bodyState() != inBodyUntilEOF
	p.text, p.size, p.remaining = p.text[:0], 0, f.length
	p.state = afterHead
	return nil
}

// bodyState chooses how the body ends, by RFC 9112, section 6.3.
func (p *Parser) bodyState() state {
	f := &p.framing
	switch {
	case p.Head.informational(), p.Head.Status == 204, p.Head.Status == 304:
		return atMessageEnd
	case f.chunked:
		return atChunkSize
	case f.hasEncoding, p.Responses && !f.hasLength:
		return inBodyUntilEOF
	case f.length > 0:
		return inSizedBody
	}
	return atMessageEnd
}

func (p *Parser) readChunkSize(line []byte) *Error {
	digits, extensions, extended := bytes.Cut(line, []byte{';'})
	if p.Lenient {
		digits = bytes.TrimRight(digits, " \t")
	}
	size, err := strconv.ParseUint(string(digits), 16, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return &Error{"HPE_INVALID_CHUNK_SIZE", "Chunk size overflow"}
	case err != nil:
		return errChunkSize
	case len(extensions) > maxChunkExtensions:
		return errChunkExtensions
	case extended && !validExtensions(extensions):
		return &Error{"HPE_STRICT", "Invalid character in chunk extensions"}
	}
	p.remaining, p.state = size, inChunk
	if size == 0 {
		p.state = atTrailer
	}
	return nil
}

// validExtensions wants quotes closed on their own line: a proxy that read on
// into the next would see different chunks.
func validExtensions(text []byte) bool {
	quoted, escaped, inValue, closed := false, false, false, false
	for at, b := range text {
		switch {
		case !IsFieldByte(b):
			return false
		case escaped:
			escaped = false
		case quoted:
			escaped, closed = b == '\\', b == '"'
			quoted = !closed
		case b == ';':
			inValue, closed = false, false
		case closed:
			return false
		case b == '=' && !inValue:
			inValue = true
		case b == '"' && inValue:
			quoted = true
		case !IsToken(text[at : at+1]):
			return false
		}
	}
	return len(text) > 0 && text[len(text)-1] != ';' && !quoted
}
