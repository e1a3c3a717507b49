package trace

// How a page stores its events. page/decode.js reads them back.
//
// A server repeats a few hundred kinds of event a million times. So an event is
// a shape, which is its words and is written once, and a row of numbers in varints.

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"io"
)

// The records that are not events. A part or a link belongs to the event before it.
const (
	partRecord Type = "part"
	linkRecord Type = "link"
)

// A shape is all of an event but its numbers. Sites are known by number.
type shape struct {
	Type         Type     `json:"type"`
	Thread       int      `json:"thread,omitempty"`
	Browser      bool     `json:"browser,omitempty"`
	Kind         string   `json:"kind,omitempty"`
	Name         string   `json:"name,omitempty"`
	Function     string   `json:"fn,omitempty"`
	Builtin      bool     `json:"builtin,omitempty"`
	At           int      `json:"at,omitempty"`
	Origin       int      `json:"origin,omitempty"`
	Busy         int      `json:"busy,omitempty"`
	Stack        siteList `json:"stack,omitempty"`
	ParentName   string   `json:"parentName,omitempty"`
	ResolverName string   `json:"resolverName,omitempty"`
	RequestName  string   `json:"requestName,omitempty"`
	Phase        string   `json:"phase,omitempty"`
	Threw        bool     `json:"threw,omitempty"`
	Summed       bool     `json:"summed,omitempty"`
	PoolSize     int      `json:"poolSize,omitempty"`
	FD           int      `json:"fd,omitempty"`
	File         string   `json:"file,omitempty"`
	Code         string   `json:"code,omitempty"`
	Text         string   `json:"text,omitempty"`
	Peer         string   `json:"peer,omitempty"`
	Status       int      `json:"status,omitempty"`
	Summary      *Summary `json:"summary,omitempty"`
}

// A siteList is numbers in varints, so that a shape can be a map's key.
type siteList string

func (l siteList) MarshalJSON() ([]byte, error) {
	var sites []uint64
	for rest := []byte(l); len(rest) > 0; {
		site, length := binary.Uvarint(rest)
		sites, rest = append(sites, site), rest[length:]
	}
	return json.Marshal(sites)
}

// A knownShape gets its number, from 1, when it is first written.
type knownShape struct {
	shape
	number uint64
}

// A row's numbers are a mask of the columns that are not zero, and then those.
type row struct {
	shape   *knownShape
	numbers []byte
}

// columns is in the order of COLUMNS in page/decode.js.
func (e *Event) columns() [18]int64 {
	return [...]int64{
		int64(e.Time), int64(e.Run), int64(e.ID), int64(e.Parent), int64(e.Request), int64(e.Microtasks), int64(e.Duration),
		int64(e.Resolver), int64(e.Ready), int64(e.Delay), int64(e.Iteration), int64(e.Timeout), int64(e.Started), int64(e.Wait),
		int64(e.PoolThread), int64(e.Frame), int64(e.Dropped), int64(e.Within),
	}
}

type pageRecords struct {
	out     io.Writer
	written int

	sites         map[Site]int
	shapes        map[shape]*knownShape
	shapesWritten uint64
	// batch is the rows that have yet to be written.
	batch []byte
}

const (
	// shapesKept bounds the memory for shapes that never repeat. One that is forgotten is written again.
	shapesKept = 1 << 16
	batchBytes = 256 << 10
)

func newPageRecords(out io.Writer) *pageRecords {
	return &pageRecords{out: out, sites: map[Site]int{}, shapes: map[shape]*knownShape{}}
}

// put writes a record. Marshal escapes "<", so that no text can end the records' element.
func (p *pageRecords) put(record any) {
	encoded, _ := json.Marshal(record)
	written, _ := p.out.Write(append(encoded, ",\n"...))
	p.written += written
}

func (p *pageRecords) numberOf(site *Site) int {
	if site == nil {
		return 0
	}
	number := p.sites[*site]
	if number == 0 {
		if p.written > 2*pageBytes {
			return 0 // a script that compiles code without end
		}
		number = len(p.sites) + 1
		p.sites[*site] = number
		p.put(struct {
			Type string `json:"type"`
			Site
		}{"site", Site{site.Function, ShortPath(site.File), site.Line, site.Column}})
	}
	return number
}

// rowsOf returns an event's row, and then those of its parts and links. text replaces its own.
func (p *pageRecords) rowsOf(e *Event, text string) []row {
	var stack []byte
	for i := range e.Stack {
		if site := p.numberOf(&e.Stack[i]); site != 0 {
			stack = binary.AppendUvarint(stack, uint64(site))
		}
	}
	s := shape{
		Type: e.Type, Thread: e.Thread, Browser: e.Browser, Kind: string(e.Kind), Name: e.Name, Function: e.Function, Builtin: e.Builtin,
		At: p.numberOf(e.At), Origin: p.numberOf(e.Origin), Busy: p.numberOf(e.Busy), Stack: siteList(stack),
		ParentName: e.ParentName, ResolverName: e.ResolverName, Phase: e.Phase, Threw: e.Threw, PoolSize: e.PoolSize,
		FD: e.FD, Code: e.Code, Text: text, Peer: e.Peer, Status: e.Status, Summary: e.Summary,
	}
	if e.File != "" {
		s.File = ShortPath(e.File)
	}
	rows := []row{p.rowOf(s, e)}
	for _, part := range e.Parts {
		s := shape{Type: partRecord, Kind: string(part.Kind), Name: part.Name, At: p.numberOf(part.At), Peer: part.Peer, Text: part.Behind, RequestName: part.RequestName, Summed: part.Summed}
		rows = append(rows, p.rowOf(s, &Event{Duration: part.Duration, Run: part.Run, Task: Task{Request: part.Request}}))
	}
	for _, link := range e.Chain {
		s := shape{Type: linkRecord, Kind: string(link.Kind), Name: link.Name, Function: link.Function, At: p.numberOf(link.At)}
		rows = append(rows, p.rowOf(s, &Event{Run: link.Run}))
	}
	return rows
}

func (p *pageRecords) rowOf(s shape, e *Event) row {
	known := p.shapes[s]
	if known == nil {
		if len(p.shapes) == shapesKept {
			clear(p.shapes)
		}
		known = &knownShape{shape: s}
		p.shapes[s] = known
	}
	var mask uint64
	values := make([]byte, 0, 64)
	for column, value := range e.columns() {
		if value != 0 {
			mask, values = mask|1<<column, binary.AppendVarint(values, value)
		}
	}
	return row{known, append(binary.AppendUvarint(make([]byte, 0, 3+len(values)), mask), values...)}
}

func (p *pageRecords) write(rows []row) {
	for _, r := range rows {
		if r.shape.number == 0 {
			p.shapesWritten++
			r.shape.number = p.shapesWritten
			p.put(r.shape.shape)
		}
		p.batch = append(binary.AppendUvarint(p.batch, r.shape.number), r.numbers...)
	}
	if len(p.batch) >= batchBytes {
		p.flush()
	}
}

func (p *pageRecords) flush() {
	if len(p.batch) > 0 {
		p.put(base64.StdEncoding.EncodeToString(p.batch))
		p.batch = p.batch[:0]
	}
}
