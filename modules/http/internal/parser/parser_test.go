package parser

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// transcript tells all that a parser finds in the pieces, up to their end.
func transcript(p Parser, pieces ...string) string {
	var out strings.Builder
	showFields := func(fields Fields) {
		for name, value := range fields.All() {
			fmt.Fprintf(&out, " %s=%s", name, value)
		}
	}
	show := func(event Event, body []byte) {
		switch h := p.Head; event {
		case HeadDone:
			if p.Responses {
				fmt.Fprintf(&out, "<%d %s", h.Status, h.Reason)
			} else {
				fmt.Fprintf(&out, "<%s %s", h.Method, h.Target)
			}
			showFields(h.Fields)
			fmt.Fprint(&out, map[bool]string{false: " close"}[h.KeepAlive], map[bool]string{true: " upgrade"}[h.Upgrade], "|")
		case Body:
			out.Write(body)
		case MessageDone:
			showFields(p.Trailers)
			out.WriteString(">")
		case Failed:
			out.WriteString(p.Err.Code)
		}
	}
	for _, piece := range pieces {
		for event, body, rest := p.Next([]byte(piece)); event != NeedMore; event, body, rest = p.Next(rest) {
			if show(event, body); event == Failed {
				return out.String()
			}
		}
	}
	show(p.Finish(), nil)
	return out.String()
}

const (
	post     = "POST / HTTP/1.1\r\n"
	chunked  = post + "Transfer-Encoding: chunked\r\n\r\n"
	inChunks = "<POST / Transfer-Encoding=chunked|"
	ok       = "HTTP/1.1 200 OK\r\n"
)

var examples = []struct{ name, input, want string }{
	{"keeps case and order", "GET /a?b HTTP/1.1\r\nb:  1 \r\nA:\r\n\r\n", "<GET /a?b b=1 A=|>"},
	{"pipelined", "\r\n" + post + "Content-Length: 2\r\n\r\nhiGET * HTTP/1.0\r\n\r\n", "<POST / Content-Length=2|hi><GET * close|>"},
	{"chunks and trailers", chunked + "2;a=\"b\"\r\nhi\r\nA\r\n0123456789\r\n0\r\nSum: 1\r\n\r\n", inChunks + "hi0123456789 Sum=1>"},
	{"upgrade", post + "Connection: a, Upgrade\r\nUpgrade: b\r\n\r\n", "<POST / Connection=a, Upgrade Upgrade=b upgrade|>"},
	{"tunnel", "CONNECT a:1 HTTP/1.1\r\n\r\n", "<CONNECT a:1 upgrade|>"},
	{"body until the end", ok + "\r\nall", "<200 OK close|all>"},
	{"interim response", "HTTP/1.1 100\r\n\r\n" + ok + "Content-Length: 0\r\n\r\n", "<100 |><200 OK Content-Length=0|>"},
	{"304 has no body", "HTTP/1.1 304 N\r\nContent-Length: 5\r\n\r\n", "<304 N Content-Length=5|>"},

	{"TLS hello", "\x16\x03\x01", "HPE_INVALID_METHOD"},
	{"bad name, no line end", post + "A\x01", "HPE_INVALID_HEADER_TOKEN"},
	{"bad value, no line end", post + "A: \x01", "HPE_INVALID_HEADER_TOKEN"},
	{"bad chunk size, no line end", chunked + "1x", inChunks + "HPE_INVALID_CHUNK_SIZE"},
	{"bad version", "GET / HTTP/1.2\r\n\r\n", "HPE_INVALID_VERSION"},
	{"bad target", "GET a HTTP/1.1\r\n\r\n", "HPE_INVALID_URL"},
	{"bad status", "HTTP/1.1 20 OK\r\n\r\n", "HPE_INVALID_STATUS"},
	{"cut short", post + "Content-Length: 2\r\n\r\nh", "<POST / Content-Length=2|hHPE_INVALID_EOF_STATE"},
	{"data after close", "GET / HTTP/1.0\r\n\r\nGET", "<GET / close|>HPE_CLOSED_CONNECTION"},
	{"length then encoding", post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", "HPE_INVALID_TRANSFER_ENCODING"},
	{"encoding then length", post + "Transfer-Encoding: chunked\r\nContent-Length: 1\r\n\r\n", "HPE_INVALID_CONTENT_LENGTH"},
	{"chunked is not last", post + "Transfer-Encoding: chunked\r\nTransfer-Encoding: x\r\n\r\n", "HPE_INVALID_TRANSFER_ENCODING"},
	{"chunked by Unicode folding", post + "Transfer-Encoding: chun\u212aed\r\n\r\n", "HPE_INVALID_TRANSFER_ENCODING"},
	{"two lengths", post + "Content-Length: 1\r\nContent-Length: 1\r\n\r\n", "HPE_UNEXPECTED_CONTENT_LENGTH"},
	{"signed length", post + "Content-Length: +1\r\n\r\n", "HPE_INVALID_CONTENT_LENGTH"},
	{"space before colon", post + "Content-Length : 1\r\n\r\n", "HPE_INVALID_HEADER_TOKEN"},
	{"folded line", post + "A: b\r\n c\r\n\r\n", "HPE_INVALID_HEADER_TOKEN"},
	{"bare CR", post + "A: b\rC: d\r\n\r\n", "HPE_LF_EXPECTED"},
	{"bare LF", post + "A: b\nC: d\r\n\r\n", "HPE_CR_EXPECTED"},
	{"chunk overruns", chunked + "1\r\nab\r\n", inChunks + "aHPE_STRICT"},
	{"chunk size overflows", chunked + "10000000000000000\r\n", inChunks + "HPE_INVALID_CHUNK_SIZE"},
	{"open quote in extension", chunked + "1;a=\"\r\n", inChunks + "HPE_STRICT"},
	{"endless field", post + "A: " + strings.Repeat("a", 300), "HPE_HEADER_OVERFLOW"},
	{"many fields", post + strings.Repeat("A: b\r\n", 100), "HPE_HEADER_OVERFLOW"},
	{"endless padding", post + "A:" + strings.Repeat(" ", 300), "HPE_HEADER_OVERFLOW"},
}

func parserFor(input string) Parser {
	return Parser{Responses: strings.HasPrefix(input, "HTTP"), MaxHeaderSize: 128}
}

func TestExamplesSplitAtEveryByte(t *testing.T) {
	for _, e := range examples {
		for at := range len(e.input) {
			if got := transcript(parserFor(e.input), e.input[:at], e.input[at:]); got != e.want {
				t.Errorf("%s, split at %d: got %q, want %q", e.name, at, got, e.want)
				break
			}
		}
	}
}

func checkSplitting(t *testing.T, input string, at int, lenient bool) {
	t.Helper()
	p := parserFor(input)
	p.Lenient = lenient
	bytewise := make([]string, len(input))
	for i := range bytewise {
		bytewise[i] = input[i : i+1]
	}
	whole := transcript(p, input)
	for _, pieces := range [][]string{bytewise, {input[:at], input[at:]}} {
		if got := transcript(p, pieces...); got != whole {
			t.Fatalf("%q gives %q, but whole it gives %q", pieces, got, whole)
		}
	}
}

func TestDamagedMessagesSplitAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		input := []byte(examples[random.IntN(len(examples))].input)
		const damage = "\r\n :;0a\x00\xff"
		input[random.IntN(len(input))] = damage[random.IntN(len(damage))]
		checkSplitting(t, string(input), random.IntN(len(input)), random.IntN(2) == 0)
	}
}

func FuzzSplittingChangesNothing(f *testing.F) {
	for _, e := range examples {
		f.Add(e.input, uint(7), false)
	}
	f.Fuzz(func(t *testing.T, input string, at uint, lenient bool) {
		checkSplitting(t, input, int(at%uint(len(input)+1)), lenient)
	})
}
