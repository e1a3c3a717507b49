package protocol_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"golang.org/x/net/http2"

	"minijs/modules/http2/internal/protocol"
)

var (
	limits = protocol.Limits{
		MaxMemory: 10e6, MaxFields: 128, MaxSentBlock: 64 << 10, MaxSettings: 32, MaxReserved: 200, MaxInvalidFrames: 1000,
		MaxRejectedStreams: 100, ResetBurst: 1000, ResetRate: 33, MaxEncoderTable: 4096, AssumedPeerStreams: 100,
	}
	post = fields(":method", "POST", ":scheme", "http", ":authority", "test", ":path", "/")
)

func fields(namesAndValues ...string) (list []protocol.Field) {
	for pair := range slices.Chunk(namesAndValues, 2) {
		list = append(list, protocol.Field{Name: pair[0], Value: pair[1]})
	}
	return list
}

// newSession makes a session for which no time passes.
func newSession(config protocol.Config, settings ...http2.Setting) *protocol.Session {
	config.Now = func() time.Duration { return 0 }
	s := protocol.New(config)
	s.SendSettings(settings)
	return s
}

func feed(s *protocol.Session, data []byte) {
	s.Feed(data)
	for s.Step() {
	}
}

func eventsOf(s *protocol.Session) (events []protocol.Event) {
	for event, ok := s.TakeEvent(); ok; event, ok = s.TakeEvent() {
		events = append(events, event)
	}
	return events
}

// carry moves one end's output to the other in pieces of random size, and reports whether there was any.
func carry(random *rand.Rand, from, to *protocol.Session) bool {
	from.Serialize()
	output, _ := from.TakeOutput()
	for piece := range slices.Chunk(output, 1+random.IntN(5000)) {
		feed(to, piece)
		clear(piece) // the session must not keep what it only borrowed
	}
	return len(output) > 0
}

func TestBodiesArriveWholeWhateverTheWindowsAndPauses(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		config := protocol.Config{Limits: limits, Padding: protocol.Padding(seed % 3)}
		client := newSession(config)
		config.IsServer = true
		server := newSession(config,
			http2.Setting{ID: http2.SettingInitialWindowSize, Val: 500 + random.Uint32N(100_000)},
			http2.Setting{ID: http2.SettingHeaderTableSize, Val: random.Uint32N(4096)},
			http2.Setting{ID: http2.SettingMaxConcurrentStreams, Val: 1 + random.Uint32N(4)})
		carry(random, server, client)

		sent, received := map[uint32][]byte{}, map[uint32][]byte{}
		for range 6 {
			body := make([]byte, random.IntN(150_000))
			_, _ = rand.NewChaCha8([32]byte{byte(len(body))}).Read(body)
			stream := client.NewStream()
			stream.Request(post, false)
			stream.Write(body)
			stream.End()
			sent[stream.ID] = body
		}
		for isBusy := true; isBusy; {
			isBusy = carry(random, client, server)
			for _, event := range eventsOf(server) {
				switch event.Kind {
				case protocol.Received:
					received[event.Stream.ID] = append(received[event.Stream.ID], event.Data...)
				case protocol.Ended:
					event.Stream.Respond(fields(":status", "200"), true)
				default:
				}
			}
			for stream := range server.Streams() {
				stream.SetReading(!isBusy || random.IntN(3) > 0)
			}
			isBusy = carry(random, server, client) || isBusy
		}

		for _, event := range eventsOf(client) {
			if event.Kind == protocol.Closed && event.Code == http2.ErrCodeNo && bytes.Equal(received[event.Stream.ID], sent[event.Stream.ID]) {
				delete(sent, event.Stream.ID)
			}
		}
		if len(sent) > 0 {
			t.Errorf("seed %d: %d streams did not deliver their body and close", seed, len(sent))
		}
	}
}

func TestStatusCountsTheTablesAsTheRFCDoes(t *testing.T) {
	client, server := newSession(protocol.Config{Limits: limits}), newSession(protocol.Config{Limits: limits, IsServer: true})
	client.NewStream().Request(post, true)
	carry(rand.New(rand.NewPCG(0, 0)), client, server)
	// Only the authority is not in the static table.
	want := int64(len(":authority") + len("test") + 32)
	if sent, read := client.Status().EncoderTable, server.Status().DecoderTable; sent != want || read != want {
		t.Errorf("the tables hold %d and %d bytes, want %d", sent, read, want)
	}
}

func FuzzSession(f *testing.F) {
	client := newRawClient()
	client.headers(1, false, post)
	_ = client.WriteData(1, false, []byte("body"))
	client.headers(1, true, fields("trailer", "x"))
	_ = client.WritePing(false, [8]byte{})
	_ = client.WriteWindowUpdate(1, 10)
	_ = client.WriteRSTStream(1, http2.ErrCodeCancel)
	f.Add(client.sent.Bytes(), true)

	server := newRawClient()
	server.sent.Next(len(http2.ClientPreface))
	_ = server.WritePushPromise(http2.PushPromiseParam{StreamID: 1, PromiseID: 2, BlockFragment: server.encode(post), EndHeaders: true})
	server.headers(1, false, fields(":status", "200"))
	_ = server.WriteRawFrame(protocol.FrameOrigin, 0, 0, []byte("\x00\x01a"))
	_ = server.WriteGoAway(1, http2.ErrCodeNo, nil)
	f.Add(server.sent.Bytes(), false)

	f.Fuzz(func(t *testing.T, input []byte, isServer bool) {
		s := newSession(protocol.Config{Limits: limits, IsServer: isServer})
		if !isServer {
			s.NewStream().Request(post, false)
			s.Serialize()
		}
		feed(s, input)
		s.Serialize()
		closed := map[*protocol.Stream]bool{}
		for _, event := range eventsOf(s) {
			if closed[event.Stream] {
				t.Errorf("event %d follows its stream's close", event.Kind)
			}
			closed[event.Stream] = event.Kind == protocol.Closed
		}
	})
}
