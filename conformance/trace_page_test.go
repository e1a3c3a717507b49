package conformance

import (
	"net/http"
	"testing"
)

const markup = `</script><img src=x onerror="window.ran = true"><!--<script>`

const pageReport = `first: The script starts
line: console.log('stat');
stack: onStat() | #2 fs.stat
phase: poll
tick: nextTick
microtask: promise.then
timer: setTimeout
immediate: setImmediate
phase: check
queued: setTimeout
one step back: stat | tick | promise
end: The process exits with 0: nothing was left to wait for
playing: Pause
the theme changes: true
requests: 0
puzzle: all sound
markup: ` + markup + `
markup: all sound
markup ran: false
markup made elements: 0
pool rows: 5
pool: all sound
browser phase: render
browser: all sound
flood: A page holds 20,000 events, so N later events were left out. A .jsonl, .json or .txt trace has no limit.
`

func TestTracePageInChromium(t *testing.T) {
	dir := writeFiles(t, map[string]string{
		"driver.js": readFile(t, "testdata/page/driver.js"),
		"markup.js": "const name = `" + markup + "`; setTimeout({ [name]() { console.log(name) } }[name])",
	})
	for page, args := range map[string][]string{
		"puzzle": {"../examples/puzzle.js"},
		"markup": {dir + "/markup.js"},
		"pool":   {"../host/trace/testdata/node.cjs"},
		"frames": {"--browser", "../examples/browser/blocking.js"},
		"flood":  {"-e", "(async () => { for (let n = 0; n < 10_000; n++) await null })()"},
	} {
		if got := (invocation{args: append([]string{"--trace-out=" + dir + "/" + page + ".html"}, args...)}).run(t); got.status != 0 {
			t.Fatal(got.stderr)
		}
	}
	pages := http.NewServeMux()
	pages.Handle("GET /", http.FileServer(http.Dir(dir)))
	pages.Handle("GET /{$}", servePage(`<!doctype html><body><script type="module" src="driver.js"></script>`))
	expectSame(t, pageReport, openChromium(t, pages).nextReport(), "")
}
