package libuv_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/sys/unix"

	"minijs/libuv"
)

func streamPair(t *testing.T, loop *libuv.Loop) (near, far *libuv.Stream) {
	t.Helper()
	ends, err := libuv.SocketPair()
	succeed(t, err)
	near, far = libuv.NewStream(loop), libuv.NewStream(loop)
	succeed(t, near.Open(ends[0]))
	succeed(t, far.Open(ends[1]))
	return near, far
}

// readAll fills the buffer that it returns, and closes the stream at its end.
func readAll(t *testing.T, stream *libuv.Stream) *bytes.Buffer {
	t.Helper()
	var all bytes.Buffer
	succeed(t, stream.StartReading(func(data []byte, err error) {
		all.Write(data)
		if err != nil {
			stream.Close(nil)
		}
	}))
	return &all
}

func anyLoopbackPort() libuv.Address {
	return libuv.Address{IP: netip.MustParseAddrPort("127.0.0.1:0")}
}

func TestStreamsConnectOverTCPAndUnixSockets(t *testing.T) {
	// Not t.TempDir, whose name can pass the limit on a socket's path.
	directory, err := os.MkdirTemp("", "uv")
	succeed(t, err)
	defer os.RemoveAll(directory)
	path := filepath.Join(directory, "socket")

	for _, place := range []libuv.Address{anyLoopbackPort(), {Path: path}} {
		loop := newLoop(t)
		server, client := libuv.NewStream(loop), libuv.NewStream(loop)
		var received *bytes.Buffer
		succeed(t, server.Bind(place, libuv.BindOptions{}))
		succeed(t, server.Listen(8, func(accepted *libuv.Stream, err error) {
			succeed(t, err)
			received = readAll(t, accepted)
			server.Close(nil)
		}))
		address, err := server.LocalAddress()
		succeed(t, err)

		var order []string
		step := func(name string) func(error) {
			return func(err error) {
				succeed(t, err)
				order = append(order, name)
			}
		}
		succeed(t, client.Connect(address, step("connect")))
		_, err = client.Write(step("write"), []byte("before "), []byte("connect"))
		succeed(t, err)
		succeed(t, client.Shutdown(step("shutdown")))
		loop.Run()
		if !slices.Equal(order, []string{"connect", "write", "shutdown"}) || received.String() != "before connect" {
			t.Errorf("%v: order %v, received %q", place, order, received)
		}
	}
	if _, err := os.Stat(path); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the socket file outlived its server: %v", err)
	}
}

func TestConnectReportsARefusalLater(t *testing.T) {
	loop := newLoop(t)
	unused, client := libuv.NewStream(loop), libuv.NewStream(loop)
	succeed(t, unused.Bind(anyLoopbackPort(), libuv.BindOptions{}))
	address, _ := unused.LocalAddress()
	unused.Close(nil)
	var connectErr, writeErr error
	succeed(t, client.Connect(address, func(err error) { connectErr = err }))
	_, err := client.Write(func(err error) { writeErr = err }, []byte("x"))
	succeed(t, err)
	loop.Run()
	if !errors.Is(connectErr, unix.ECONNREFUSED) || !errors.Is(writeErr, unix.ECANCELED) {
		t.Errorf("connect: %v, write: %v", connectErr, writeErr)
	}
}

func TestWritesOfAnyShapeArriveWholeAndInOrder(t *testing.T) {
	for seed := range uint64(20) {
		source := rand.NewChaCha8([32]byte{byte(seed)})
		random, loop := rand.New(source), newLoop(t)
		writer, reader := streamPair(t, loop)
		var sent []byte
		var queuedWrites, finishedWrites []int
		for index := range 12 {
			count, largest := 1+random.IntN(4), 100_000
			if random.IntN(4) == 0 {
				count, largest = 1500, 3 // more chunks than one system call takes
			}
			chunks := make([][]byte, count)
			for i := range chunks {
				chunks[i] = make([]byte, random.IntN(largest))
				_, _ = source.Read(chunks[i])
				sent = append(sent, chunks[i]...)
			}
			queued, err := writer.Write(func(err error) {
				succeed(t, err)
				finishedWrites = append(finishedWrites, index)
			}, chunks...)
			succeed(t, err)
			if queued {
				queuedWrites = append(queuedWrites, index)
			}
		}
		succeed(t, writer.Shutdown(func(err error) { succeed(t, err) }))
		received := readAll(t, reader)
		loop.Run()
		if !bytes.Equal(received.Bytes(), sent) || !slices.Equal(finishedWrites, queuedWrites) || writer.QueuedBytes() != 0 {
			t.Fatalf("seed %d: %d of %d bytes, finished %v of %v", seed, received.Len(), len(sent), finishedWrites, queuedWrites)
		}
	}
}

func TestCloseCancelsRequestsBeforeItsOwnCallback(t *testing.T) {
	loop := newLoop(t)
	writer, _ := streamPair(t, loop)
	var order []string
	note := func(name string) func(error) {
		return func(err error) { order = append(order, name+" "+libuv.ErrnoOf(err).Name()) }
	}
	_, err := writer.Write(note("write"), make([]byte, 16<<20))
	succeed(t, err)
	succeed(t, writer.Shutdown(note("shutdown")))
	writer.Close(func() { order = append(order, "close") })
	loop.Run()
	if want := []string{"write ECANCELED", "shutdown ECANCELED", "close"}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
}

func TestShutdownCompletesInThePendingPhase(t *testing.T) {
	loop := newLoop(t)
	stream, _ := streamPair(t, loop)
	phase := libuv.PhaseNone
	succeed(t, stream.Shutdown(func(error) { phase = loop.Phase() }))
	if _, err := stream.Write(nil, []byte("late")); !errors.Is(err, unix.EPIPE) {
		t.Errorf("a write after shutdown gave %v", err)
	}
	loop.Run()
	if phase != libuv.PhasePending {
		t.Errorf("completed in phase %v", phase)
	}
}

func TestOnlyAReadingStreamKeepsTheLoopAlive(t *testing.T) {
	loop := newLoop(t)
	stream, _ := streamPair(t, loop)
	alive := []bool{loop.Alive()}
	readAll(t, stream)
	for _, change := range []func(){func() {}, stream.Unref, stream.Ref, stream.StopReading} {
		change()
		alive = append(alive, loop.Alive())
	}
	if want := []bool{false, true, false, true, false}; !slices.Equal(alive, want) {
		t.Errorf("got %v, want %v", alive, want)
	}
}

func TestDescriptorsTravelWithWrites(t *testing.T) {
	loop := newLoop(t)
	sender, receiver := streamPair(t, loop)
	passed, listener := streamPair(t, loop)
	receiver.ReceiveDescriptors()
	_, err := sender.WritePassing(passed, nil, []byte("take this"))
	succeed(t, err)
	passed.Close(nil)
	succeed(t, receiver.StartReading(func([]byte, error) {
		fd, _ := receiver.TakeDescriptor()
		_, err := unix.Write(fd, []byte("through the copy"))
		succeed(t, errors.Join(err, unix.Close(fd)))
		receiver.Close(nil)
	}))
	heard := readAll(t, listener)
	loop.Run()
	if heard.String() != "through the copy" {
		t.Errorf("heard %q", heard)
	}
}
