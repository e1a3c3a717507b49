package conformance

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// The cases in browser/ log only plain values, and end by logging "done".

func TestBrowserCases(t *testing.T) {
	forEach(t, findCases(t, "browser"), func(t *testing.T, c scriptCase) {
		for _, flags := range [][]string{{"--browser"}, {"--browser", "--trace"}} {
			got := c.run(t, minijs, flags...)
			expectSame(t, readFile(t, c.recording)+"exit 0\n", got.transcript(), got.stderr)
		}
	})
}

// casePage runs one case, reports its log, and goes on to the next. The pause
// after "done" lets lines that should not come show up.
const casePage = `<!doctype html>
<script>
  const lines = [];
  console.log = (...values) => {
    lines.push(values.join(' ') + '\n');
    if (values[0] !== 'done') return;
    setTimeout(() => fetch('/report', { method: 'POST', body: lines.join('') }).then(() => (location.search = %d)), 50);
  };
</script>
<script type="module" src="/%s"></script>`

// TestBrowserRecordings checks that the recordings are what Chromium logs.
func TestBrowserRecordings(t *testing.T) {
	cases, pages := findCases(t, "browser"), http.NewServeMux()
	pages.Handle("GET /", http.FileServer(http.Dir("browser")))
	pages.HandleFunc("GET /{$}", func(w http.ResponseWriter, request *http.Request) {
		if n, _ := strconv.Atoi(request.URL.RawQuery); n < len(cases) {
			servePage(fmt.Sprintf(casePage, n+1, cases[n].file))(w, request)
		}
	})
	tab := openChromium(t, pages)
	for _, c := range cases {
		t.Log("waiting for", c.name)
		got := tab.nextReport()
		if *record {
			check(t, os.WriteFile(c.recording, []byte(got), 0o644))
		}
		expectSame(t, readFile(t, c.recording), got, c.name)
	}
}

func TestBrowserErrorsAreReportedAndFailTheRun(t *testing.T) {
	t.Parallel()
	dir := writeFiles(t, map[string]string{"worker.js": "throw new Error('in a worker')", "main.js": `
		addEventListener('error', () => { throw new Error('in a listener') }, { once: true });
		new Worker('worker.js', { type: 'module' });
		new Worker('missing.js', { type: 'module' });
		Promise.reject(new Error('rejected'));
		setTimeout(() => console.log('still running'));
		throw new Error('at the top');`})
	got := invocation{dir: dir, args: []string{"--browser", "main.js"}}.run(t)
	expectSame(t, "still running\nexit 1\n", got.transcript(), got.stderr)
	expectContains(t, got.stderr, "Uncaught Error: at the top", "Uncaught (in promise) Error: rejected",
		"Uncaught Error: in a listener", "Uncaught Error: in a worker", "missing.js")
}

func TestBrowserFetchesOverHTTP(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(servePage("hello"))
	defer server.Close()
	got := invocation{args: []string{"--browser", "-e", "console.log(await (await fetch('" + server.URL + "')).text(), typeof process)"}}.run(t)
	expectSame(t, "hello undefined\nexit 0\n", got.transcript(), got.stderr)
}

// A busy machine only adds dropped frames, so what is asserted of the smooth
// examples is that frames came during the job.
func TestBrowserExamples(t *testing.T) {
	t.Parallel()
	traceOf := func(name string) string {
		got := invocation{dir: "../examples/browser", args: []string{"--browser", "--trace-out=" + t.TempDir() + "/t.html", "--trace", name}}.run(t)
		expectContains(t, got.transcript(), "the job took", "exit 0")
		return got.stderr
	}
	blocking := traceOf("blocking.js")
	expectContains(t, blocking, "warning: long task", "setTimeout startJob()")
	if !regexp.MustCompile(`after ([3-9]|\d\d+) dropped frames`).MatchString(blocking) {
		t.Errorf("72 ms must cost at least 3 frames:\n%s", blocking)
	}
	for name, part := range map[string]string{"timers.js": "timer     setTimeout", "yield.js": "task      scheduler.yield"} {
		text := traceOf(name)
		if during := text[strings.Index(text, part):strings.LastIndex(text, part)]; strings.Count(during, "\nframe ") < 3 {
			t.Errorf("%s let too few frames through:\n%s", name, text)
		}
	}
	expectContains(t, traceOf("worker.js"), "[worker 1]", "'message' work()")
}
