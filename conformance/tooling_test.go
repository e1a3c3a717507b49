package conformance

import (
	"path/filepath"
	"strings"
	"testing"
)

// What minijs does with a project's tests and tools where node cannot be the judge.

var suiteFiles = map[string]string{
	"a.test.js": "require('node:test')('waits', (t, done) => { setTimeout(function later() { done() }, 1) })",
	"b.test.js": "require('node:test')('runs on', () => console.log(typeof process.versions.minijs))",
}

func TestEachTestFileIsTraced(t *testing.T) {
	dir := writeFiles(t, suiteFiles)
	got := invocation{dir: dir, args: []string{"--test", "--trace", "--trace-out=run.jsonl"}}.run(t)
	expectContains(t, got.stdout, "pass 2")
	expectContains(t, got.stderr, "later")
	expectContains(t, readFile(t, filepath.Join(dir, "run.1-a.test.js.jsonl")), "later")
	expectContains(t, readFile(t, filepath.Join(dir, "run.2-b.test.js.jsonl")), "runs on")
}

func TestDiffComparesASuite(t *testing.T) {
	needNode24(t)
	dir := writeFiles(t, suiteFiles)
	if got := (invocation{dir: dir, args: []string{"--diff", "--test", "a.test.js"}}).run(t); got.status != 0 {
		t.Errorf("status %d for a suite that agrees:\n%s%s", got.status, got.stdout, got.stderr)
	}
	got := invocation{dir: dir, args: []string{"--diff", "--runs=2", "--test", "b.*.js"}}.run(t)
	if expectContains(t, got.stdout, "-undefined", "+string"); got.status == 0 {
		t.Error("status 0 for a suite that differs")
	}
}

func TestAStuckTestIsCancelled(t *testing.T) {
	source := "const test = require('node:test'); test('stuck', () => new Promise(() => {})); test('next')"
	got := invocation{args: []string{"-e", source}}.run(t)
	expectContains(t, got.transcript(), "✖ stuck", "still pending", "✔ next", "cancelled 1", "exit 1")
}

func TestSettingsWithoutEffectSaySo(t *testing.T) {
	got := invocation{args: []string{"--experimental-test-coverage", "-p", "1"}, env: []string{"NODE_V8_COVERAGE=out"}}.run(t)
	expectSame(t, "1\nexit 0\n", got.transcript(), got.stderr)
	expectContains(t, got.stderr, "NODE_V8_COVERAGE has no effect", "--experimental-test-coverage has no effect")
}

func TestBadSupervisorFlagsAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"--test --test-coverage-lines=90":                "not supported",
		"--test --test-shard=3/2":                        "INDEX/TOTAL",
		"--test --test-reporter=tap --test-reporter=dot": "needs a --test-reporter-destination",
		"--test -e 1": "do not go with --eval",
		"--watch":     "requires specifying a file",
	} {
		got := invocation{dir: t.TempDir(), args: strings.Fields(args)}.run(t)
		expectContains(t, got.stderr+got.transcript(), want, "exit 9")
	}
}

func TestARefusedAddonIsNotLostBehindAnotherError(t *testing.T) {
	dir := writeFiles(t, map[string]string{
		"node_modules/fast/package.json":    `{"name": "fast"}`,
		"node_modules/fast/index.js":        "try { require('./build/fast.node') } catch { throw new Error('reinstall me') }",
		"node_modules/fast/build/fast.node": "",
	})
	got := invocation{dir: dir, args: []string{"-e", "require('fast')"}}.run(t)
	expectContains(t, got.stderr, "reinstall me", "cannot load the native addon of fast (")
}

func TestAContextThatInheritsAChangedClassWarns(t *testing.T) {
	for change, want := range map[string]string{
		"Date.now = () => 0":                           "changed Date.now,",
		"Array.prototype.extra = 1":                    "changed Array.prototype.extra,",
		"Date = null; Math.random = () => 0":           "",
		"Error.prepareStackTrace = () => 'overridden'": "",
	} {
		source := "vm.runInNewContext(process.argv[1]); vm.createContext(); vm.createContext()"
		got := invocation{args: []string{"-e", source, change}}.run(t)
		if warnings := strings.Count(got.stderr, "MINIJS_SHARED_CLASS"); (warnings == 1) != (want != "") || warnings > 1 {
			t.Errorf("%d warnings after %s", warnings, change)
		}
		expectContains(t, got.stderr+got.transcript(), want, "exit 0")
	}
}
