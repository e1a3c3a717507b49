package parser

// An Error says why input is not HTTP. Code is llhttp's name for the fault.
type Error struct{ Code, Reason string }

func (e *Error) Error() string {
	if e == errCutShort {
		return "Parse Error"
	}
	return "Parse Error: " + e.Reason
}

var (
	errHeaderOverflow  = &Error{"HPE_HEADER_OVERFLOW", "Header overflow"}
	errChunkExtensions = &Error{"HPE_CHUNK_EXTENSIONS_OVERFLOW", "Chunk extensions overflow"}
	errChunkEnd        = &Error{"HPE_STRICT", "Expected LF after chunk data"}
	errNotHTTP         = &Error{"HPE_INVALID_CONSTANT", "Expected HTTP/, RTSP/ or ICE/"}
	errFieldName       = &Error{"HPE_INVALID_HEADER_TOKEN", "Invalid header token"}
	errChunkSize       = &Error{"HPE_INVALID_CHUNK_SIZE", "Invalid character in chunk size"}
	errCutShort        = &Error{"HPE_INVALID_EOF_STATE", "Invalid EOF state"}
	errMethod          = &Error{"HPE_INVALID_METHOD", "Invalid method encountered"}
)

// bareLF is the error for a line that ends without its CR.
func (p *Parser) bareLF(line []byte) *Error {
	switch {
	case p.state == atStartLine && !p.Responses:
		return &Error{"HPE_INVALID_VERSION", "Expected CRLF after version"}
	case p.state == atStartLine:
		return &Error{"HPE_CR_EXPECTED", "Missing expected CR after response line"}
	case p.state == atChunkSize:
		return &Error{"HPE_CR_EXPECTED", "Missing expected CR after chunk size"}
	case p.state == atChunkEnd:
		return &Error{"HPE_CR_EXPECTED", "Missing expected CR after chunk data"}
	case len(line) == 0:
		return &Error{"HPE_INVALID_HEADER_TOKEN", "Invalid header field char"}
	}
	return &Error{"HPE_CR_EXPECTED", "Missing expected CR after header value"}
}
