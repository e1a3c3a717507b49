package workerthreads

import (
	"sync"
	"testing"
)

func numbered(sender, n int) *message { return &message{tape: []token{{count: sender}, {count: n}}} }

func TestEachSendersMessagesArriveInOrder(t *testing.T) {
	const senders, each = 4, 500
	kin := newFamily()
	reader := kin.joinBroadcast("name")
	var running sync.WaitGroup
	for sender := range senders {
		running.Go(func() {
			end := kin.joinBroadcast("name")
			defer end.close()
			for n := range each {
				end.post(numbered(sender, n))
			}
		})
	}
	running.Wait()
	var next [senders]int
	for m, ok := reader.take(); ok; m, ok = reader.take() {
		sender, n := m.tape[0].count, m.tape[1].count
		if n != next[sender] {
			t.Fatalf("sender %d: got message %d, want %d", sender, n, next[sender])
		}
		next[sender]++
	}
	if next != [senders]int{each, each, each, each} {
		t.Errorf("received %v", next)
	}
	if reader.close(); len(kin.broadcasts) != 0 {
		t.Error("a broadcast channel outlived its members")
	}
}

func TestAPortInAnUnreadMessageCloses(t *testing.T) {
	carrier, cargo := new(channel), new(channel)
	sender, receiver, kept := carrier.join(), carrier.join(), cargo.join()
	sender.post(&message{transfers: []transfer{{port: cargo.join()}}})
	if kept.size() != 0 {
		t.Fatal("the port closed on its way")
	}
	receiver.close()
	if m, ok := kept.take(); !ok || m != nil {
		t.Errorf("the other end got %v, %v in place of the news", m, ok)
	}
}
