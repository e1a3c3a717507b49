package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"math/rand"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/quick"

	"github.com/aymanbagabas/go-udiff"
)

var record = flag.Bool("record", false, "rewrite the golden files, instead of comparing")

type buffer struct{ bytes.Buffer }

func (*buffer) Close() error { return nil }

func render(t *testing.T, newWriter func(io.WriteCloser) Writer, events ...Event) string {
	t.Helper()
	var out buffer
	w := newWriter(&out)
	for _, event := range events {
		w.Write(&event)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func eventsIn(t *testing.T, jsonl string) (events []Event) {
	t.Helper()
	for event, err := range ReadJSONL(strings.NewReader(jsonl)) {
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, event)
	}
	return events
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func filtered(words string) func(io.WriteCloser) Writer {
	filter, _ := ParseFilter(words)
	return func(file io.WriteCloser) Writer { return NewTextFile(file, filter) }
}

func coloured(file io.WriteCloser) Writer { return NewText(file, TextOptions{Colour: true}) }

// recordsOf leaves out the parts of a page that are the same in each.
func recordsOf(page string) string {
	_, records, _ := strings.Cut(page, `type="application/json">`)
	records, _, _ = strings.Cut(records, "</script>")
	return strings.TrimSpace(records) + "\n"
}

// TestGoldens replays recorded runs, so that no time depends on this machine.
func TestGoldens(t *testing.T) {
	for golden, newWriter := range map[string]func(io.WriteCloser) Writer{
		"node.txt": filtered(""), "node.pool-timers.txt": filtered("pool,timers"), "node.jsonl": NewJSONL, "node.json": NewChrome,
		"browser.txt": filtered(""), "browser.all.txt": filtered("all"), "browser.coloured.txt": coloured,
		"browser.jsonl": NewJSONL, "browser.json": NewChrome, "browser.page.json": NewPage,
	} {
		t.Run(golden, func(t *testing.T) {
			run, _, _ := strings.Cut(golden, ".")
			got := render(t, newWriter, eventsIn(t, readFile(t, run+".jsonl"))...)
			if strings.Contains(golden, "page") {
				got = recordsOf(got)
			}
			if strings.HasSuffix(golden, ".json") && !json.Valid([]byte(got)) {
				t.Error("not JSON")
			}
			if *record {
				if err := os.WriteFile("testdata/"+golden, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want := readFile(t, golden); got != want {
				t.Error(udiff.Unified("want", "got", want, got))
			}
		})
	}
}

// The .jsonl writer has an encoder of its own, which must keep up with Event's fields.
func TestJSONLKeepsEveryField(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 100 {
		var event Event
		fillAtRandom(reflect.ValueOf(&event).Elem(), random)
		event.Type, event.Version, event.IsScripts = Uncaught, formatVersion, false
		if got := eventsIn(t, render(t, NewJSONL, event)); !reflect.DeepEqual(got, []Event{event}) {
			t.Fatalf("wrote %+v\nread %+v", event, got)
		}
	}
}

// fillAtRandom is testing/quick's way, for structs that have private fields too.
func fillAtRandom(value reflect.Value, random *rand.Rand) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			if value.Field(i).CanSet() {
				fillAtRandom(value.Field(i), random)
			}
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		fillAtRandom(value.Index(0), random)
	case reflect.Uint64:
		value.SetUint(random.Uint64() >> 1)
	default:
		made, _ := quick.Value(value.Type(), random)
		value.Set(made)
	}
}

func TestNewerFormatIsRefused(t *testing.T) {
	var last error
	for _, last = range ReadJSONL(strings.NewReader(`{"type":"start","version":2}`)) {
	}
	if last == nil || !strings.Contains(last.Error(), "format 2") {
		t.Errorf("got %v", last)
	}
}

func TestNamesCannotSteerATerminal(t *testing.T) {
	task := Task{Kind: Timer, Name: "setTimeout", Function: "\x1b[2J", ParentName: "\x1b[2J", Parent: 1, At: &Site{File: "\x1b[2J.js"}}
	got := render(t, filtered(""), Event{Type: Start}, Event{Type: Enter, Run: 2, Task: task}, Event{Type: Call, Task: task}, Event{Type: Leave, Run: 2})
	if strings.Contains(got, "\x1b") || strings.Count(got, `\x1b[2J`) != 4 {
		t.Errorf("got %q", got)
	}
}

func TestLongWaitsAndCallbacksShowBeforeTheyEnd(t *testing.T) {
	var out buffer
	w := NewText(&out, TextOptions{})
	for _, step := range []struct {
		event Event
		want  string
	}{
		{Event{Type: Start}, ""},
		{Event{Type: Poll, Time: 1, Timeout: -1}, "poll (waiting, no timeout)"},
		{Event{Type: Wake, Text: "the pool"}, ""},
		{Event{Type: Enter, Time: 2, Run: 1, Task: Task{Kind: IO, Name: "fs.stat"}}, "running"},
	} {
		w.Write(&step.event)
		if w.Flush(2 * blockLimit); !strings.Contains(out.String(), step.want) {
			t.Fatalf("no %q in %q", step.want, &out)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }
func (fullDisk) Close() error              { return nil }

func TestWriteErrorsSurfaceOnClose(t *testing.T) {
	for _, newWriter := range []func(io.WriteCloser) Writer{filtered(""), NewJSONL, NewChrome, NewPage} {
		session := NewSession(newWriter(fullDisk{}))
		session.write(&Event{Type: Start})
		if err := session.Abandon(1, "stuck"); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("got %v", err)
		}
	}
}
