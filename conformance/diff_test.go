package conformance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"minijs/conformance/diff"
)

var diffFiles = map[string]string{
	"same.js":      "console.log(process.argv.slice(2)); process.exitCode = 3;",
	"different.js": "console.log('start');\nsetImmediate(function later() {\n  console.log('minijs' in process.versions);\n});\n",
	"random.js":    "console.log('steady'); console.log(process.hrtime.bigint());",
	// What varies on node must not hide what does not.
	"random and different.js": "console.log(process.hrtime.bigint()); console.log('minijs' in process.versions);",
	"timing.js":               timerAgainstImmediate,
	"node_modules/skipped.js": "",
}

func runDiff(t *testing.T, folder string, args ...string) outcome {
	return invocation{dir: folder, args: append([]string{"--diff", "--runs=3", "--node=" + needNode24(t)}, args...)}.run(t)
}

func TestDiffOfOneScript(t *testing.T) {
	folder := writeFiles(t, diffFiles)
	for script, want := range map[string]struct {
		status int
		parts  []string
	}{
		"same.js":      {0, []string{"against node v24.", "same: same.js"}},
		"random.js":    {0, []string{"race: random.js", "node varies"}},
		"timing.js":    {0, nil},
		"different.js": {1, []string{" start\n-false\n+true\n", "line 2", "different.js:3", "check phase", "later", "scheduled at different.js:2"}},
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			got := runDiff(t, folder, script, "--an", "argument")
			if got.status != want.status {
				t.Errorf("want exit %d, got:\n%s%s", want.status, got.transcript(), got.stderr)
			}
			expectContains(t, got.stdout, want.parts...)
		})
	}
}

func TestDiffOfAFolder(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, diffFiles)
	check(t, os.Remove(filepath.Join(folder, "timing.js")))
	expectContains(t, runDiff(t, folder, ".").transcript(), "[4/4]", "4 scripts: 1 same, 1 race, 2 different, 0 trouble\nexit 1")

	var report diff.Report
	check(t, json.Unmarshal([]byte(runDiff(t, folder, "--json", ".").stdout), &report))
	if first := report.Scripts[0].First; report.Summary[diff.Different] != 2 || first.Phase != "check" || *first.Node != "false" {
		t.Errorf("got %+v, starting with %+v", report, first)
	}
}

// olderNode stands in for a node of another version, which runs every script as body.
func olderNode(t *testing.T, body string) (folder string) {
	return writeFiles(t, map[string]string{
		"node":      "#!/bin/sh\nif [ \"$1\" = --version ]; then echo v20.0.0; exit; fi\n" + body + "\n",
		"script.js": "console.log('hello')",
	})
}

func TestDiffNotesAnotherVersion(t *testing.T) {
	got := invocation{dir: olderNode(t, "echo hello"), args: strings.Fields("--diff --node=./node script.js")}.run(t)
	expectContains(t, got.transcript(), "follows Node 24, not v20.0.0", "same: script.js\nexit 0")
}

func TestDiffWithoutNode(t *testing.T) {
	got := invocation{dir: writeFiles(t, diffFiles), args: []string{"--diff", "same.js"}, env: []string{"PATH=/nonexistent"}}.run(t)
	expectSame(t, "exit 2\n", got.transcript(), got.stderr)
	expectContains(t, got.stderr, "cannot find node")
}

func TestDiffTimeoutLeavesNoChild(t *testing.T) {
	t.Parallel()
	folder := olderNode(t, "sleep 600 & echo $! > child; wait")
	got := invocation{dir: folder, args: strings.Fields("--diff --timeout=3 --node=./node script.js")}.run(t)
	expectContains(t, got.transcript(), "trouble: script.js", "--timeout", "exit 2")

	child, err := strconv.Atoi(strings.TrimSpace(readFile(t, filepath.Join(folder, "child"))))
	check(t, err)
	// An orphan stays a zombie where init does not reap.
	isGone := func() bool {
		status, _ := os.ReadFile("/proc/" + strconv.Itoa(child) + "/stat")
		return syscall.Kill(child, 0) != nil || strings.Contains(string(status), ") Z ")
	}
	for start := time.Now(); !isGone(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > hangLimit {
			t.Fatal("the child lives on")
		}
	}
}
