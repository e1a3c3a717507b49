package conformance

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// TestEventLoopExamples runs each script of the page against the output that follows it there.
func TestEventLoopExamples(t *testing.T) {
	page := readFile(t, "../docs/event-loop.md")
	examples := regexp.MustCompile("```([cm]js)\n([^`]*)```\n\n```text\n([^`]*)```").FindAllStringSubmatch(page, -1)
	if scripts := strings.Count(page, "```cjs") + strings.Count(page, "```mjs"); len(examples) == 0 || len(examples) != scripts {
		t.Fatalf("%d of %d scripts have an output", len(examples), scripts)
	}
	runOn := func(t *testing.T, program string) {
		for i, example := range examples {
			file := fmt.Sprintf("example-%d.%s", i+1, example[1])
			got := invocation{program: program, dir: writeFiles(t, map[string]string{file: example[2]}), args: []string{file}}.run(t)
			expectSame(t, example[3]+"exit 0\n", got.transcript(), file+got.stderr)
		}
	}
	t.Run("minijs", func(t *testing.T) { runOn(t, minijs) })
	t.Run("node", func(t *testing.T) { runOn(t, needNode24(t)) })
}
