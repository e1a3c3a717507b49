package conformance

import (
	"bufio"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/pprof/profile"
)

var cliFiles = map[string]string{
	"args.js":           "console.log(process.argv.slice(2), process.execArgv)",
	"broken.js":         "console.log('ran');\nlet x = (1;\n",
	"first.cjs":         "console.log('required')",
	"first.mjs":         "await 0; console.log('imported')",
	"throws.js":         "function fail() {\n  throw new TypeError('no good');\n}\nfail();\n",
	"réglages.env":      "\ufeffA=1\r\nB=\"two words\" # why\r\nC=3",
	"mes scripts/é.mjs": "\ufeffconsole.log(import.meta.filename.split('/').slice(-2));\r\n// no final newline",
	"app/package.json":  "\ufeff{\r\n\"main\": \"start.js\", \"type\": \"module\"}",
	"app/start.js":      "console.log(typeof require)",
	"bad/package.json":  `{"type": }`,
	"bad/index.js":      "",
}

// commandLines give the same stdout and status as on node.
var commandLines = []struct {
	name   string
	in     invocation
	want   string
	stderr []string // parts of minijs's
}{
	{"arguments", invocation{args: []string{"--no-warnings", "args.js", "-e", "--trace"}}, "[ '-e', '--trace' ] [ '--no-warnings' ]\nexit 0\n", nil},
	{"eval", invocation{args: []string{"-e", "console.log(process.argv.slice(1), typeof fs)", "x"}}, "[ 'x' ] object\nexit 0\n", nil},
	{"print", invocation{args: []string{"-p", "({ sum: 1 + 1 })"}}, "{ sum: 2 }\nexit 0\n", nil},
	{"stdin", invocation{stdin: "console.log(__filename); process.exitCode = 3"}, "[stdin]\nexit 3\n", nil},
	{"input type", invocation{args: []string{"--input-type=module", "-"}, stdin: "console.log(await 1)"}, "1\nexit 0\n", nil},
	{"preloads", invocation{args: []string{"--import", "./first.mjs", "-r", "./first.cjs", "-p", "1"}}, "required\nimported\n1\nexit 0\n", nil},
	{"NODE_OPTIONS", invocation{args: []string{"-p", "1"}, env: []string{`NODE_OPTIONS=-r "./first.cjs"`}}, "required\n1\nexit 0\n", nil},
	{"env file", invocation{args: []string{"--env-file=réglages.env", "-p", "[process.env.B, process.env.C]"}, env: []string{"C=kept"}}, "[ 'two words', 'kept' ]\nexit 0\n", nil},
	{"accented path", invocation{args: []string{"mes scripts/é.mjs"}}, "[ 'mes scripts', 'é.mjs' ]\nexit 0\n", nil},
	{"folder", invocation{args: []string{"app"}}, "undefined\nexit 0\n", nil},
	{"check", invocation{args: []string{"--check", "throws.js"}}, "exit 0\n", nil},
	{"warn on rejection", invocation{args: []string{"--unhandled-rejections=warn", "-e", "Promise.reject(new Error('late'))"}}, "exit 0\n", []string{"Warning: Error: late"}},

	{"failed check", invocation{args: []string{"-c", "broken.js"}}, "exit 1\n", []string{"broken.js:2\nlet x = (1;\n", "\nSyntaxError: "}},
	{"syntax error", invocation{args: []string{"broken.js"}}, "exit 1\n", []string{"broken.js:2\n", "^", "SyntaxError"}},
	{"uncaught", invocation{args: []string{"throws.js"}}, "exit 1\n", []string{"throws.js:2\n  throw new TypeError('no good');\n", "^\n\nTypeError: no good\n    at fail ("}},
	{"missing script", invocation{args: []string{"absent.js"}}, "exit 1\n", []string{"Error: Cannot find module '", "absent.js'"}},
	{"broken package.json", invocation{args: []string{"bad/index.js"}}, "exit 1\n", []string{"bad/package.json"}},
	{"mistyped flag", invocation{args: []string{"--requier", "x"}}, "exit 9\n", []string{"bad option: --requier", "Did you mean --require?"}},
	{"missing value", invocation{args: []string{"-e"}}, "exit 9\n", []string{"-e requires an argument"}},
	{"wrong value", invocation{args: []string{"--unhandled-rejections=maybe", "args.js"}}, "exit 9\n", []string{"must be one of: throw"}},
	{"missing env file", invocation{args: []string{"--env-file=absent", "args.js"}}, "exit 9\n", []string{"absent: not found"}},
	{"eval in NODE_OPTIONS", invocation{args: []string{"args.js"}, env: []string{"NODE_OPTIONS=-e 1"}}, "exit 9\n", []string{"NODE_OPTIONS: -e is not allowed"}},
}

func TestCommandLines(t *testing.T) { testCommandLines(t, minijs) }

func TestCommandLinesOnNode(t *testing.T) { testCommandLines(t, needNode24(t)) }

func testCommandLines(t *testing.T, program string) {
	folder := writeFiles(t, cliFiles)
	for _, line := range commandLines {
		t.Run(line.name, func(t *testing.T) {
			t.Parallel()
			line.in.program, line.in.dir = program, folder
			got := line.in.run(t)
			expectSame(t, line.want, got.transcript(), got.stderr)
			if program == minijs {
				expectContains(t, got.stderr, line.stderr...)
			}
		})
	}
}

func TestEnvFileLosesNoNameToAByteOrderMark(t *testing.T) {
	got := invocation{dir: writeFiles(t, cliFiles), args: []string{"--env-file=réglages.env", "-p", "process.env.A"}}.run(t)
	expectSame(t, "1\n", got.stdout, got.stderr)
}

func TestVersionAndHelp(t *testing.T) {
	expectContains(t, invocation{args: []string{"--version"}}.run(t).stdout, "minijs v", "Node.js v24.")
	lines := strings.Split(strings.TrimSpace(invocation{args: []string{"--help"}}.run(t).stdout), "\n")
	if len(lines) > 23 || !strings.HasPrefix(lines[0], "Usage") {
		t.Errorf("the help has %d lines and starts with %q", len(lines), lines[0])
	}
	for _, line := range lines {
		if len(line) > 80 {
			t.Errorf("wider than a screen: %s", line)
		}
	}
}

func TestFlagsThatWeLackSaySo(t *testing.T) {
	got := invocation{args: []string{"--inspect=9229", "-e", "1"}}.run(t)
	expectSame(t, "exit 9\n", got.transcript(), got.stderr)
	expectContains(t, got.stderr, "--inspect is not supported")
}

func TestShebang(t *testing.T) {
	folder := writeFiles(t, map[string]string{"tool": "#!/usr/bin/env minijs\nconsole.log(process.argv[2])\n"})
	check(t, os.Symlink(minijs, filepath.Join(folder, "minijs")))
	got := invocation{program: "/bin/sh", dir: folder, args: []string{"-c", "./tool word"}, env: []string{"PATH=" + folder}}.run(t)
	expectSame(t, "word\nexit 0\n", got.transcript(), got.stderr)
}

// This is `minijs x.js | head -1`: console ignores the closed pipe, and a bare write throws.
func TestReaderOfStdoutGoesAway(t *testing.T) {
	for print, want := range map[string]int{"console.log": 0, "process.stdout.write": 1} {
		cmd := invocation{args: []string{"-e", "for (let i = 0; i < 1e5; i++) " + print + "('a line\\n')"}}.command(t)
		stdout, err := cmd.StdoutPipe()
		check(t, err)
		check(t, cmd.Start())
		_, err = bufio.NewReader(stdout).ReadString('\n')
		check(t, err)
		check(t, stdout.Close())
		_ = cmd.Wait()
		if got := statusOf(cmd.ProcessState); got != want {
			t.Errorf("%s ended with %d, want %d", print, got, want)
		}
	}
}

func TestCPUProfileShowsWhereTheTimeWent(t *testing.T) {
	folder := writeFiles(t, map[string]string{"busy.js": `
		function busyWork() { for (let i = 0; i < 1e5; i++); }
		for (const start = process.cpuUsage(); process.cpuUsage(start).user < 2e5; ) busyWork();
		setTimeout(() => process.exit(4), 500);`})
	got := invocation{dir: folder, args: []string{"--cpu-prof", "--cpu-prof-dir=out", "--cpu-prof-name=p", "busy.js"}}.run(t)
	expectSame(t, "exit 4\n", got.transcript(), got.stderr)
	file, err := os.Open(filepath.Join(folder, "out", "p"))
	check(t, err)
	defer file.Close()
	parsed, err := profile.Parse(file)
	check(t, err)
	expectContains(t, parsed.String(), "busyWork", "busy.js:2", "(idle)")
	for _, sample := range parsed.Sample {
		if count, spent := sample.Value[0], sample.Value[1]; spent < count*parsed.Period {
			t.Errorf("%d samples, %d ns apart, stand for only %d ns", count, parsed.Period, spent)
		}
	}
}

func TestREPL(t *testing.T) {
	got := invocation{args: []string{"-i"}, stdin: strings.Join([]string{
		"let point = {", "x: 1 }", "{ point }", "const n = await Promise.resolve(2)", "n * 3", "_ + 1", "absent", "path.sep", ".exit",
	}, "\n")}.run(t)
	_, session, _ := strings.Cut(got.transcript(), "more information.\n")
	expectSame(t, "> | undefined\n> { point: { x: 1 } }\n> undefined\n> 6\n> 7\n"+
		"> Uncaught ReferenceError: absent is not defined\n> '/'\n> exit 0\n", session, got.stderr)
}

func TestClosingTheLoopsDescriptorEndsWithAMessage(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("finds the descriptor through /proc")
	}
	// The newest poller is the worker's, and so not the one that Go has for itself.
	folder := writeFiles(t, map[string]string{"close.js": `
		const fs = require('fs');
		const { Worker, isMainThread, workerData } = require('worker_threads');
		const kindOf = (fd) => { try { return fs.readlinkSync('/proc/self/fd/' + fd) } catch { return '' } };
		const pollers = fs.readdirSync('/proc/self/fd').filter((fd) => kindOf(fd).includes('eventpoll'));
		if (isMainThread) new Worker(__filename, { workerData: pollers });
		else {
			fs.closeSync(Number(pollers.find((fd) => !workerData.includes(fd))));
			setTimeout(() => {}, 60_000);
		}`})
	got := invocation{dir: folder, args: []string{"close.js"}}.run(t)
	expectSame(t, "FATAL ERROR: the event loop cannot poll: bad file descriptor. Was its descriptor closed by mistake?\n", got.stderr, "")
	expectSame(t, "exit -6\n", got.transcript(), got.stderr)
}
