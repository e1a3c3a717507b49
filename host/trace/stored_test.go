package trace

import (
	"io"
	"strings"
	"testing"
)

// replayed returns a stored trace as text, and whether it has its exit.
func replayed(jsonl string) (text string, ended bool, err error) {
	stored, err := OpenStored(strings.NewReader(jsonl))
	if err != nil {
		return "", false, err
	}
	var out buffer
	err = stored.Replay(NewTextFile(&out, Filter{}))
	return out.String(), stored.Ended, err
}

// node.jsonl was written by the first release.
func TestStoredTracesOpenHoweverTheyWereSaved(t *testing.T) {
	jsonl := readFile(t, "node.jsonl")
	for name, saved := range map[string]string{
		"as written": jsonl, "BOM": "\uFEFF" + jsonl, "CRLF": strings.ReplaceAll(jsonl, "\n", "\r\n"),
		"blank lines": strings.ReplaceAll(jsonl, "\n", "\n\n"), "no last newline": strings.TrimSpace(jsonl),
		"a new type": strings.Replace(jsonl, "\n", "\n"+`{"type":"novelty","colour":"red"}`+"\n", 1),
	} {
		if got, ended, err := replayed(saved); err != nil || !ended || got != readFile(t, "node.txt") {
			t.Errorf("%s: %v, ended %v:\n%s", name, err, ended, got)
		}
	}
}

func TestATraceMayBeCutOffAnywhere(t *testing.T) {
	jsonl := readFile(t, "browser.jsonl")
	for end := strings.Index(jsonl, "\n"); end < len(jsonl)-1; end += 7 {
		if _, ended, err := replayed(jsonl[:end]); err != nil || ended {
			t.Fatalf("cut at %d: %v, ended %v", end, err, ended)
		}
	}
}

func TestWhatIsNotATraceIsRefused(t *testing.T) {
	const start = `{"type":"start","version":1}` + "\n"
	for text, want := range map[string]string{
		"":                                   "it is empty",
		"hello\n":                            "not a .jsonl trace",
		`{"traceEvents":[]}`:                 "not a .jsonl trace",
		`{"type":"start"}`:                   "not a .jsonl trace",
		`{"type":"start","version":2}`:       "format 2",
		start + "{\"type\":\n" + start:       "line 2",
		start + "hello":                      "line 2",
		start + "\n[]\n":                     "line 3",
		start + `{"level":30}` + "\n":        "it has no type",
		start + `{"type":"exit"}` + "\n":     "without a summary",
		start + `{"type":"enter","run":"1"}`: "line 2",
		start + start:                        "a second trace",
	} {
		if _, _, err := replayed(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func why(jsonl string, run uint64) (string, error) {
	file := strings.NewReader(jsonl)
	stored, err := OpenStored(file)
	if err != nil {
		return "", err
	}
	return stored.Why(run, file)
}

func TestWhyExplainsATraceOfTheFirstRelease(t *testing.T) {
	for run, wants := range map[uint64][]string{
		1: {"#1 script main ran at 5.59 ms, outside the loop, and took 17 ms", "the program's start"},
		3: {"in the timers phase of iteration 1", "scheduled at node.cjs:6 in #1 main", "delay of 1 ms had passed", "behind 1 callback. The longest was #2 setImmediate (node.cjs:7), for 12 ms"},
		4: {"Its job waited 0.35 ms for a thread of the pool and ran for 60 ms"},
		7: {"#7      microtask await hashed()", "#4      io        crypto.pbkdf2 hashed()", "#1      script    main"},
	} {
		got, err := why(readFile(t, "node.jsonl"), run)
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("#%d: %v, no %q in:\n%s", run, err, want, got)
			}
		}
	}
	if _, err := why(readFile(t, "node.jsonl"), 999); err == nil || !strings.Contains(err.Error(), "no callback #999") {
		t.Errorf("got %v", err)
	}
}

func TestEventsAreReadBackwardsAcrossBlocks(t *testing.T) {
	var events []Event
	for run := range uint64(50) {
		events = append(events, Event{Type: Output, Run: run, Text: strings.Repeat("x", int(run*run*run))})
	}
	jsonl := render(t, NewJSONL, events...)
	for event, err := range eventsBefore(strings.NewReader(jsonl), int64(len(jsonl))) {
		if last := events[len(events)-1]; err != nil || event.Run != last.Run || event.Text != last.Text {
			t.Fatalf("want #%d, got #%d: %v", last.Run, event.Run, err)
		}
		events = events[:len(events)-1]
	}
	if len(events) > 0 {
		t.Errorf("%d events were not read", len(events))
	}
}

type discard struct{ io.Writer }

func (discard) Close() error { return nil }

// FuzzStored checks that no file makes a writer, or --why, panic.
func FuzzStored(f *testing.F) {
	const start = `{"type":"start","version":1}` + "\n"
	f.Add(start + `{"type":"leave"}` + "\n" + `{"type":"call"}` + "\n" + `{"type":"wake","duration":-1}` + "\n" + `{"type":"job","poolThread":-9}`)
	f.Add(start + `{"type":"enter","run":1,"resolver":1}` + "\n" + `{"type":"error","chain":[{"resolved":true}]}` + "\n" + `{"type":"output","fd":9,"thread":3}`)
	f.Add(start + `{"type":"phase"}` + "\n" + `{"type":"request","request":1,"within":1}` + "\n" + `{"type":"response","request":1,"parts":[{}]}`)
	f.Fuzz(func(_ *testing.T, jsonl string) {
		if stored, err := OpenStored(strings.NewReader(jsonl)); err == nil {
			out := discard{io.Discard}
			_ = stored.Replay(NewTextFile(out, Filter{}), NewJSONL(out), NewChrome(out), newPage(out, 2))
			_, _ = why(jsonl, 1)
		}
	})
}
