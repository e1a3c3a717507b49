package conformance

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minijs/conformance/internal/generate"
)

// drivePages runs a script of testdata/page in each browser, on the pages of a folder.
func drivePages(t *testing.T, dir, script string) {
	for name, open := range map[string]func(*testing.T, *http.ServeMux) browserTab{"Chromium": openChromium, "Firefox": openFirefox} {
		t.Run(name, func(t *testing.T) { driveIn(t, open, dir, script) })
	}
}

func driveIn(t *testing.T, open func(*testing.T, *http.ServeMux) browserTab, dir, script string) {
	pages := http.NewServeMux()
	pages.Handle("GET /", http.FileServer(http.Dir(dir)))
	pages.Handle("GET /page/", http.FileServer(http.Dir("testdata")))
	pages.Handle("GET /{$}", servePage(`<!doctype html><body><script type="module" src="page/`+script+`"></script>`))
	expectMatches(t, open(t, pages).nextReport(), `^\d+ scenarios ran$`)
}

const markup = `</script><img src=x onerror="window.ran = true"><!--<script>`

func TestTracePage(t *testing.T) {
	t.Parallel()
	released := readFile(t, "../host/trace/testdata/node.jsonl")
	dir := writeFiles(t, map[string]string{
		"puzzle.js": readFile(t, "../examples/puzzle.js"),
		"frames.js": readFile(t, "../examples/browser/blocking.js"),
		"job.js":    readFile(t, "../examples/browser/job.js"),
		"markup.js": "const name = `" + markup + "`; setTimeout({ [name]() { console.log(name) } }[name])",
		"module.mjs": `process.nextTick(function aTickWithALongNameThatNeedsMoreRoomThanAPhoneHas() {});
			Promise.reject(1).then(function skipped() {}).catch(() => {}).catch(() => {});`,
		"long.js":    "process.stdout.write('a'); process.stdout.write('b\\n');\nconsole.log('x' + '😀'.repeat(99));\n" + strings.Repeat("\n", 2500) + "// the end",
		"throws.js":  "function fail() {\nthrow new RangeError('too far');\n}\nfail();",
		"rejects.js": "(async () => {\nawait null;\nthrow new Error('no');\n})();",
		"broken.js":  "const one = 1;\nlet = = 2;",
		"pool.js": `const fs = require('fs'); require('child_process').execSync('mkfifo pipe');
			for (let n = 0; n < 3; n++) fs.open('pipe', () => {});
			fs.stat('.', () => {});
			setTimeout(() => fs.openSync('pipe', 'r+'), 200);`,
		"worker.js": `clearTimeout(setTimeout(function cleared() {}, 20)); setTimeout(function kept() {}, 200);
			new (require('worker_threads').Worker)("require('worker_threads').parentPort.postMessage(1)", { eval: true }).on('message', () => {});`,
		"idle.js": `require('net').createServer((socket) => socket.setTimeout(30, process.exit) && console.log('idle'))
			.listen(0, '127.0.0.1', function () { require('net').connect(this.address().port, '127.0.0.1') });`,
		"tasks.js": `scheduler.postTask(function idle() {}, { priority: 'background' });
			scheduler.postTask(function urgent() {}, { priority: 'user-blocking' }); console.log('posted');`,
		"released.jsonl": released, "cut.jsonl": released[:len(released)/2],
		"flip.js": `let isReady = false; require('fs').stat('.', () => (isReady = true));
			setTimeout(() => require('assert').ok(isReady), 200);`,
	})
	for _, args := range []string{
		"puzzle.js", "markup.js", "module.mjs", "long.js", "throws.js", "rejects.js", "broken.js", "pool.js", "worker.js", "idle.js",
		"--find-races flip.js", "--browser frames.js", "--browser tasks.js", "--trace-in released.jsonl", "--trace-in cut.jsonl",
	} {
		words := strings.Fields(args)
		name, _, _ := strings.Cut(words[len(words)-1], ".")
		invocation{dir: dir, args: append([]string{"--trace-out=" + name + ".html"}, words...), env: []string{"UV_THREADPOOL_SIZE=2"}}.run(t)
	}
	drivePages(t, dir, "puzzles.js")
}

func TestTracePagePastItsLimit(t *testing.T) {
	t.Parallel()
	// Long writes that all differ fill a page soonest.
	in := traced(t, servesItself+`async function handle(req, res) { if (req.url === '/slow') console.log(await sleep(1000) ?? 'slept'); res.end() }
		async function main() {
			for (let n = 0; n < 5000; n++) console.log(n + '<'.repeat(1990));
			for (let n = 0; n < 60; n++) await get('/fast');
			await get('/slow'); }`, "--trace-out=overflow.html", "main.js")
	check(t, in.command(t).Run())
	driveIn(t, openChromium, in.dir, "overflow.js")
}

func TestThePageExplainsGeneratedProgramsTruly(t *testing.T) {
	t.Parallel()
	dir := writeFiles(t, map[string]string{"check.mjs": readFile(t, "testdata/trace/check-claims.mjs"), "node_modules/page/package.json": `{"type":"module"}`})
	check(t, os.CopyFS(filepath.Join(dir, "node_modules/page"), os.DirFS("../host/trace/page")))
	args := []string{"check.mjs"}
	for seed := range uint64(100) {
		program, page := generate.New(seed), fmt.Sprintf("seed%d.html", seed)
		check(t, os.WriteFile(filepath.Join(dir, program.FileName()), []byte(program.Source()), 0o644))
		invocation{dir: dir, args: []string{"--trace-out=" + page, program.FileName()}}.run(t)
		args = append(args, page)
	}
	got := invocation{program: needNode24(t), dir: dir, args: args}.run(t)
	expectSame(t, "exit 0\n", got.transcript(), got.stderr)
}
