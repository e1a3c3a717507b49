package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"minijs/conformance/diff"
	"minijs/conformance/internal/generate"
)

// prelude tells the runtimes apart, and counts runs so that "chance" is the same each time.
const prelude = `const isMinijs = 'minijs' in process.versions, fs = require('fs');
fs.appendFileSync('runs', isMinijs ? '' : '.');
const run = fs.statSync('runs').size;
`

func TestDiffPassesNoRealDifference(t *testing.T) {
	for name, c := range map[string]struct {
		flags, source string
		verdict       diff.Verdict
		parts         []string
	}{
		"a time alone":             {"", `console.log(new Date().toISOString(), process.pid, 'ready')`, diff.Race, nil},
		"a word beside a time":     {"", `console.log(Date.now(), 'start'); console.log(Date.now(), isMinijs)`, diff.Different, []string{"at line 2", "script.js:4"}},
		"a number beside a time":   {"", `console.log(Date.now(), 'total', isMinijs ? 41 : 42)`, diff.Different, nil},
		"no number for a time":     {"", `console.log('at', isMinijs ? undefined : Date.now())`, diff.Different, nil},
		"a time in other units":    {"", `console.log('at', isMinijs ? '1s' : Date.now() + 'ms')`, diff.Inconclusive, []string{`"1s" stands where`}},
		"a third value":            {"", `console.log(isMinijs ? 'maybe' : run % 2 ? 'yes' : 'no')`, diff.Inconclusive, nil},
		"a status beside a time":   {"", `console.log(Date.now()); process.exitCode = isMinijs ? 1 : 0`, diff.Different, nil},
		"stderr, unasked":          {"", `console.error(isMinijs)`, diff.Same, nil},
		"two failures, unasked":    {"", `throw new Error(isMinijs)`, diff.Same, []string{"both failed (exit 1), with other words on stderr"}},
		"a wrong line, once":       {"", `console.log(isMinijs && !fs.existsSync('seen')); if (isMinijs) fs.writeFileSync('seen', '')`, diff.Different, nil},
		"stderr":                   {"--stderr", `console.error(isMinijs)`, diff.Different, []string{"-stderr: false\n+stderr: true\n"}},
		"early in a long stderr":   {"--stderr", `console.error(isMinijs, 'x'.repeat(9000))`, diff.Different, nil},
		"frames and warnings":      {"--stderr", `process.emitWarning('w'); setImmediate(() => { throw Object.assign(new Error('e'), { code: 1 }) })`, diff.Same, nil},
		"a silent change of queue": {"--order", "Promise.resolve().then(() => {});\n(isMinijs ? queueMicrotask : process.nextTick)(() => {});", diff.Different, []string{"parts at callback 1", "process.nextTick (script.js:5)", "promise.then (script.js:4)"}},
		"two callbacks of one line": {"--order", `const start = (wait) => setTimeout(() => {}, wait);
start(isMinijs ? 1 : 300); start(isMinijs ? 300 : 1);`, diff.Different, []string{"setTimeout (script.js:4) #2"}},
		"a late await": {"--order", `(async () => { await (isMinijs ? { then: (go) => go() } : 0); })();
(async () => { await 0; })();`, diff.Different, []string{"await (script.js:4)", "await (script.js:5)"}},
		"a missing event": {"--order", `const s = new (require('stream').PassThrough)({ emitClose: !isMinijs });
s.on('close', () => {}).destroy();`, diff.Different, []string{"'close' listener (script.js:5)", "(no more)"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := runDiff(t, writeFiles(t, map[string]string{"script.js": prelude + c.source}), strings.Fields(c.flags+" script.js")...)
			status := map[diff.Verdict]int{diff.Different: 1, diff.Inconclusive: 2}[c.verdict]
			expectContains(t, got.transcript(), append(c.parts, fmt.Sprintf("\n%s: script.js", c.verdict), fmt.Sprintf("\nexit %d\n", status))...)
		})
	}
}

func TestDiffFindsTheTimingBehindAnOrder(t *testing.T) {
	t.Parallel()
	// Node is made to lose the race, and minijs to win it unless its clock is virtual.
	folder := writeFiles(t, map[string]string{"script.js": prelude + `
setTimeout(() => console.log(Date.now(), 'timeout'), 3);
setImmediate(() => console.log(Date.now(), 'immediate'));
if (!isMinijs) for (const end = Date.now() + 5; Date.now() < end; );`})
	for _, flags := range []string{"script.js", "--order script.js"} {
		expectContains(t, runDiff(t, folder, strings.Fields(flags)...).transcript(), "race: script.js", "exit 0")
	}
}

// TestRecorderKeepsTheOrder runs the ordering cases with the recorder of --order loaded.
func TestRecorderKeepsTheOrder(t *testing.T) {
	node := needNode24(t)
	recorder, err := filepath.Abs("diff/recorder.cjs")
	check(t, err)
	scripts, err := filepath.Glob("cases/ordering/*js")
	check(t, err)
	for _, script := range scripts {
		t.Run(filepath.Base(script), func(t *testing.T) {
			t.Parallel()
			got := invocation{program: node, dir: filepath.Dir(script), args: []string{"--require", recorder, filepath.Base(script)}}.run(t)
			expectContains(t, got.stdout, `"main script"`)
			got.stdout = orderRecords.ReplaceAllString(got.stdout, "")
			expectSame(t, readFile(t, strings.TrimSuffix(script, filepath.Ext(script))+".out"), got.transcript(), got.stderr)
		})
	}
}

var orderRecords = regexp.MustCompile("\x00\x1eorder .*\n")

func TestDiffOfAServer(t *testing.T) {
	needTool(t, "curl")
	folder := writeFiles(t, map[string]string{
		"example.js": readFile(t, "../examples/server.js"),
		"differs.js": prelude + "require('http').createServer((req, res) => res.end(isMinijs + '\\n')).listen(process.env.PORT);",
		// Nothing but the client may connect.
		"once.js": "require('net').createServer(function (c) { c.resume().end('HTTP/1.0 200 OK\\r\\n\\r\\n'); this.close(); }).listen(process.env.PORT);",
		"deaf.js": "",
		// Only minijs's first run has the other order.
		"varies.js": prelude + `const isOdd = isMinijs && !fs.existsSync('seen'); if (isOdd) fs.writeFileSync('seen', '');
			require('http').createServer((req, res) => res.end(isOdd ? 'b\na\n' : 'a\nb\n')).listen(process.env.PORT);`,
	})
	const get = "--client=curl -s --noproxy '*' http://127.0.0.1:$PORT/"
	for name, c := range map[string]struct{ args, parts []string }{
		"the example":          {[]string{"--order", get + " http://127.0.0.1:$PORT/slow?ms=5", "example.js"}, []string{": example.js\n", "exit 0"}},
		"a different body":     {[]string{"--runs=1", get, "differs.js"}, []string{"-client: false\n+client: true\n", "exit 1"}},
		"an order that varies": {[]string{"--runs=1", get, "varies.js"}, []string{"race: varies.js", "minijs varies", "exit 0"}},
		"one connection":       {[]string{get, "once.js"}, []string{"same: once.js", "exit 0"}},
		"no server":            {[]string{get, "deaf.js"}, []string{"trouble", "did not listen", "exit 2"}},
		"a failing client":     {[]string{"--client=exit 7", "example.js"}, []string{"trouble", "must succeed", "exit 7", "exit 2"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectContains(t, runDiff(t, folder, c.args...).transcript(), c.parts...)
		})
	}
}

func TestDiffOfSeveralNodes(t *testing.T) {
	t.Parallel()
	args := []string{"--diff", "--runs=1", "--node=./node", "--node=" + needNode24(t), "script.js"}
	folder := olderNode(t, "echo goodbye")
	expectContains(t, invocation{dir: folder, args: args}.run(t).transcript(),
		"against node v24.", "same: script.js", "+++ node v20.0.0\n", "-hello\n+goodbye\n", "exit 1")

	var report diff.Report
	check(t, json.Unmarshal([]byte(invocation{dir: folder, args: append([]string{"--json"}, args...)}.run(t).stdout), &report))
	if report.Summary[diff.Same] != 1 || report.OtherNodes[0].Summary[diff.Different] != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestDiffRefusesMinijsAsNode(t *testing.T) {
	folder := writeFiles(t, diffFiles)
	check(t, os.Symlink(minijs, filepath.Join(folder, "node")))
	got := invocation{dir: folder, args: strings.Fields("--diff --node=./node same.js")}.run(t)
	expectContains(t, got.stderr+got.transcript(), "is minijs itself", "exit 2")
}

// TestGeneratedProgramsKeepTheirOrder takes a tenth of the programs, since each costs more.
func TestGeneratedProgramsKeepTheirOrder(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*programCount/10; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			program := generate.New(seed)
			folder := writeFiles(t, map[string]string{program.FileName(): program.Source()})
			if got := runDiff(t, folder, "--order", "--timeout=120", program.FileName()); got.status != 0 {
				t.Errorf("%s\n%s%s", program.Source(), got.transcript(), got.stderr)
			}
		})
	}
}
