package conformance

import (
	"os"
	"path/filepath"
	"testing"
)

// withPackages is writeFiles with the apps' packages. The test turns parallel
// only after they are installed, because two installs would spoil each other.
func withPackages(t *testing.T, files map[string]string) string {
	packages := filepath.Join(installedApps(t)[0].dir, "node_modules")
	t.Parallel()
	dir := writeFiles(t, files)
	check(t, os.Symlink(packages, filepath.Join(dir, "node_modules")))
	return dir
}

// importInDevTools runs a program that writes a file, and then a script that loads that with DevTools' own engine.
func importInDevTools(t *testing.T, importer, source string, flags ...string) string {
	dir := withPackages(t, map[string]string{"main.js": source, importer: readFile(t, "testdata/trace/"+importer)})
	if got := (invocation{dir: dir, args: append(flags, "main.js")}).run(t); got.status != 0 {
		t.Fatal(got.stderr)
	}
	got := invocation{program: needNode24(t), dir: dir, args: []string{importer}}.run(t)
	return got.stderr + got.stdout
}

func TestDevToolsImportsTheTrace(t *testing.T) {
	expectSame(t, `threads: event loop, pool thread 1, worker 1
slices that overlap or start together: 0
callbacks without an arrow: 0
the interval's arrow: schedule setInterval → setInterval beat() → setInterval beat() → setInterval beat()
the job's arrow: submit fs.stat → fs.stat
beat() runs within: timers
`, importInDevTools(t, "import-trace.mjs", `let beats = 0;
		const interval = setInterval(function beat() { if (++beats === 3) clearInterval(interval) }, 5);
		require('fs').stat('.', async () => { for (let n = 0; n < 50; n++) await new Promise(setImmediate) });
		new (require('worker_threads').Worker)('let n = 0; (function next() { if (n++ < 50) setImmediate(next) })()', { eval: true });`,
		"--trace-out=t.json"), "")
}

func TestDevToolsImportsTheProfile(t *testing.T) {
	expectSame(t, "busiest: spin, called by work, in main.js\nits line: 2\nits time is all in its callers: true\n",
		importInDevTools(t, "import-profile.mjs", `function spin() {
			for (const until = Date.now() + 500; Date.now() < until; ); }
		(function work() { spin() })()`, "--cpu-prof", "--cpu-prof-name=p.cpuprofile", "--trace-out=t.jsonl"), "")
}
