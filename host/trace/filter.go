package trace

// The value of --trace.

import (
	"fmt"
	"slices"
	"strings"
)

// A Filter chooses what a text trace shows. The zero value shows everything,
// folded. Warnings and the summary always show.
type Filter struct {
	unfolded bool
	only     []string
}

var filterWords = [...]string{
	"all", "requests", "phases", "poll", "pool", "callbacks", "ticks", "microtasks", "timers", "immediates", "io", "close", "messages", "signals",
	"events", "tasks", "frames", "idle",
}

// ParseFilter reads the value of --trace: words joined by commas.
func ParseFilter(text string) (filter Filter, err error) {
	for word := range strings.SplitSeq(text, ",") {
		switch {
		case word == "all":
			filter.unfolded = true
		case slices.Contains(filterWords[:], word):
			filter.only = append(filter.only, word)
		case text != "":
			return filter, fmt.Errorf("does not know %q; choose from %s", word, strings.Join(filterWords[:], ", "))
		}
	}
	return filter, nil
}

// ShowsAll reports whether the filter leaves no kind of line out.
func (f Filter) ShowsAll() bool { return f.only == nil }

func (f Filter) shows(word string) bool { return f.only == nil || slices.Contains(f.only, word) }

func (f Filter) showsCallbacks(kind Kind) bool {
	return f.shows("callbacks") || f.shows(string(kind)) || f.shows(string(kind)+"s")
}
