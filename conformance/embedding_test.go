package conformance

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestEmbeddingFromAnotherModule runs the manual's own commands on the example.
func TestEmbeddingFromAnotherModule(t *testing.T) {
	t.Parallel()
	commands := regexp.MustCompile("(?s)```sh\n(go mod init.*?)```").FindStringSubmatch(readFile(t, "../docs/embedding.md"))
	if commands == nil {
		t.Fatal("docs/embedding.md does not show how to make a module")
	}
	checkout, err := filepath.Abs("..")
	check(t, err)
	// With our sums at hand, Go has nothing to look up.
	module := writeFiles(t, map[string]string{"main.go": readFile(t, "../examples/embedding/main.go"), "go.sum": readFile(t, "../go.sum")})
	script := strings.ReplaceAll(commands[1], "../minijs", `"$0"`)
	got := invocation{program: "sh", dir: module, args: []string{"-ec", script, checkout}}.run(t)
	expectSame(t, "NOW!\nLATER!\nexit 0\n", got.transcript(), got.stderr)
}
