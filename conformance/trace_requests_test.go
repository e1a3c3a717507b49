package conformance

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"minijs/host/trace"
)

// expectMatches is expectContains for regular expressions.
func expectMatches(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("no %q in:\n%s", pattern, text[:min(len(text), 8000)])
		}
	}
}

const servesItself = `const http = require('http'), fs = require('fs');
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const get = (path) => fetch('http://127.0.0.1:' + server.address().port + path).then((res) => res.text());
const server = http.createServer((req, res) => handle(req, res)).listen(0, '127.0.0.1', () => main().finally(() => process.exit()));
`

func TestRequestsAreSplitAlongTheirCriticalPath(t *testing.T) {
	for name, c := range map[string]struct {
		source   string
		want     []string
		unwanted string
	}{
		"the slower branch": {`async function handle(req, res) { await Promise.all([fs.promises.stat('.'), fs.promises.stat('.').then(() => sleep(30))]); res.writeHead(201).end() }
			const main = () => get('/a?token=secret');`,
			[]string{`R2 served +GET /a → 201 in .*30\.0 ms timer, setTimeout \(main.js:2\)`, `R1 sent +GET /a to 127.0.0.1:\d+ → 201 in .*waiting for socket 127.0.0.1:\d+`}, "secret"},
		"a request made for another": {`async function handle(req, res) { res.end(req.url === '/outer' ? await get('/inner') : await sleep(5)) }
			const main = () => get('/outer');`,
			[]string{`R3 sent +GET /inner to \S+ for R2 → 200`, `R2 served +GET /outer → 200 .*waiting for socket \S+ \(main.js:3\) of R3 GET /inner`}, ""},
		"a loop held by another": {`let sleeping; const isSleeping = new Promise((resolve) => (sleeping = resolve));
			async function handle(req, res) {
				if (req.url === '/slow') { sleeping(); await isSleeping.blocker; await sleep(1); return res.end() }
				release(); await null; await null;
				for (const until = Date.now() + 300; Date.now() < until; );
				res.end(); }
			let release; isSleeping.blocker = new Promise((resolve) => (release = resolve));
			const main = () => Promise.all([get('/slow'), isSleeping.then(() => get('/busy'))]);`,
			[]string{`served +GET /slow → 200 .*\d{3} ms waiting for the loop, held by R4 GET /busy`, `warning: R4 GET /busy blocked the loop for \d+ ms in #\d+, busy at main.js:9 in handle\(\)`}, ""},
		"a callback of nobody's": {`const waiting = []; setInterval(function flush() { waiting.splice(0).forEach((res) => res.end()) }, 20);
			const handle = (req, res) => waiting.push(res), main = () => get('/batched');`,
			[]string{`served +GET /batched → 200 in `}, "unfinished"},
		"a body": {`function handle(req, res) { req.once('data', () => upload.end('b')).on('end', function ended() { res.end() }) }
			let upload; const main = () => new Promise((resolve) => (upload = http.request({ port: server.address().port, method: 'PUT' }, resolve)).write('a'));`,
			[]string{`served +PUT / → 200 .*waiting for socket 127.0.0.1:\d+`, `ended\(\).*R2 PUT /\n`}, ""},
		"aborted": {`const handle = (req) => req.socket.destroy(), main = () => get('/').catch(() => sleep(20));`,
			[]string{`served +GET / → aborted`, `sent +GET / to \S+ → failed`}, ""},
		"unfinished": {`const handle = () => process.exit(), main = () => get('/');`, []string{`served +GET / → unfinished`, "2 requests, slowest first: R"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := traced(t, servesItself+c.source, "--trace", "--trace-out=t.jsonl", "main.js")
			got := in.run(t).stderr
			if expectMatches(t, got, c.want...); c.unwanted != "" && strings.Contains(got+readFile(t, in.dir+"/t.jsonl"), c.unwanted) {
				t.Errorf("%q in:\n%s", c.unwanted, got)
			}
		})
	}
}

func TestEachCallbackWorksForItsOwnRequest(t *testing.T) {
	t.Parallel()
	in := traced(t, servesItself+`let shared;
		async function handle(req, res) {
			const say = () => console.log(req.url);
			say(); await (shared ??= sleep(10)); say(); await fs.promises.stat('.'); say();
			process.nextTick(say); queueMicrotask(say); setImmediate(() => fs.stat('.', () => { say(); res.end() })); }
		const main = () => Promise.all(['/a', '/b', '/c'].map(get)).then(() => get('/d'));`, "--trace-out=t.jsonl", "main.js")
	in.run(t)
	names, printed := map[uint64]string{}, 0
	var current uint64
	for _, e := range eventsOf(t, in.dir) {
		if e.Type == trace.RequestStart {
			names[e.Request] = fmt.Sprintf("%s %s\n", e.Kind, e.Name)
		}
		if e.Type == trace.Enter || e.Type == trace.Switch || e.Type == trace.RequestStart && e.Kind == trace.Served {
			current = e.Request
		}
		if e.Type == trace.Output {
			printed++
			expectSame(t, "served GET "+e.Text, names[current], "")
		}
	}
	if printed != 24 {
		t.Errorf("%d lines were printed", printed)
	}
}

func TestAReactionNamesWhatResolvedIt(t *testing.T) {
	t.Parallel()
	got := traced(t, `const { promise, resolve } = Promise.withResolvers();
		promise.then(function reacts() {});
		(async function waits() { await promise.then(); await require('fs').promises.stat('.'); await null })();
		setImmediate(function opens() { resolve() });`, "--trace", "main.js").run(t).stderr
	expectMatches(t, got, `reacts\(\) +from main.js:2 in #1 main, resolved by #2 opens`, `waits\(\) +from main.js:3 in #1 main, resolved by #2 opens`,
		`waits\(\) +from main.js:3 in #\d+ waits, resolved by #\d+ fs.stat`, `waits\(\) +from main.js:3 in #\d+ waits +\d`)
}

func TestBlockedNamesTheBusyLine(t *testing.T) {
	for name, body := range map[string]string{
		"a loop of calls": "for (const until = Date.now() + 400; Date.now() < until; );",
		"a native call":   "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);",
		"a package":       "require('spin')(400);",
	} {
		for _, shortcuts := range []string{"on", "off"} {
			t.Run(name+", shortcuts "+shortcuts, func(t *testing.T) {
				t.Parallel()
				dir := writeFiles(t, map[string]string{
					"node_modules/spin/index.js": "module.exports = (ms) => { for (const until = Date.now() + ms; Date.now() < until; ); }",
					"main.js":                    "setTimeout(() => slow());\nfunction slow() {\nMath.abs(1);\n" + body + "\nMath.abs(2);\n}",
				})
				got := invocation{dir: dir, args: []string{"--trace=timers", "main.js"}, env: []string{"MINIJS_SHORTCUTS=" + shortcuts}}.run(t)
				expectContains(t, got.stderr, "busy at main.js:4 in slow()")
			})
		}
	}
}

func TestAnErrorIsFollowedByItsChain(t *testing.T) {
	const chain = `#\d+ +microtask await last\(\) +from main.js:2, resolved by #3\n +#3 +immediate setImmediate +from main.js:2\n +#2 +io +fs.stat last\(\) +from main.js:1\n +#1 +script +main\n`
	for kind, end := range map[string]string{"exception": "process.nextTick(() => { throw new Error('boom') })", "rejection": "throw new Error('boom')"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			got := traced(t, "require('fs').stat('.', async function last() {\nawait new Promise(setImmediate);\n"+end+" })", "--trace=timers", "main.js").run(t)
			expectMatches(t, got.stderr, `(?s)Error: boom.*The callbacks that led to this `+kind+`, latest first:\n.*`+chain)
		})
	}
}

func TestPoolWarningCountsEveryJobAhead(t *testing.T) {
	t.Parallel()
	in := traced(t, `const fs = require('fs'); require('child_process').execSync('mkfifo pipe');
		for (let n = 0; n < 6; n++) fs.open('pipe', () => {});
		fs.stat('.', () => {});
		setTimeout(() => fs.openSync('pipe', 'r+'), 20);`, "--trace=pool", "main.js")
	in.env = []string{"UV_THREADPOOL_SIZE=2"}
	expectMatches(t, in.run(t).stderr, `fs.stat \(main.js:3\) waited .* 2 threads, behind 6 × fs.open \(main.js:2\)\n`)
}

func TestWhyAliveNamesTheLineBehindAPackagesSocket(t *testing.T) {
	t.Parallel()
	dir := writeFiles(t, map[string]string{
		"node_modules/client/index.js": "module.exports = async (port) => { await null; await new Promise(setImmediate);\nprocess.nextTick(() => require('net').connect(port, '127.0.0.1')) }",
		"main.js":                      "const server = require('net').createServer(() => console.error('cue')).listen(0, '127.0.0.1', () => {\n\nrequire('client')(server.address().port) })",
	})
	expectContains(t, interrupt(t, invocation{dir: dir, args: []string{"--why-alive", "main.js"}}, "cue"), "made at main.js:3, through node_modules/client/index.js:2")
}
