package trace

// The writer of the .html page. What the page does with the events is in page/.

import (
	"cmp"
	"embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

//go:embed page
var pageFiles embed.FS

// What a page holds. Past its events or its bytes, an overflow chooses what it keeps.
const (
	pageEvents = 1_000_000
	pageBytes  = 48 << 20
	// pageSourceBytes is for all sources, of which packages may take only pagePackageBytes.
	pageSourceBytes  = 8 << 20
	pagePackageBytes = 6 << 20
	// pageOutputBytes is for each write.
	pageOutputBytes = 2_000
)

// NewPage returns a writer of one self-contained HTML page that replays the run.
func NewPage(file io.WriteCloser) Writer { return newPage(file, pageEvents) }

func newPage(file io.WriteCloser, limit int) *page {
	w := &page{out: newStream(file), limit: limit, sources: map[string]bool{}, unfinished: map[[2]int]string{}}
	head, tail, _ := strings.Cut(pageFile("index.html"), "/* records */")
	w.tail = strings.Replace(tail, "/* import map */", importMap(), 1)
	_, _ = w.out.WriteString(strings.Replace(head, "/* style */", pageFile("style.css")+pageFile("lists.css"), 1) + "[")
	w.records = newPageRecords(w.out)
	return w
}

func hasPage(writers []Writer) bool {
	return slices.ContainsFunc(writers, func(w Writer) bool {
		_, isPage := w.(*page)
		return isPage
	})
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
	tail    string
	records *pageRecords

	limit, events int
	isFull        bool
	overflow      overflow

	sources     map[string]bool
	sourceBytes int
	// unfinished holds, by thread and descriptor, the first bytes of a character that the next write completes.
	unfinished map[[2]int]string
}

func (w *page) Flush(Micros) {
	w.records.flush()
	_ = w.out.Flush()
}

func (w *page) Write(e *Event) {
	if e.Type == Source {
		w.writeSource(e)
		return
	}
	text := e.Text
	if e.Type == Output {
		text = w.wholeCharacters(e)
	}
	if len(text) > pageOutputBytes {
		kept := strings.ToValidUTF8(text[:pageOutputBytes], "")
		text = kept + "… (" + Count(len(text)-len(kept), "more byte") + ")\n"
	}
	// Stopping between phases leaves no callback half told. One endless phase gets a tenth more.
	load := max(float64(w.events)/float64(w.limit), float64(w.records.written)/pageBytes)
	w.isFull = w.isFull || load >= 1 && e.Type == Phase || load >= 1.1
	if w.overflow.followRequests(e, w.isFull); w.isFull {
		w.overflow.offer(e, w.records.rowsOf(e, text))
	} else {
		w.events++
		w.records.write(w.records.rowsOf(e, text))
	}
}

func (w *page) wholeCharacters(e *Event) string {
	key := [2]int{e.Thread, e.FD}
	text := w.unfinished[key] + e.Text
	end := len(text)
	for start := end - 1; start >= max(len(text)-utf8.UTFMax, 0); start-- {
		if utf8.RuneStart(text[start]) {
			if !utf8.FullRuneInString(text[start:]) {
				end = start
			}
			break
		}
	}
	w.unfinished[key] = strings.Clone(text[end:])
	return text[:end]
}

func (w *page) writeSource(e *Event) {
	file, room := ShortPath(e.File), pageSourceBytes
	if !(&Site{File: e.File}).isScripts() {
		room = pagePackageBytes
	}
	if e.Text != "" && !w.sources[file] && w.sourceBytes+len(e.Text) <= room {
		w.sources[file] = true
		w.sourceBytes += len(e.Text)
		w.records.put(shape{Type: Source, File: file, Text: e.Text})
	}
}

// pageEnd is the last record.
type pageEnd struct {
	Type string `json:"type"`
	// Whole is how many events come before the first that was left out.
	Whole int `json:"whole"`
	leftOut
}

func (w *page) Close() error {
	kept, dropped := w.overflow.finish()
	slices.SortFunc(kept, func(a, b *lateEvent) int { return cmp.Compare(a.order, b.order) })
	for _, event := range kept {
		w.records.write(event.rows)
	}
	w.records.flush()
	_ = json.NewEncoder(w.out).Encode(pageEnd{"end", w.events, dropped})
	_, _ = w.out.WriteString("]" + w.tail)
	return w.out.close()
}
