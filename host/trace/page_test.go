package trace

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

// servedIn returns the events of a request whose one callback prints its number.
func servedIn(id uint64, took Micros) []Event {
	request := Task{Request: id, Kind: Served, Name: fmt.Sprintf("GET /%d/", id)}
	return []Event{
		{Type: Phase, Phase: "poll"},
		{Type: Enter, Run: id, Task: Task{Kind: IO, Name: "http request"}},
		{Type: RequestStart, Run: id, Task: request},
		{Type: Output, Run: id, Text: fmt.Sprintf("output %d.", id)},
		{Type: RequestEnd, Run: id, Task: request, Duration: took},
		{Type: Leave, Run: id},
	}
}

func TestFullPageKeepsWarningsAndTheSlowestRequests(t *testing.T) {
	const early, requests, blocker = 2, 500, 7
	var events []Event
	for id := uint64(1); id <= requests; id++ {
		events = append(events, servedIn(id, Micros(id))...)
		if id == blocker {
			events = append(events, Event{Type: Warning, Run: id, Task: Task{Request: id}, Text: "it blocked"})
		}
	}
	events = append(events, Event{Type: Exit, Text: "the end", Summary: &Summary{}})
	records := recordsOf(render(t, func(file io.WriteCloser) Writer { return newPage(file, 6*early) }, events...))

	for id := uint64(1); id <= requests; id++ {
		wanted := id <= early || id == blocker || id > requests-lateRequests
		if strings.Contains(records, fmt.Sprintf("output %d.", id)) != wanted || strings.Contains(records, fmt.Sprintf("GET /%d/", id)) != wanted {
			t.Errorf("request %d should be kept: %v", id, wanted)
		}
	}
	dropped := requests - early - 1 - lateRequests
	count := fmt.Sprintf(`"whole":%d,"leftOut":%d,"requestsLeftOut":%d}`, 6*early, requests-early+5*dropped, dropped)
	for _, want := range []string{"it blocked", "the end", count} {
		if !strings.Contains(records, want) {
			t.Errorf("no %s in …%s", want, records[len(records)-200:])
		}
	}
}

func TestPageCutsNoCharacter(t *testing.T) {
	records := recordsOf(render(t, NewPage,
		Event{Type: Output, FD: 1, Text: "x" + strings.Repeat("é", pageOutputBytes)},
		Event{Type: Output, FD: 1, Text: "half \xf0\x9f"}, Event{Type: Output, FD: 2, Text: "between"}, Event{Type: Output, FD: 1, Text: "\x98\x80 whole"}))
	if strings.Contains(records, `\ufffd`) || !strings.Contains(records, "é… (2002 more bytes)") || !strings.Contains(records, "😀 whole") {
		t.Errorf("got %s", records)
	}
}
