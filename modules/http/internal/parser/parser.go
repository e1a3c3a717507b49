// Package parser reads HTTP/1 messages from bytes that arrive in pieces.
//
// It keeps the case and order of fields, which net/http does not, and refuses
// the framing that llhttp refuses, under llhttp's error codes. Where the input
// is split never changes the result.
package parser

import "bytes"

const (
	// DefaultMaxHeaderSize limits the target, names and values of a head together.
	DefaultMaxHeaderSize = 16 << 10
	// maxChunkExtensions limits what may follow one chunk's size.
	maxChunkExtensions = 16 << 10
	// lineSlack is room on a line for what no limit counts: a method, a version, separators.
	lineSlack = 64
)

// An Event is what [Parser.Next] found.
type Event uint8

// The events. A message is a HeadDone, any number of Body, and a MessageDone.
const (
	NeedMore Event = iota
	HeadDone
	Body
	MessageDone
	Failed
)

type state uint8

const (
	atStartLine state = iota
	atField
	afterHead
	inSizedBody
	inBodyUntilEOF
	atChunkSize
	inChunk
	atChunkEnd
	atTrailer
	atMessageEnd
	closed
)

// A Parser reads the messages of one connection. Set its options before use.
type Parser struct {
	// Responses makes it read responses in place of requests.
	Responses bool
	// Lenient accepts bare LF, folded lines, control characters in values and ambiguous framing.
	Lenient       bool
	MaxHeaderSize int

	// Head is valid from HeadDone until the next message begins.
	Head Head
	// Trailers are valid at MessageDone.
	Trailers Fields
	// Err is set once Next has returned Failed, which it then always does.
	Err *Error

	state     state
	partial   []byte // the start of a line whose end has not arrived
	inValue   bool   // the line is past its field name or chunk size
	text      []byte // the target or reason, then the field lines
	fieldsAt  int    // where in text the field lines begin
	size      int    // bytes counted against MaxHeaderSize
	framing   framing
	remaining uint64 // of the body or chunk
}

// Next reads up to the next event, and returns what it has not yet read. With
// Body, body is a part of data. Call it until NeedMore, even when rest is empty.
func (p *Parser) Next(data []byte) (event Event, body, rest []byte) {
	for p.Err == nil {
		switch p.state {
		case afterHead:
			p.state = p.bodyState()
			continue
		case atMessageEnd:
			p.endMessage()
			return MessageDone, nil, data
		case atStartLine, closed:
			if len(p.partial) == 0 {
				data = bytes.TrimLeft(data, "\r\n")
			}
		}
		if len(data) == 0 {
			return NeedMore, nil, nil
		}
		switch p.state {
		case closed:
			p.Err = &Error{"HPE_CLOSED_CONNECTION", "Data after `Connection: close`"}
		case inBodyUntilEOF:
			return Body, data, nil
		case inSizedBody, inChunk:
			n := p.takeBody(len(data))
			return Body, data[:n], data[n:]
		default:
			if data, p.Err = p.takeLine(data); p.state == afterHead && p.Err == nil {
				return HeadDone, nil, data
			}
		}
	}
	return Failed, nil, data
}

// SkipBody says, just after HeadDone, that the message has no body whatever its
// fields claim: it answers a HEAD, or the connection changes protocol.
func (p *Parser) SkipBody() { p.state = atMessageEnd }

// Finish tells the parser that no more bytes will come. It returns MessageDone
// when that ends a body, Failed when it cuts a message short, or else NeedMore.
func (p *Parser) Finish() Event {
	switch {
	case p.Err != nil || p.Idle():
		return NeedMore
	case p.state == inBodyUntilEOF:
		p.endMessage()
		return MessageDone
	}
	p.Err = errCutShort
	return Failed
}

// Idle reports whether the parser is between messages.
func (p *Parser) Idle() bool {
	return p.state == closed || p.state == atStartLine && len(p.partial) == 0
}

// InBody reports whether a message's head has been read, but not yet its end.
func (p *Parser) InBody() bool { return p.state >= afterHead && p.state != closed }

func (p *Parser) takeBody(available int) int {
	n := min(uint64(available), p.remaining)
	if p.remaining -= n; p.remaining == 0 && p.state == inChunk {
		p.state = atChunkEnd
	} else if p.remaining == 0 {
		p.state = atMessageEnd
	}
	return int(n)
}

func (p *Parser) endMessage() {
	p.Trailers = Fields(p.text)
	p.text, p.size, p.framing = p.text[:0], 0, framing{}
	p.state = atStartLine
	if !p.Head.KeepAlive && !p.Lenient && !p.Head.informational() {
		p.state = closed
	}
}

// takeLine handles the next line of data, or keeps its start for later.
func (p *Parser) takeLine(data []byte) (rest []byte, err *Error) {
	limit, tooLong := p.lineLimit()
	window := data[:min(len(data), limit-len(p.partial))]
	line, _, whole := bytes.Cut(window, []byte{'\n'})
	length, screened := len(line), len(p.partial)
	if !whole || len(p.partial) > 0 {
		p.partial = append(p.partial, line...)
		line = p.partial
	}
	if at, err := p.screen(line, screened); err != nil {
		return data[max(0, at-screened):], err
	}
	switch {
	case !whole && len(line) == limit:
		return nil, tooLong
	case !whole:
		return nil, nil
	}
	p.partial = p.partial[:0]
	line, hasCR := bytes.CutSuffix(line, []byte{'\r'})
	if !hasCR && !p.Lenient {
		return data[length:], p.bareLF(line)
	}
	if err := p.readLine(line); err != nil {
		return data[length:], err
	}
	return data[length+1:], nil
}

func (p *Parser) lineLimit() (limit int, tooLong *Error) {
	switch p.state {
	case atChunkSize:
		return maxChunkExtensions + lineSlack, errChunkExtensions
	case atChunkEnd:
		return len("\r\n"), errChunkEnd
	}
	return p.MaxHeaderSize - p.size + lineSlack, errHeaderOverflow
}

func (p *Parser) readLine(line []byte) *Error {
	switch p.state {
	case atStartLine:
		return p.readStartLine(line)
	case atChunkSize:
		return p.readChunkSize(line)
	case atChunkEnd:
		if len(line) > 0 {
			return errChunkEnd
		}
		p.state = atChunkSize
		return nil
	}
	switch {
	case len(line) > 0:
		return p.readField(line)
	case p.state == atTrailer:
		p.state = atMessageEnd
		return nil
	}
	return p.endHead()
}

func (p *Parser) count(size int) *Error {
	if p.size += size; p.size >= p.MaxHeaderSize {
		return errHeaderOverflow
	}
	return nil
}
