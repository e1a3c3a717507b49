package protocol_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"

	"minijs/modules/http2/internal/protocol"
)

// A rawClient writes whatever frames a test likes.
type rawClient struct {
	*http2.Framer
	sent, block bytes.Buffer
	encoder     *hpack.Encoder
}

func newRawClient() *rawClient {
	c := &rawClient{}
	c.Framer, c.encoder = http2.NewFramer(&c.sent, nil), hpack.NewEncoder(&c.block)
	c.sent.WriteString(http2.ClientPreface)
	_ = c.WriteSettings()
	return c
}

func (c *rawClient) encode(list []protocol.Field) []byte {
	c.block.Reset()
	for _, field := range list {
		_ = c.encoder.WriteField(field)
	}
	return c.block.Bytes()
}

func (c *rawClient) headers(id uint32, endStream bool, list []protocol.Field) {
	_ = c.WriteHeaders(http2.HeadersFrameParam{StreamID: id, BlockFragment: c.encode(list), EndHeaders: true, EndStream: endStream})
}

// lastRefusal returns the last GOAWAY or RST_STREAM with which a server answers the client.
func (c *rawClient) lastRefusal() string {
	server := newSession(protocol.Config{Limits: limits, IsServer: true})
	feed(server, c.sent.Bytes())
	server.Serialize()
	output, _ := server.TakeOutput()
	refusal, framer := "none", http2.NewFramer(nil, bytes.NewReader(output))
	for frame, err := framer.ReadFrame(); err == nil; frame, err = framer.ReadFrame() {
		switch frame := frame.(type) {
		case *http2.GoAwayFrame:
			refusal = fmt.Sprint("session ", frame.ErrCode)
		case *http2.RSTStreamFrame:
			refusal = fmt.Sprint("stream ", frame.ErrCode)
		}
	}
	return refusal
}

func TestEachLimitHoldsExactlyWhereItIsStated(t *testing.T) {
	streamID := func(n int) uint32 { return uint32(2*n + 1) }
	repeat := func(send func(c *rawClient, n int)) func(*rawClient, int) {
		return func(c *rawClient, count int) {
			for n := range count {
				send(c, n)
			}
		}
	}
	for name, test := range map[string]struct {
		most    int
		send    func(c *rawClient, count int)
		refusal string
	}{
		// The answer to the first SETTINGS is the thousandth.
		"unread pings":    {999, repeat(func(c *rawClient, _ int) { _ = c.WritePing(false, [8]byte{}) }), "session ENHANCE_YOUR_CALM"},
		"unread settings": {999, repeat(func(c *rawClient, _ int) { _ = c.WriteSettings() }), "session ENHANCE_YOUR_CALM"},
		"resets": {1000, repeat(func(c *rawClient, n int) {
			c.headers(streamID(n), true, post)
			_ = c.WriteRSTStream(streamID(n), http2.ErrCodeCancel)
		}), "session INTERNAL_ERROR"},
		"open streams": {9765, repeat(func(c *rawClient, n int) { c.headers(streamID(n), true, post) }), "stream ENHANCE_YOUR_CALM"},
		"settings in a frame": {32, func(c *rawClient, count int) {
			_ = c.WriteSettings(slices.Repeat([]http2.Setting{{ID: 99}}, count)...)
		}, "session ENHANCE_YOUR_CALM"},
		"fields": {128, func(c *rawClient, count int) {
			c.headers(1, true, slices.Concat(post, slices.Repeat(fields("a", "b"), count-len(post))))
		}, "stream ENHANCE_YOUR_CALM"},
		"continuations": {8, func(c *rawClient, count int) {
			_ = c.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: c.encode(post)})
			repeat(func(c *rawClient, _ int) { _ = c.WriteContinuation(1, false, nil) })(c, count)
		}, "session ENHANCE_YOUR_CALM"},
		"empty data": {1001, func(c *rawClient, count int) {
			c.headers(1, false, post)
			repeat(func(c *rawClient, _ int) { _ = c.WriteData(1, false, nil) })(c, count)
		}, "session ENHANCE_YOUR_CALM"},
		"frame size": {16384, func(c *rawClient, size int) { _ = c.WriteRawFrame(99, 0, 0, make([]byte, size)) }, "session FRAME_SIZE_ERROR"},
		"unread body": {65535, func(c *rawClient, size int) {
			c.headers(1, false, post)
			for piece := range slices.Chunk(make([]byte, size), 16384) {
				_ = c.WriteData(1, false, piece)
			}
		}, "stream FLOW_CONTROL_ERROR"},
	} {
		for count, want := range map[int]string{test.most: "none", test.most + 1: test.refusal} {
			client := newRawClient()
			test.send(client, count)
			if got := client.lastRefusal(); got != want {
				t.Errorf("%s, %d: the refusal is %q, want %q", name, count, got, want)
			}
		}
	}
}

func TestAMalformedRequestCostsOnlyItsStream(t *testing.T) {
	const sound = ":method GET :scheme http :authority test :path / "
	for _, request := range []string{
		":method GET :scheme http :authority test",
		":method GET :scheme http :authority test :path nowhere",
		":method GET :scheme http :authority test early field :path /",
		":method CONNECT :authority test :path /",
		sound + ":path /again",
		sound + ":status 200",
		sound + ":protocol websocket",
		sound + "Upper case",
		sound + "connection close",
		sound + "te gzip",
		sound + "content-length 5",
		sound + "content-length -0",
	} {
		client := newRawClient()
		client.headers(1, true, fields(strings.Fields(request)...))
		client.headers(3, true, fields(strings.Fields(sound)...))
		if got := client.lastRefusal(); got != "stream PROTOCOL_ERROR" {
			t.Errorf("%s: the refusal is %q", request, got)
		}
	}
}
