package parser

// What the parser gives for a head.

import (
	"iter"
	"strings"
)

// A Head is a message's start line and fields. Its strings are Latin-1.
type Head struct {
	Method, Target string // of a request
	Status         int    // of a response
	Reason         string // of a response
	Major, Minor   int
	Fields         Fields

	// KeepAlive says that the connection may carry another message.
	KeepAlive bool
	// Upgrade says that the message asks for, or agrees to, another protocol.
	Upgrade bool
	// Framed says that Content-Length or Transfer-Encoding is present.
	Framed             bool
	HasHost, HasExpect bool
}

// informational reports whether the final response is still to come.
func (h *Head) informational() bool { return h.Status/100 == 1 }

// Fields are valid field lines, each ending in LF. Most requests' fields are
// never read, so they are split only on demand.
type Fields string

// All yields each name and value, as they were sent.
func (f Fields) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for line := range strings.Lines(string(f)) {
			name, value, _ := strings.Cut(line, ":")
			if !yield(name, value[:len(value)-1]) {
				return
			}
		}
	}
}

// HasToken reports whether a comma-separated value lists token, in any case.
func HasToken(value, token string) bool {
	for item := range strings.SplitSeq(value, ",") {
		if item = strings.Trim(item, " \t"); len(item) == len(token) && strings.EqualFold(item, token) {
			return true
		}
	}
	return false
}
