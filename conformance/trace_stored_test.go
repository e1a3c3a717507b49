package conformance

import (
	"os"
	"strings"
	"testing"
)

const storedSource = servesItself + `async function handle(req, res) { await sleep(2); console.log('served'); res.end() }
const main = () => get('/a');`

func TestAStoredTraceGivesWhatTheRunDid(t *testing.T) {
	t.Parallel()
	in := traced(t, storedSource, "--trace-out=t.jsonl", "--trace-out=live.json", "main.js")
	in.run(t)
	read := func(args ...string) outcome {
		return invocation{dir: in.dir, args: append([]string{"--trace-in=t.jsonl"}, args...)}.run(t)
	}
	got := read("--trace-out=again.jsonl", "--trace-out=again.json", "--trace-out=again.html", "--trace-out=again.txt")
	expectSame(t, "exit 0\n", got.transcript(), got.stderr)
	expectSame(t, readFile(t, in.dir+"/t.jsonl"), readFile(t, in.dir+"/again.jsonl"), "")
	expectSame(t, readFile(t, in.dir+"/live.json"), readFile(t, in.dir+"/again.json"), "")
	expectSame(t, readFile(t, in.dir+"/again.txt"), read().stdout, "")
	expectContains(t, readFile(t, in.dir+"/again.html"), "async function handle")

	requests := read("--trace=requests").stdout
	if expectContains(t, requests, "R2 served    GET /a → 200"); strings.Contains(requests, "setTimeout 2 ms") {
		t.Errorf("callbacks in:\n%s", requests)
	}

	check(t, os.WriteFile(in.dir+"/main.js", []byte("// edited since\n"+storedSource), 0o644))
	if read("--trace-out=stale.html"); strings.Contains(readFile(t, in.dir+"/stale.html"), "async function handle") {
		t.Error("the page shows a source that is not the one that ran")
	}
}

func TestWhyExplainsOneCallback(t *testing.T) {
	t.Parallel()
	in := traced(t, `const { promise, resolve } = Promise.withResolvers();
		promise.then(function reacts() { process.nextTick(function ticks() {}) });
		setImmediate(function blocks() { setTimeout(resolve, 1); for (const until = Date.now() + 60; Date.now() < until; ); });`, "--trace-out=t.jsonl", "main.js")
	in.run(t)
	for run, want := range map[string][]string{
		"3": {`^#3 timer setTimeout ran at .* in the timers phase of iteration \d`, "scheduled at main.js:3 in #2 blocks", `The longest was #2 setImmediate blocks\(\)`},
		"4": {"Its promise was resolved by #3 setTimeout"},
		"5": {"so the microtask drain finished first", `(?s)#5 .*#4 .*#3 .*#2 .*#1 `},
	} {
		expectMatches(t, invocation{dir: in.dir, args: []string{"--trace-in=t.jsonl", "--why=" + run}}.run(t).stdout, want...)
	}
}

func TestBadStoredTracesGetAClearError(t *testing.T) {
	t.Parallel()
	released := readFile(t, "../host/trace/testdata/node.jsonl")
	dir := writeFiles(t, map[string]string{"old é.jsonl": released, "cut.jsonl": released[:len(released)/2], "main.js": "console.log(1)", "kept.txt": "kept"})
	for args, want := range map[string]outcome{
		"--trace-in=old é.jsonl":                         {status: 0},
		"--trace-in=cut.jsonl":                           {status: 0, stderr: "is cut off before the program's exit"},
		"--trace-in=main.js,--trace-out=kept.txt":        {status: 1, stderr: "--trace-in=main.js: it is not a .jsonl trace"},
		"--trace-in=.":                                   {status: 1, stderr: "is a directory"},
		"--trace-in=old é.jsonl,--why=999":               {status: 1, stderr: "it has no callback #999"},
		"--trace-in=missing.jsonl":                       {status: 9, stderr: "cannot read the trace"},
		"--trace-in=cut.jsonl,--trace-out=./cut.jsonl":   {status: 9, stderr: "would overwrite the trace"},
		"--trace-in=cut.jsonl,main.js":                   {status: 9, stderr: "runs no script"},
		"--trace-in=cut.jsonl,--why=x":                   {status: 9, stderr: "must be the number of a callback"},
		"--why=1,main.js":                                {status: 9, stderr: "--why needs --trace-in"},
		"--trace-in=cut.jsonl,--trace-out=missing/t.txt": {status: 9, stderr: "cannot write the trace"},
	} {
		got := invocation{dir: dir, args: strings.Split(args, ",")}.run(t)
		if got.status != want.status || !strings.Contains(got.stderr, want.stderr) || strings.Contains(got.stdout, "#1 script") != (want.status == 0) {
			t.Errorf("%s: exit %d, %s%s", args, got.status, got.stderr, got.stdout)
		}
	}
	expectSame(t, "kept", readFile(t, dir+"/kept.txt"), "")
}
