package conformance

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"minijs/host/trace"
)

func TestCasesAreTheSameWhenTraced(t *testing.T) {
	forEach(t, findCases(t, "cases/*"), func(t *testing.T, c scriptCase) { c.expectRecording(t, "--trace") })
}

// traced runs a script, named by the last of args, in a folder of its own.
func traced(t *testing.T, source string, args ...string) invocation {
	return invocation{dir: writeFiles(t, map[string]string{args[len(args)-1]: source}), args: args}
}

func eventsOf(t *testing.T, dir string) (events []trace.Event) {
	for event, err := range trace.ReadJSONL(strings.NewReader(readFile(t, dir+"/t.jsonl"))) {
		check(t, err)
		events = append(events, event)
	}
	return events
}

// story has a line for each callback: "phase kind name function:line<parent", and what it called and printed.
func story(events []trace.Event) string {
	var text strings.Builder
	for _, e := range events {
		switch {
		case e.Thread != 0:
		case e.Type == trace.Enter:
			fmt.Fprintf(&text, "\n%s %s %s:%d<%s", e.Phase, e.Kind, e.Label(), cmp.Or(e.At, &trace.Site{}).Line, e.ParentName)
		case e.Type == trace.Call:
			fmt.Fprintf(&text, " [%s]", strings.TrimSpace(e.Name+" "+e.Function))
		case e.Type == trace.Output:
			fmt.Fprintf(&text, " %q", e.Text)
		}
	}
	return text.String() + "\n"
}

func TestTraceNamesAndPlacesCallbacks(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		want   []string
	}{
		"queues.cjs": {`require('fs').stat('.', function onStat() {
			setTimeout(function late() {});
			setImmediate(function soon() {});
			Promise.resolve().then(function promised() {});
			process.nextTick(function tick() {}); });`, []string{
			"poll io fs.stat:1<main [onStat]\npoll tick nextTick tick():5<onStat\npoll microtask promise.then promised():4<onStat\n" +
				"check immediate setImmediate soon():3<onStat\ntimers timer setTimeout late():2<onStat\n",
		}},
		"awaits.mjs": {`async function* numbers() {
			await null;
			yield 1; }
			await null;
			for await (const n of numbers()) console.log(n);`, []string{
			"microtask import:0< []\n", "microtask await:4<import\n", "await numbers():2<", "await numbers():3<numbers", `await:5<await "1\n"`,
		}},
		"http.cjs": {`const server = require('http').createServer(function handle(req, res) { res.end('hi') });
			server.listen(0, '127.0.0.1', function ready() {
				require('http').get('http://127.0.0.1:' + server.address().port, function answered(res) {
					res.on('data', function chunk() {}).once('end', function ended() { server.close() }); }); });`, []string{
			"[listening ready]", "io http request:2<server connection [request handle]", "[response answered]", "[data chunk]", "[end ended]",
		}},
		"routes.cjs": {`setImmediate(function a() { process.stdout.write('stream') });
			setImmediate(function b() { require('fs').writeSync(1, 'sync') });
			setImmediate(function c() { console.error('console') });`, []string{`a():1<main "stream"`, `b():2<main "sync"`, `c():3<main "console\n"`}},
		"outside.cjs": {`const hold = setInterval(() => {}, 1e6);
			process.once('SIGUSR2', function signalled() { clearInterval(hold) });
			require('child_process').spawn('true').on('exit', function exited() { process.kill(process.pid, 'SIGUSR2') });
			new (require('worker_threads').Worker)('', { eval: true }).on('exit', function joined() {});`, []string{
			"signal SIGUSR2:2<main [signalled]", "io child exit:3<main [exit exited]", "message worker exit:4<main [exit joined]",
		}},
		"rejection.cjs": {"process.on('unhandledRejection', function heard() {});\nPromise.reject(1)", []string{"event unhandledRejection:2<main [heard]"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := traced(t, c.source, "--trace-out=t.jsonl", name)
			got := in.run(t)
			if got.status != 0 {
				t.Fatal(got.stderr)
			}
			expectContains(t, story(eventsOf(t, in.dir)), c.want...)
		})
	}
}

func TestTracePrefersTheScriptsLineToAPackages(t *testing.T) {
	t.Parallel()
	dir := writeFiles(t, map[string]string{
		"node_modules/later/index.js": "module.exports = (fn) => setImmediate(function wrapper() { fn() })",
		"main.js":                     "\n\nrequire('later')(function mine() { console.log(1) })",
	})
	invocation{dir: dir, args: []string{"--trace-out=t.jsonl", "main.js"}}.run(t)
	expectContains(t, story(eventsOf(t, dir)), `setImmediate wrapper():3<main [mine] "1\n"`)
}

func TestOutputAppearsUnderItsCallback(t *testing.T) {
	t.Parallel()
	in := traced(t, `setImmediate(function a() { console.log('out a') });
		setImmediate(function b() { process.stdout.write('out b') });
		setImmediate(function c() { require('fs').writeSync(1, 'out c\n') });
		setImmediate(function d() { require('child_process').execSync('echo out d', { stdio: 'inherit' }) });`, "--trace", "main.js")
	shared, err := in.command(t).CombinedOutput()
	check(t, err)
	rest := string(shared)
	for _, name := range []string{"a", "b", "c", "d"} {
		for _, part := range []string{"setImmediate " + name + "()", "\nout " + name + "\n"} {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				t.Fatalf("%q is missing or out of order:\n%s", part, shared)
			}
		}
	}
}

func TestTraceFilters(t *testing.T) {
	t.Parallel()
	everything := []string{"setTimeout 1 ms", "nextTick", "iteration 1", " on thread ", "prepare"}
	for flag, want := range map[string][]string{
		"--trace": everything[:4], "--trace=all": everything, "--trace=timers": everything[:1], "--trace=ticks,phases": everything[1:3], "--trace=pool": everything[3:4],
	} {
		got := invocation{args: []string{flag, "-e", "setTimeout(() => process.nextTick(() => {})); require('fs').stat('.', () => {})"}}.run(t)
		lines := slices.DeleteFunc(strings.Split(got.stderr, "\n"), func(line string) bool {
			return strings.HasPrefix(line, "warning") || strings.Contains(line, "time per phase")
		})
		for _, part := range everything {
			if strings.Contains(strings.Join(lines, "\n"), part) != slices.Contains(want, part) {
				t.Errorf("%s is wrong about %q:\n%s", flag, part, got.stderr)
			}
		}
	}
}

func TestTraceWarnings(t *testing.T) {
	const spin = "for (const until = Date.now() + 60; Date.now() < until; );"
	for name, c := range map[string]struct{ source, want, unwanted string }{
		"blocked": {"setTimeout(function slow() {" + spin + "})", "setTimeout slow() (main.js:1) blocked the loop for", ""},
		"loading": {spin, "exit 0", "warning"},
		"race":    {"setTimeout(() => {}, 0);\nsetImmediate(() => {})", "setTimeout (main.js:1) races setImmediate (main.js:2)", ""},
		"no race": {"require('fs').stat('.', () => { setTimeout(() => {}, 0); setImmediate(() => {}) })", "exit 0", "races"},
		// The pool's one thread is stuck opening a named pipe until the timer opens its other end.
		"pool": {`const fs = require('fs'); require('child_process').execSync('mkfifo pipe');
			fs.open('pipe', () => {});
			fs.stat('.', () => {});
			setTimeout(() => fs.openSync('pipe', 'w'), 20);`, "for one of the pool's 1 thread, behind fs.open (main.js:2)", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := traced(t, c.source, "--trace", "main.js")
			in.env = []string{"UV_THREADPOOL_SIZE=1"}
			got := in.run(t).stderr
			if expectContains(t, got, c.want); c.unwanted != "" && strings.Contains(got, c.unwanted) {
				t.Errorf("%q in:\n%s", c.unwanted, got)
			}
		})
	}
}

// interrupt sends SIGINT once a line of stderr has the cue, and returns all of stderr.
func interrupt(t *testing.T, in invocation, cue string) (text string) {
	cmd := in.command(t)
	pipe, err := cmd.StderrPipe()
	check(t, err)
	check(t, cmd.Start())
	for lines := bufio.NewReader(pipe); ; {
		line, err := lines.ReadString('\n')
		if text += line; err != nil {
			t.Fatalf("no %q in:\n%s", cue, text)
		}
		if strings.Contains(line, cue) {
			check(t, cmd.Process.Signal(syscall.SIGINT))
			rest, _ := io.ReadAll(lines)
			text += string(rest)
			break
		}
	}
	if _ = cmd.Wait(); statusOf(cmd.ProcessState) != -int(syscall.SIGINT) {
		t.Errorf("it did not die of the signal: %v\n%s", cmd.ProcessState, text)
	}
	return text
}

func TestStarvationIsReportedWhileItLasts(t *testing.T) {
	t.Parallel()
	got := interrupt(t, traced(t, "(function spin() { process.nextTick(spin) })()", "--trace", "main.js"), "the loop is starving")
	expectContains(t, got, "most lately nextTick spin() (main.js:1)", "ticks, folded")
}

func TestTraceIsCompleteHoweverTheRunEnds(t *testing.T) {
	for name, c := range map[string]struct{ body, reason string }{
		"exit":      {"process.exit(3)", "process.exit() was called at main.js:1"},
		"exception": {"throw new Error('x')", "an exception from main.js:1 was not caught"},
		"rejection": {"Promise.reject(new Error('x'))", "a rejection was not handled"},
		"asleep":    {"setInterval(() => {}, 1e6); console.error('cue')", "it received SIGINT"},
		"busy":      {"console.error('cue'); for (;;);", "it received SIGINT"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := traced(t, "setTimeout(() => { "+c.body+" })",
				"--trace-out=t.txt", "--trace-out=t.jsonl", "--trace-out=t.json", "--trace-out=t.html", "main.js")
			if strings.Contains(c.body, "cue") {
				interrupt(t, in, "cue")
			} else {
				in.run(t)
			}
			for _, file := range []string{"t.txt", "t.jsonl", "t.json", "t.html"} {
				expectContains(t, readFile(t, filepath.Join(in.dir, file)), c.reason)
			}
			expectContains(t, readFile(t, in.dir+"/t.html"), "</html>")
			if !json.Valid([]byte(readFile(t, in.dir+"/t.json"))) {
				t.Error("t.json is not JSON")
			}
			count := map[trace.Type]int{}
			for _, event := range eventsOf(t, in.dir) {
				count[event.Type]++
			}
			if count[trace.Enter] != count[trace.Leave] || count[trace.Exit] != 1 {
				t.Errorf("unbalanced: %v", count)
			}
		})
	}
}

func TestTraceFilesAreStreamed(t *testing.T) {
	t.Parallel()
	got := traced(t, `const poll = setInterval(() => {
		if (require('fs').readFileSync('t.jsonl', 'utf8').includes('setInterval')) clearInterval(poll);
	}, 20)`, "--trace-out=t.jsonl", "main.js").run(t)
	expectSame(t, "exit 0\n", got.transcript(), got.stderr)
}

func TestBadTraceFlagsFailBeforeTheScript(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]string{
		"--trace-out=missing/t.txt": "cannot write the trace: open missing/t.txt",
		"--trace-out=t.pdf":         "must end in .txt, .jsonl, .json or .html",
		"--trace=timer":             `does not know "timer"`,
	} {
		got := traced(t, "console.log('ran')", flag, "main.js").run(t)
		expectSame(t, "exit 9\n", got.transcript(), got.stderr)
		expectContains(t, got.stderr, want)
	}
}

func TestWhyAliveListsWhatHoldsTheLoop(t *testing.T) {
	t.Parallel()
	got := interrupt(t, traced(t, `setInterval(function poll() {}, 5e5);
		setTimeout(function unrefd() {}, 1e6).unref();
		require('child_process').spawn('cat');
		new (require('worker_threads').Worker)('setInterval(() => {}, 1e6)', { eval: true });
		const server = require('net').createServer(() => console.error('cue')).listen(0, '127.0.0.1', () => {
			require('net').connect(server.address().port, '127.0.0.1'); });`, "--why-alive", "main.js"), "cue")
	expectContains(t, got, "setInterval poll(), every 500000 ms, made at main.js:1", "child process, running cat, made at main.js:3",
		"worker, [worker eval], made at main.js:4", "server, listening on 127.0.0.1:", "socket, connected to 127.0.0.1:", "main.js:6")
	if strings.Contains(got, "unrefd") {
		t.Errorf("an unref'd timer holds nothing:\n%s", got)
	}
	browser := traced(t, "setInterval(function tick() { console.error('cue') }, 10)", "--browser", "--why-alive", "main.js")
	expectContains(t, interrupt(t, browser, "cue"), "setInterval tick(), made at main.js:1")
}

func TestWhyAliveListsLostAwaits(t *testing.T) {
	t.Parallel()
	got := traced(t, `async function* source() { await new Promise(() => {}) }
		async function read() { for await (const _ of source()); }
		async function fine() { await null }
		read(); read(); fine();
		await new Promise(() => {});`, "--why-alive", "main.mjs").run(t)
	expectContains(t, got.stderr, "never resumed:\n  2 × await at main.mjs:1, in source()\n  2 × await at main.mjs:2, in read()\n  await at main.mjs:5\n")
}
