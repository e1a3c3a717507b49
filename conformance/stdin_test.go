package conformance

import (
	"strings"
	"testing"
)

var stdinFiles = map[string]string{
	"input file.txt": "minijs",
	// Without input, both runtimes print the same.
	"lookup.js": "console.log(require('fs').readFileSync(0, 'utf8') in process.versions);",
	"race.js": `const input = require('fs').readFileSync(0, 'utf8');
setTimeout(() => console.log('timeout', input));
setImmediate(() => console.log('immediate', input));`,
}

func TestDiffFeedsEveryRunTheInput(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, stdinFiles)
	expectContains(t, runDiff(t, folder, "--stdin=input file.txt", "lookup.js").transcript(), "-false\n+true\n", "exit 1")
	piped := invocation{dir: folder, stdin: "minijs", args: []string{"--diff", "--runs=1", "--stdin=-", "lookup.js"}}.run(t)
	expectContains(t, piped.transcript(), "-false\n+true\n", "exit 1")
}

func TestExploreFeedsEveryRunTheInput(t *testing.T) {
	t.Parallel()
	got := invocation{dir: writeFiles(t, stdinFiles), args: []string{"--explore", "--stdin=input file.txt", "race.js"}}.run(t)
	expectContains(t, got.stdout, "2 outcomes", "race.js < 'input file.txt'")
	if strings.Count(got.stdout, "timeout minijs") != 2 {
		t.Errorf("a run missed the input:\n%s", got.stdout)
	}
}

func TestMissingInputIsTrouble(t *testing.T) {
	got := invocation{dir: writeFiles(t, stdinFiles), args: strings.Fields("--explore --stdin=absent race.js")}.run(t)
	expectContains(t, got.stderr+got.transcript(), "--stdin", "absent", "exit 2")
}
