package conformance

import (
	"flag"
	"fmt"
	"testing"

	"minijs/conformance/internal/generate"
)

var guardedCount = flag.Uint64("guarded", 6, "how many self-checking programs to search for a broken guarantee")

// TestNoTimingBreaksAGuarantee searches programs that assert only what Node promises.
func TestNoTimingBreaksAGuarantee(t *testing.T) {
	node := needNode24(t)
	for seed := *firstSeed; seed < *firstSeed+*guardedCount; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			in := inFolder(t, generate.Guarded(seed))
			if got := (invocation{program: node, dir: in.dir, args: []string{"script.js"}}).run(t); got.status != 0 {
				t.Fatalf("Node itself breaks it:\n%s", got.stderr)
			}
			expectNoRace(t, in, "--runs=25", fmt.Sprint("--seed=", seed), "script.js")
		})
	}
}

func TestAFalseGuaranteeIsBroken(t *testing.T) {
	const wholeCharacters = `{ const { setEncoding } = net.Socket.prototype;
net.Socket.prototype.setEncoding = function (name) { return this.remotePort || this.connecting ? this : setEncoding.call(this, name); }; }
conversation(2, () => {});`
	expectRace(t, inFolder(t, generate.Guarded(0)+wholeCharacters), "script.js")
}
