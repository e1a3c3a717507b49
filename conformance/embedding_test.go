package conformance

import "testing"

func TestEmbeddingExample(t *testing.T) {
	t.Parallel()
	got := invocation{program: "go", args: []string{"run", "../examples/embedding"}}.run(t)
	expectSame(t, "NOW!\nLATER!\nexit 0\n", got.transcript(), got.stderr)
}
