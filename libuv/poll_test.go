package libuv_test

import (
	"errors"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"minijs/libuv"
)

// readOnce calls back on the stream's first input, and stops reading.
func readOnce(t *testing.T, stream *libuv.Stream, callback func()) {
	succeed(t, stream.StartReading(func([]byte, error) {
		stream.StopReading()
		callback()
	}))
}

func send(t *testing.T, stream *libuv.Stream) {
	_, err := stream.Write(nil, []byte{0})
	succeed(t, err)
}

func TestAsyncsRunOnceEachInTheOrderOfCreation(t *testing.T) {
	loop := newLoop(t)
	loop.Pool = inlinePool{}
	j := &journal{loop: loop}
	first, second := libuv.NewAsync(loop, j.callback("first")), libuv.NewAsync(loop, j.callback("second", loop.Stop))
	for _, async := range []*libuv.Async{second, first, second} {
		async.Send()
	}
	submit(loop, j.callback("job"))
	j.expect(t, "job@1.poll first@1.poll second@1.poll")
}

func TestAJobStartedInPollWaitsATurn(t *testing.T) {
	loop := newLoop(t)
	loop.Pool = inlinePool{}
	j := &journal{loop: loop}
	submit(loop, j.callback("a", func() { submit(loop, j.callback("c")) }))
	submit(loop, j.callback("b"))
	j.expect(t, "a@1.poll b@1.poll c@2.poll")
}

// A lost wake-up would hang this test.
func TestNoWakeUpIsLost(t *testing.T) {
	const senders, rounds = 4, 2000
	loop := newLoop(t)
	var answered atomic.Int32
	var group sync.WaitGroup
	for range senders {
		answers := make(chan struct{}, 1)
		async := libuv.NewAsync(loop, func() {
			answers <- struct{}{}
			if answered.Add(1) == senders*rounds {
				loop.Stop()
			}
		})
		group.Go(func() {
			for range rounds {
				async.Send()
				<-answers
			}
		})
	}
	loop.Run()
	if group.Wait(); answered.Load() != senders*rounds {
		t.Errorf("%d callbacks", answered.Load())
	}
}

func TestEventsAreServedAsTheyCameAndSignalsLast(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only epoll is known to report events in this order")
	}
	loop := newLoop(t)
	loop.Pool = inlinePool{}
	j := &journal{loop: loop}
	for _, number := range []syscall.Signal{unix.SIGUSR1, unix.SIGWINCH} {
		signal, err := libuv.NewSignal(loop, number, j.callback(unix.SignalName(number)))
		succeed(t, err)
		signal.Unref()
	}
	near, far := streamPair(t, loop)
	readOnce(t, near, j.callback("near"))
	readOnce(t, far, j.callback("far"))
	once(loop, libuv.NewIdle, func() {})
	once(loop, libuv.NewCheck, func() {
		succeed(t, libuv.SendSignal(os.Getpid(), unix.SIGWINCH))
		send(t, near)
		submit(loop, j.callback("job"))
		succeed(t, libuv.SendSignal(os.Getpid(), unix.SIGUSR1))
		send(t, far)
	})
	j.expect(t, "far@2.poll job@2.poll near@2.poll SIGWINCH@2.poll SIGUSR1@2.poll")
}

func TestAClosedDescriptorsEventDoesNotReachItsSuccessor(t *testing.T) {
	loop := newLoop(t)
	j := &journal{loop: loop}
	near, far := streamPair(t, loop)
	send(t, near)
	send(t, far)
	replace := func(victim *libuv.Stream) func() {
		return func() {
			ends, err := libuv.SocketPair()
			succeed(t, err)
			number := victim.Descriptor()
			victim.Close(nil)
			reused, err := unix.FcntlInt(uintptr(ends[0]), unix.F_DUPFD_CLOEXEC, number)
			if err != nil || reused != number {
				t.Fatalf("descriptor %d is not free after Close: got %d, %v", number, reused, err)
			}
			succeed(t, unix.Close(ends[0]))
			successor, peer := libuv.NewStream(loop), libuv.NewStream(loop)
			succeed(t, successor.Open(reused))
			succeed(t, peer.Open(ends[1]))
			send(t, peer)
			readOnce(t, successor, j.callback("successor"))
		}
	}
	readOnce(t, near, replace(far))
	readOnce(t, far, replace(near))
	j.expect(t, "successor@2.poll")
}

func TestADescriptorThatCannotBeWatchedFailsItsRead(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("kqueue accepts files")
	}
	loop := newLoop(t)
	fd, err := unix.Open(os.DevNull, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	succeed(t, err)
	stream := libuv.NewStream(loop)
	succeed(t, stream.Open(fd))
	succeed(t, stream.StartReading(func(_ []byte, failure error) { err = failure }))
	if loop.Run(); !errors.Is(err, unix.EPERM) {
		t.Errorf("the read ended with %v", err)
	}
}
