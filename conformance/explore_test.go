package conformance

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const timerAgainstImmediate = "setTimeout(() => console.log('timeout'), 0);\nsetImmediate(() => console.log('immediate'));\n"

var (
	printedLine = regexp.MustCompile(`(?m)^  │ (.*)$`)
	replayToken = regexp.MustCompile(`--schedule=\S+`)
)

// explored runs --explore on source, and returns its outcomes with their flags for replay.
func explored(t *testing.T, source string, flags ...string) (report outcome, folder string, replays map[string]string) {
	folder, replays = writeFiles(t, map[string]string{"script.js": source}), map[string]string{}
	report = invocation{dir: folder, args: slices.Concat([]string{"--explore"}, flags, []string{"script.js"})}.run(t)
	for _, section := range strings.Split(report.stdout, "Outcome ")[1:] {
		var lines []string
		for _, match := range printedLine.FindAllStringSubmatch(section, -1) {
			lines = append(lines, match[1])
		}
		replays[strings.Join(lines, " ")] = replayToken.FindString(section)
	}
	return report, folder, replays
}

func TestExploreFindsEveryOrderAndNoOther(t *testing.T) {
	const fs = "const fs = require('fs'), say = (text) => () => console.log(text);\n"
	for name, c := range map[string]struct {
		source string
		orders []string
	}{
		"main script":     {timerAgainstImmediate, []string{"immediate timeout", "timeout immediate"}},
		"inside readFile": {fs + "fs.readFile(__filename, () => {\n" + timerAgainstImmediate + "});", []string{"immediate timeout"}},
		"inside a timer":  {"setTimeout(() => {\n" + timerAgainstImmediate + "});", []string{"immediate timeout"}},
		"one timer list":  {fs + "setTimeout(say('a'), 1); setTimeout(say('b'), 1);", []string{"a b"}},
		"distant timers":  {fs + "setTimeout(say('b'), 60000); setTimeout(say('a'), 100);", []string{"a b"}},
		"later rival":     {fs + "setTimeout(() => setTimeout(say('a'), 1), 1); setTimeout(say('b'), 2);", []string{"a b", "b a"}},
		"slow disk":       {fs + "fs.stat('.', say('stat')); setTimeout(say('timer'), 10);", []string{"stat timer", "timer stat"}},
		"two pool jobs":   {fs + "fs.stat('.', say('a')); fs.stat('.', say('b'));", []string{"a b", "b a"}},
		"one pool thread": {fs + "process.env.UV_THREADPOOL_SIZE = 1; fs.stat('.', say('a')); fs.stat('.', say('b'));", []string{"a b"}},
		"which poll":      {fs + "fs.stat('.', say('stat')); setImmediate(say('check'));", []string{"check stat", "stat check"}},
		"four trips":      {fs + "fs.readFile(__filename, say('read')); setImmediate(say('check'));", []string{"check read"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, _, replays := explored(t, c.source)
			if got := slices.Sorted(maps.Keys(replays)); !slices.Equal(got, c.orders) || report.status != len(c.orders)-1 {
				t.Errorf("want the orders %q, got:\n%s%s", c.orders, report.transcript(), report.stderr)
			}
			expectContains(t, report.stdout, "The search is complete")
		})
	}
}

func TestExploreNamesBothSidesOfARace(t *testing.T) {
	report, _, _ := explored(t, timerAgainstImmediate)
	expectContains(t, report.stdout, "script.js:1: setTimeout(", "script.js:2: setImmediate(")
}

func TestExploreSaysWhenItStopsEarly(t *testing.T) {
	report, _, _ := explored(t, "for (const n of '12345') require('fs').stat('.', () => console.log(n));", "--runs=3")
	expectContains(t, report.stdout, "stopped", "--runs")
}

func TestTokensReplayTheSameRun(t *testing.T) {
	_, folder, replays := explored(t, timerAgainstImmediate+"require('fs').stat('.', () => console.log('stat'));")
	if len(replays) < 4 {
		t.Fatalf("found only %v", replays)
	}
	for order, schedule := range replays {
		t.Run(order, func(t *testing.T) {
			t.Parallel()
			for run := range 100 {
				args := []string{"--trace", schedule, "script.js"}[min(run, 1):]
				got := invocation{dir: folder, args: args}.run(t)
				if strings.Join(strings.Fields(got.stdout), " ") != order || got.status != 0 {
					t.Fatalf("%v gave:\n%s%s", args, got.transcript(), got.stderr)
				}
			}
		})
	}
}

// A stored token must mean the same run in every later release.
func TestTokensOfVersion1KeepTheirMeaning(t *testing.T) {
	folder := writeFiles(t, map[string]string{"script.js": timerAgainstImmediate})
	for token, want := range map[string]string{"v1": "immediate\ntimeout\n", "v1-0.1": "timeout\nimmediate\n"} {
		got := invocation{dir: folder, args: []string{"--schedule=" + token, "script.js"}}.run(t)
		expectSame(t, want, got.stdout, got.stderr)
	}
}

func TestExploreAndScheduleRefuseBadInput(t *testing.T) {
	folder := writeFiles(t, map[string]string{"script.js": timerAgainstImmediate})
	for args, want := range map[string]outcome{
		"--explore absent.js":           {stderr: "absent.js", status: 2},
		"--explore .":                   {stderr: "is a folder", status: 2},
		"--explore --runs=0 script.js":  {stderr: "whole number", status: 2},
		"--schedule=v9-0.1 script.js":   {stderr: "version 9", status: 9},
		"--schedule=nonsense script.js": {stderr: "token that --explore printed", status: 9},
		"--schedule=v1-40.1 script.js":  {stderr: "does not fit", status: 1},
	} {
		got := invocation{dir: folder, args: strings.Fields(args)}.run(t)
		if got.status != want.status || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%s: want %+v, got %+v", args, want, got)
		}
	}
}

func TestExploreBoundsItsDelays(t *testing.T) {
	const stat = "require('fs').stat('.', () => console.log('stat')); setTimeout(() => console.log('timer'), 300);"
	const gzip = "require('zlib').gzip('hi', () => console.log('gzip')); setTimeout(() => console.log('timer'), 3600e3);"
	for _, c := range []struct {
		source   string
		maxDelay string
		outcomes int
	}{{stat, "500", 2}, {stat, "250", 1}, {gzip, "500", 1}} {
		report, folder, replays := explored(t, c.source, "--max-delay="+c.maxDelay)
		if len(replays) != c.outcomes {
			t.Errorf("%s: want %d outcomes, got:\n%s", c.source, c.outcomes, report.stdout)
		}
		expectContains(t, report.stdout, "is complete", c.maxDelay+" ms of delay")
		expectReplays(t, folder, replays)
	}
}

func expectReplays(t *testing.T, folder string, replays map[string]string) {
	for order, schedule := range replays {
		got := invocation{dir: folder, args: []string{schedule, "script.js"}}.run(t)
		expectSame(t, order, strings.Join(strings.Fields(got.stdout), " "), got.stderr)
	}
}

func TestExploreVariesSocketsAndNeverCallsThatComplete(t *testing.T) {
	const source = `const net = require('net'), server = net.createServer((socket) => socket.end()).listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume().on('end', () => server.close(console.log('end')));
  setTimeout(() => console.log('timer'), 50);
});`
	report, folder, replays := explored(t, source, "--runs=10")
	if len(replays) != 2 || report.status != 1 || strings.Contains(report.stdout, "complete") {
		t.Errorf("got:\n%s%s", report.transcript(), report.stderr)
	}
	expectReplays(t, folder, replays)
	report, _, _ = explored(t, source+"console.log(process.pid);", "--runs=10")
	if strings.Contains(report.stdout, "complete") || !strings.Contains(report.stdout, "not varied") {
		t.Errorf("got:\n%s%s", report.transcript(), report.stderr)
	}
}
