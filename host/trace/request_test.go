package trace

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestRequestNameKeepsNoSecret(t *testing.T) {
	for target, want := range map[string]string{
		"/users/7": "/users/7", "/a?token=1": "/a", "/a#token": "/a", "/go/http://b/c": "/go/http://b/c", "*": "*",
		"http://me:secret@host/a?b": "/a", "http://me:secret@host": "/", "me:secret@host:443": "host:443",
	} {
		if got := RequestName("GET", target); got != "GET "+want {
			t.Errorf("%s is named %q", target, got)
		}
	}
}

func TestPartsAddUpAndStayFew(t *testing.T) {
	kinds := []PartKind{PoolPart, TimerPart, LoopPart, SocketPart}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var trail *wait
		var at Micros
		want := map[PartKind]Micros{}
		for range random.IntN(1000) {
			busy, waiting := Micros(random.IntN(3)), Micros(random.IntN(50))
			part := Part{Kind: kinds[random.IntN(len(kinds))], Name: fmt.Sprint(random.IntN(1 + int(seed)))}
			trail, at = trail.then(part, at+busy, at+busy+waiting), at+busy+waiting
			want[ScriptPart] += busy
			want[part.Kind] += waiting
		}
		parts := trail.parts(0, at)
		for _, part := range parts {
			want[part.Kind] -= part.Duration
		}
		for kind, missing := range want {
			if missing != 0 || len(parts) > 2*longestTrail {
				t.Fatalf("seed %d: %d parts, and %s is off by %d", seed, len(parts), kind, missing)
			}
		}
	}
}

func TestAnEndlessChainStaysShort(t *testing.T) {
	var latest *chain
	for number := range uint64(1000) {
		latest = (&run{number: number, task: &Task{Kind: Timer}, cause: latest}).chain()
		if latest.length >= 2*chainKept {
			t.Fatalf("%d links are kept", latest.length)
		}
	}
	if links := latest.links(); len(links) != chainKept || links[0].Run != 999 || !links[chainKept-1].Cut {
		t.Errorf("got %v", links)
	}
}
