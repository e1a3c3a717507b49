package trace

// The writer of the .html page. What the page does with the events is in page/.

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"io/fs"
	"path"
	"strings"
)

//go:embed page
var pageFiles embed.FS

// What a page holds. Past these it keeps only some warnings, and the exit.
const (
	pageEvents       = 20_000
	pageLateWarnings = 100
	pageSourceBytes  = 8 << 20
	// pageOutputBytes is for each write.
	pageOutputBytes = 2_000
)

// NewPage returns a writer of one self-contained HTML page that replays the run.
func NewPage(file io.WriteCloser) Writer {
	w := &page{out: newStream(file), sites: map[Site]int{}, sources: map[string]bool{}}
	head, tail, _ := strings.Cut(pageFile("index.html"), "/* records */")
	w.tail = strings.Replace(tail, "/* import map */", importMap(), 1)
	_, _ = w.out.WriteString(strings.Replace(head, "/* style */", pageFile("style.css"), 1) + "[")
	w.encoder = json.NewEncoder(w.out) // which escapes "<", so that no text can end its element
	return w
}

func pageFile(name string) string {
	text, _ := pageFiles.ReadFile("page/" + name)
	return string(text)
}

// importMap puts the page's modules inside the page.
func importMap() string {
	modules := map[string]string{}
	files, _ := fs.Glob(pageFiles, "page/*.js")
	for _, file := range files {
		modules[file] = "data:text/javascript;charset=utf-8;base64," + base64.StdEncoding.EncodeToString([]byte(pageFile(path.Base(file))))
	}
	encoded, _ := json.Marshal(map[string]map[string]string{"imports": modules})
	return string(encoded)
}

type page struct {
	out     stream
	encoder *json.Encoder
	tail    string

	// sites numbers the sites written so far, from 1, because stacks repeat them.
	sites   map[Site]int
	sources map[string]bool

	events, leftOut, lateWarnings, sourceBytes int
}

// A pageEvent is an event with numbers in place of its sites.
type pageEvent struct {
	Event
	At    int   `json:"at,omitempty"`
	Stack []int `json:"stack,omitempty"`
}

func (w *page) isFull() bool { return w.events >= pageEvents }

func (w *page) Flush(Micros) { _ = w.out.Flush() }

func (w *page) Write(e *Event) {
	switch {
	case e.Type == Source:
		w.writeSource(*e)
		return
	case !w.isFull(), e.Type == Exit && e.Thread == 0:
	case e.Type == Warning && w.lateWarnings < pageLateWarnings:
		w.lateWarnings++
	default:
		w.leftOut++
		return
	}
	w.events++
	event := pageEvent{Event: *e}
	if e.File != "" {
		event.File = ShortPath(e.File)
	}
	if len(e.Text) > pageOutputBytes {
		event.Text = e.Text[:pageOutputBytes] + "… (" + Count(len(e.Text)-pageOutputBytes, "more byte") + ")\n"
	}
	if e.At != nil {
		event.At = w.numberOf(*e.At)
	}
	for _, site := range e.Stack {
		event.Stack = append(event.Stack, w.numberOf(site))
	}
	w.put(event)
}

func (w *page) writeSource(e Event) {
	e.File = ShortPath(e.File)
	if !w.sources[e.File] && !w.isFull() && w.sourceBytes+len(e.Text) <= pageSourceBytes {
		w.sources[e.File] = true
		w.sourceBytes += len(e.Text)
		w.put(e)
	}
}

func (w *page) numberOf(site Site) int {
	if w.sites[site] == 0 {
		w.sites[site] = len(w.sites) + 1
		w.put(struct {
			Type string `json:"type"`
			Site
		}{"site", Site{site.Function, ShortPath(site.File), site.Line, site.Column}})
	}
	return w.sites[site]
}

func (w *page) put(record any) {
	_ = w.encoder.Encode(record)
	_ = w.out.WriteByte(',')
}

func (w *page) Close() error {
	_ = w.encoder.Encode(struct {
		Type    string `json:"type"`
		Limit   int    `json:"limit"`
		LeftOut int    `json:"leftOut"`
	}{"end", pageEvents, w.leftOut})
	_, _ = w.out.WriteString("]" + w.tail)
	return w.out.close()
}
