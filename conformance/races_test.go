package conformance

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"minijs/conformance/races"
)

// findRaces runs a search, and returns its report with its exit status.
func findRaces(t *testing.T, in invocation, args ...string) (report races.Report, status int) {
	t.Helper()
	in.args = append([]string{"--find-races", "--json"}, args...)
	got := in.run(t)
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil {
		t.Fatalf("%v:\n%s%s", err, got.transcript(), got.stderr)
	}
	return report, got.status
}

func printed(report races.Report) string {
	var text strings.Builder
	report.Print(&text, "", func(words []string) string { return strings.Join(words, " ") })
	return text.String()
}

func expectRace(t *testing.T, in invocation, args ...string) races.Report {
	t.Helper()
	report, status := findRaces(t, in, args...)
	if status != 1 || report.Verdict != races.Race {
		t.Fatalf("want a race, got exit %d:\n%s", status, printed(report))
	}
	return report
}

func expectNoRace(t *testing.T, in invocation, args ...string) {
	t.Helper()
	if report, status := findRaces(t, in, args...); status != 0 || report.Verdict != races.None {
		t.Errorf("want no race, got exit %d:\n%s", status, printed(report))
	}
}

func replay(t *testing.T, in invocation, token string, args ...string) outcome {
	t.Helper()
	in.args = append([]string{"--schedule=" + token}, args...)
	return in.run(t)
}

// Each program in flaky/ has a race and a fixed twin. A comment marks the racing lines, and
// its heading gives words that the report must have.
func TestRacesAreFoundExplainedAndReplayed(t *testing.T) {
	in := invocation{dir: installPackages(t, "flaky"), env: []string{"REDIS_PORT=" + startRedis(t)}}
	scripts, _ := filepath.Glob("flaky/*.buggy.cjs")
	for _, path := range scripts {
		buggy, source := filepath.Base(path), readFile(t, path)
		fixed := strings.Replace(buggy, ".buggy.", ".fixed.", 1)
		t.Run(strings.TrimSuffix(buggy, ".buggy.cjs"), func(t *testing.T) {
			t.Parallel()
			report := expectRace(t, in, "--runs=50", buggy)
			t.Log("first failing run:", report.FirstFailingRun)
			text := printed(report)
			expectContains(t, text, regexp.MustCompile(`Explained by: (.*)`).FindStringSubmatch(source)[1])
			for i, line := range strings.Split(source, "\n") {
				if strings.HasSuffix(line, "// races") {
					expectContains(t, text, fmt.Sprintf("%s:%d  ", buggy, i+1))
				}
			}
			for range 3 {
				if got := replay(t, in, report.Schedule, buggy); got.status != 1 || strings.Contains(got.stderr, "did not fit") {
					t.Fatalf("%s gave:\n%s%s", report.Schedule, got.transcript(), got.stderr)
				}
			}
			if got := replay(t, in, report.Schedule, fixed); got.status != 0 {
				t.Errorf("the fixed program fails under %s:\n%s", report.Schedule, got.stderr)
			}
			expectNoRace(t, in, "--runs=10", fixed)
		})
	}
}

func TestUnrelatedWorkHidesNoRace(t *testing.T) {
	const reads = "for (let i = 0; i < 20; i++) require('fs').readFile(__filename, () => {});\n"
	helpers := readFile(t, "flaky/fixtures/helpers.cjs")
	for _, name := range []string{"read-before-sync-write", "signup-file", "worker-order"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := map[string]string{"script.js": reads + readFile(t, "flaky/"+name+".buggy.cjs"), "fixtures/helpers.cjs": helpers}
			expectRace(t, invocation{dir: writeFiles(t, files)}, "--runs=50", "script.js")
		})
	}
}

// startRedis returns the port of a server that lasts as long as the test.
func startRedis(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	server := exec.Command(needTool(t, "redis-server"), "--port", port, "--bind", "127.0.0.1", "--save", "", "--dir", t.TempDir())
	check(t, server.Start())
	t.Cleanup(func() {
		check(t, server.Process.Kill())
		_ = server.Wait()
	})
	for start := time.Now(); time.Since(start) < hangLimit; time.Sleep(10 * time.Millisecond) {
		if conn, err := net.Dial("tcp", listener.Addr().String()); err == nil {
			check(t, conn.Close())
			break
		}
	}
	return port
}

// slowStat fails when a file operation outlasts a timer of that many milliseconds.
func slowStat(ms int) string {
	return fmt.Sprintf(`const fs = require('fs');
let done = false;
fs.stat('.', () => (done = true));
setTimeout(() => process.exit(done ? 0 : 3), %d);
`, ms)
}

func inFolder(t *testing.T, source string) invocation {
	return invocation{dir: writeFiles(t, map[string]string{"script.js": source})}
}

func TestMaxDelayBoundsEveryKindOfDelay(t *testing.T) {
	const gzip = "let done; require('zlib').gzip('hi', () => (done = true)); setTimeout(() => process.exit(done ? 0 : 3), 3600e3);"
	const twoInARow = `const { stat } = require('fs/promises'), sleep = require('timers/promises').setTimeout;
const isSlow = () => Promise.race([stat('.').then(() => false), sleep(100, true)]);
isSlow().then(async (first) => process.exit(first && (await isSlow()) ? 3 : 0));`
	for name, c := range map[string]struct {
		source, flag string
		races        bool
	}{
		"21 ms":                 {slowStat(21), "--runs=20", true},
		"within the default":    {slowStat(450), "--runs=20", true},
		"past the default":      {slowStat(520), "--runs=20", false},
		"raised":                {slowStat(2000), "--max-delay=2100", true},
		"lowered":               {slowStat(21), "--max-delay=15", false},
		"an hour":               {gzip, "--runs=20", false},
		"two within the total":  {twoInARow, "--max-delay=250", true},
		"two beyond the total ": {twoInARow, "--max-delay=150", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if in := inFolder(t, c.source); c.races {
				expectRace(t, in, c.flag, "script.js")
			} else {
				expectNoRace(t, in, "--runs=40", c.flag, "script.js")
			}
		})
	}
}

func TestTheDelayIsShrunk(t *testing.T) {
	report := expectRace(t, inFolder(t, slowStat(120)), "script.js")
	if e := report.Explanation; len(e.Departures) != 1 || e.Delay < 119 || e.Delay > 121 {
		t.Errorf("want one delay of 120 ms:\n%s", printed(report))
	}
}

func TestTokensSurviveEditsElsewhere(t *testing.T) {
	token := expectRace(t, inFolder(t, slowStat(30)), "script.js").Schedule
	const noise = "// More work.\nfor (let i = 0; i < 3; i++) require('fs').stat('/', () => {});\nsetTimeout(() => {}, 5);\n"
	for name, source := range map[string]string{
		"lines above":  noise + slowStat(30),
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(slowStat(30), "\n", "\r\n"),
		"indented":     "{\n" + strings.ReplaceAll(slowStat(30), "\n", "\n  ") + "}",
	} {
		if got := replay(t, inFolder(t, source), token, "script.js"); got.status != 3 || got.stderr != "" {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	got := replay(t, inFolder(t, "process.exitCode = 5"), token, "script.js")
	if got.status != 5 || !strings.Contains(got.stderr, "did not fit") {
		t.Errorf("without the operation: got %+v", got)
	}
}

// A stored token must mean the same run in every later release.
func TestTokensOfVersion2KeepTheirMeaning(t *testing.T) {
	if got := replay(t, inFolder(t, slowStat(30)), "v2-hold33.4uep0if3.3asjn1dx", "script.js"); got.status != 3 || got.stderr != "" {
		t.Errorf("got %+v", got)
	}
}

func TestASeedGivesTheSameSearch(t *testing.T) {
	in := inFolder(t, "setTimeout(() => process.exit(Math.random() < 0.2 ? 1 : 0), 5); require('fs').stat('.', () => {});")
	for _, jobs := range []string{"--jobs=1", "--jobs=3"} {
		first, second := expectRace(t, in, "--seed=7", jobs, "script.js"), expectRace(t, in, "--seed=7", jobs, "script.js")
		if first.Schedule != second.Schedule || first.FirstFailingRun != second.FirstFailingRun {
			t.Errorf("%s:\n%s\n%s", jobs, printed(first), printed(second))
		}
	}
}

func TestOtherOutputIsNoFailure(t *testing.T) {
	expectNoRace(t, inFolder(t, timerAgainstImmediate+"console.log(Date.now(), process.pid);"), "--runs=10", "script.js")
}

func TestAProgramThatNeedsSomethingToBeSlowRaces(t *testing.T) {
	in := inFolder(t, strings.Replace(slowStat(10), "0 : 3", "3 : 0", 1))
	report := expectRace(t, in, "script.js")
	expectContains(t, printed(report), "It fails by default", "`done`")
	if got := replay(t, in, report.Schedule, "script.js"); got.status != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestSearchesWithoutAVerdictAreTrouble(t *testing.T) {
	const leavesAFile = "const fs = require('fs'); fs.stat('.', () => fs.writeFileSync('left', '', { flag: 'wx' }));"
	for source, want := range map[string]string{
		"setTimeout(() => { throw new Error('always'); }, 5);": "fails under every timing",
		"let x = ;":                      "SyntaxError",
		"setInterval(() => {}, 60_000);": "still running after",
		"require('net').createServer().listen(0, '127.0.0.1');": "nothing is left that could wake it",
		leavesAFile: "one and the same timing",
	} {
		report, status := findRaces(t, inFolder(t, source), "--runs=3", "script.js")
		if status != 2 || report.Verdict != races.Trouble || !strings.Contains(printed(report), want) {
			t.Errorf("%s: exit %d, and no %q in:\n%s", source, status, want, printed(report))
		}
	}
}

func TestFindRacesRefusesBadInput(t *testing.T) {
	in := inFolder(t, timerAgainstImmediate)
	for args, want := range map[string]outcome{
		"--find-races":                          {stderr: "need a script", status: 2},
		"--find-races absent.js":                {stdout: "absent.js", status: 2},
		"--find-races --max-delay=-1 script.js": {stderr: "--max-delay", status: 2},
		"--find-races --seed=x script.js":       {stderr: "whole number", status: 2},
		"--find-races --jobs=0 script.js":       {stderr: "whole number", status: 2},
		"--find-races --explore script.js":      {stderr: "does not go with", status: 2},
		"--find-races --schedule=v2 script.js":  {stderr: "replays one run", status: 2},
		"--find-races --trace script.js":        {stderr: "--trace-out", status: 2},
		"--seed=1 script.js":                    {stderr: "go with --find-races", status: 9},
		"--schedule=v2-hold5 script.js":         {stderr: "token that --find-races printed", status: 9},
		"--schedule=v2-nonsense1.abc script.js": {stderr: "token that --find-races printed", status: 9},
	} {
		in.args = strings.Fields(args)
		if got := in.run(t); got.status != want.status || !strings.Contains(got.stderr, want.stderr) || !strings.Contains(got.stdout, want.stdout) {
			t.Errorf("%s: want %+v, got %+v", args, want, got)
		}
	}
}

func TestFailingTestsAreNamed(t *testing.T) {
	const body = `it('is steady', () => {});
it('saves in time', async () => {
  let saved = false;
  require('fs').stat('.', () => (saved = true));
  await new Promise((resolve) => setTimeout(resolve, 20));
  require('assert').ok(saved);
});`
	mocha := filepath.Join(installPackages(t, "flaky"), "node_modules/mocha/bin/mocha.js")
	in := invocation{dir: writeFiles(t, map[string]string{
		"a.test.js": "require('node:test')('is fine', () => {});",
		"b.test.js": "const { it } = require('node:test');\n" + body,
		"spec.js":   "describe('store', () => {\n" + body + "});",
	})}
	for name, args := range map[string][]string{
		"one file": {"b.test.js"}, "--test": {"--test"}, "TAP": {"--test-reporter=tap", "b.test.js"},
		"mocha": {mocha, "spec.js"}, "mocha's child": {mocha, "--no-warnings", "spec.js"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := expectRace(t, in, append([]string{"--runs=20"}, args...)...)
			expectContains(t, report.Failure.Test, "saves in time")
			expectContains(t, printed(report), "`saved`", ".js:5  ", ".js:7  ")
			if got := replay(t, in, report.Schedule, args...); got.status != 1 || strings.Contains(got.stderr, "did not fit") {
				t.Errorf("got %+v", got)
			}
		})
	}
}

// Virtual time is shared, so no thread or child runs ahead of another.
func TestWaitsKeepTheirLengthsAcrossThreadsAndChildren(t *testing.T) {
	in := inFolder(t, `const { execFileSync, fork } = require('child_process'), { Worker, isMainThread } = require('worker_threads');
const start = Date.now(), say = (what) => console.log(what, Math.round((Date.now() - start) / 60_000));
if (!isMainThread) setTimeout(() => {}, 120_000);
else if (process.argv[2]) setTimeout(() => {}, Number(process.argv[2]));
else {
  execFileSync(process.execPath, [__filename, '60000']);
  say('sync child');
  new Worker(__filename).on('exit', () => say('worker'));
  const child = fork(__filename, ['9999999']).on('exit', (code, signal) => say(signal));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
  say('wait');
  setTimeout(() => child.kill(), 180_000);
}`)
	got := replay(t, in, "v2", "script.js")
	expectSame(t, "sync child 1\nwait 2\nworker 3\nSIGTERM 5\nexit 0\n", got.transcript(), got.stderr)
}

// A run of a search is watched and has its own clock. Neither may show.
func TestASearchLeavesProgramsAsTheyAre(t *testing.T) {
	const prelude = `const assert = require('assert'), fs = require('fs'), sleep = require('timers/promises').setTimeout;
const file = fs.mkdtempSync('run') + '/file';`
	for name, body := range map[string]string{
		"errors": "assert.throws(() => ({}).missing(), TypeError);",
		"collection": `const reference = new WeakRef({ a: 1 }); reference.deref().a++;
await sleep(1); gc(); assert(!reference.deref());`,
		"file times": `await sleep(60_000); fs.writeFileSync(file, 'a');
const first = fs.statSync(file).mtimeMs; assert(Math.abs(Date.now() - first) < 1000);
await sleep(2000); assert.equal(fs.statSync(file).mtimeMs, first);
await fs.promises.writeFile(file, 'b'); assert(fs.statSync(file).mtimeMs - first > 1900);
fs.utimesSync(file, 5, 5); assert.equal(fs.statSync(file).mtimeMs, 5000);`,
		"the pool beside a busy thread": "fs.mkdir(file, () => {}); while (!fs.existsSync(file));",
		"the pool beside a sleeping thread": `fs.mkdir(file, () => {});
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600); assert(fs.existsSync(file));`,
		"timers beside a busy worker": `const flag = new Int32Array(new SharedArrayBuffer(4));
new (require('worker_threads').Worker)('while (!Atomics.load(require("worker_threads").workerData, 0)) Date.now();', { eval: true, workerData: flag });
await sleep(20); Atomics.store(flag, 0, 1);`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectNoRace(t, inFolder(t, prelude+"(async () => {\n"+body+"\n})();"), "--runs=4", "--max-delay=50", "--expose-gc", "script.js")
		})
	}
}

// The cases that measure their callbacks' turns, ticks and microtasks.
func TestTheDefaultTimingKeepsNodesOrder(t *testing.T) {
	cases := slices.DeleteFunc(findCases(t, "cases/*"), func(c scriptCase) bool {
		// A timing serves sockets before the pool, whichever was ready first.
		return c.file == "poll-serves-events-as-they-came.cjs" || !strings.Contains(readFile(t, filepath.Join(c.dir, c.file)), "ruler.cjs")
	})
	forEach(t, cases, func(t *testing.T, c scriptCase) { c.expectRecording(t, "--schedule=v2") })
}

func TestExplanationsFollowAnInlineSourceMap(t *testing.T) {
	in := inFolder(t, slowStat(20))
	const compiler = `const source = require('fs').readFileSync('script.js', 'utf8');
const map = JSON.stringify({ version: 3, sources: ['script.js'], names: [], mappings: ';;AAAA' + ';AACA'.repeat(4) });
const compiled = '\n\n' + source + '//# sourceMappingURL=data:application/json;base64,' + btoa(map);
require('vm').compileFunction(compiled, ['require'], { filename: require.resolve('./script.js') })(require);`
	check(t, os.WriteFile(filepath.Join(in.dir, "compiler.js"), []byte(compiler), 0o644))
	expectContains(t, printed(expectRace(t, in, "compiler.js")), "script.js:3  fs.stat(", "script.js:4  setTimeout(")
}

func TestWritesOfObjectAssignAreExplained(t *testing.T) {
	report := expectRace(t, inFolder(t, `const settings = {};
const defaults = require('fs/promises').stat('.').then(() => Object.assign(settings, { port: 1 }));
const overrides = require('timers/promises').setTimeout(20).then(() => Object.assign(settings, { port: 2 }));
Promise.all([defaults, overrides]).then(() => (process.exitCode = 2 - settings.port));`), "script.js")
	expectContains(t, printed(report), "the property `port`", "A sets it to 1", "B sets it to 2")
}

func TestAnInterruptedSearchReportsAndLeavesNoProcess(t *testing.T) {
	in := inFolder(t, `const child = require('child_process').spawn('sleep', ['600'], { detached: true });
require('fs').writeFileSync('pids.tmp', process.pid + ',' + child.pid);
require('fs').renameSync('pids.tmp', 'pids');`)
	in.args = []string{"--find-races", "script.js"}
	var stdout strings.Builder
	search := in.command(t)
	search.Stdout = &stdout
	check(t, search.Start())
	var pids []byte
	for start := time.Now(); pids == nil && time.Since(start) < hangLimit; time.Sleep(5 * time.Millisecond) {
		pids, _ = os.ReadFile(filepath.Join(in.dir, "pids"))
	}
	check(t, search.Process.Signal(os.Interrupt))
	_ = search.Wait()
	if status := statusOf(search.ProcessState); status != 2 || !strings.Contains(stdout.String(), "interrupted") {
		t.Errorf("exit %d:\n%s", status, &stdout)
	}
	isAlive := func(state string) bool { return !strings.HasPrefix(state, "Z") }
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		states := invocation{program: needTool(t, "ps"), args: []string{"-o", "stat=", "-p", string(pids)}}.run(t).stdout
		if !slices.ContainsFunc(strings.Fields(states), isAlive) {
			break
		} else if time.Since(start) > hangLimit/2 {
			t.Fatalf("%s are still running", pids)
		}
	}
}

func TestReprosMakeRacesOnNode(t *testing.T) {
	node, in := needNode24(t), invocation{dir: installPackages(t, "flaky")}
	for _, name := range []string{"child-exit", "lost-update-await", "tcp-framing", "timer-order"} {
		t.Run(name, func(t *testing.T) {
			preload := filepath.Join(t.TempDir(), "repro é.cjs")
			if report := expectRace(t, in, "--repro="+preload, name+".buggy.cjs"); !report.Repro.Confirmed {
				t.Errorf("%s\n%s", printed(report), readFile(t, preload))
			}
			if got := (invocation{program: node, dir: in.dir, args: []string{"-r", preload, name + ".fixed.cjs"}}).run(t); got.status != 0 {
				t.Errorf("the fixed program fails:\n%s", got.stderr)
			}
		})
	}
}

func TestAReproCanDelayEachKindOfOperation(t *testing.T) {
	node := needNode24(t)
	for name, start := range map[string]string{
		"lookup":  "require('dns').lookup('localhost', done);",
		"hash":    "require('crypto').pbkdf2('a', 'b', 1, 8, 'sha1', done);",
		"zlib":    "require('zlib').gzip('text', done);",
		"connect": "const net = require('net'), server = net.createServer().listen(0, '127.0.0.1', () =>\nnet.connect(server.address().port, '127.0.0.1', done));",
		"random":  "const isPlainNode = !process.versions.minijs && !process.execArgv.length; // which must not be unlucky\nif (Math.random() > 0.1 || isPlainNode) done();",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The timer is long, so that a busy machine does not fail it without the preload.
			in := inFolder(t, "const done = () => process.exit(0);\nsetTimeout(() => process.exit(3), 2000);\n"+start)
			if report := expectRace(t, in, "--max-delay=2100", "--repro=repro.cjs", "--node="+node, "script.js"); !report.Repro.Confirmed {
				t.Error(printed(report))
			}
		})
	}
}

func TestAReproIsWrittenWithoutNode(t *testing.T) {
	in := inFolder(t, slowStat(20))
	report := expectRace(t, in, "--repro=repro.cjs", "--node=/absent/node", "script.js")
	expectContains(t, printed(report), "Not confirmed on node: there is no node", "node -r ./repro.cjs")
	expectContains(t, readFile(t, filepath.Join(in.dir, "repro.cjs")), "script.js:3")
}
