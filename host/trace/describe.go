package trace

import (
	"fmt"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

func (m Micros) String() string {
	switch ms := float64(m) / 1000; {
	case ms < 10:
		return fmt.Sprintf("%.2f ms", ms)
	case ms < 10_000:
		return fmt.Sprintf("%.0f ms", ms)
	default:
		return fmt.Sprintf("%.1f s", ms/1000)
	}
}

var startFolder = sync.OnceValue(func() string {
	folder, _ := os.Getwd()
	return folder + "/"
})

// ShortPath returns a file's name or URL as a path from the working directory.
func ShortPath(file string) string {
	if strings.HasPrefix(file, "file:") {
		if address, err := url.Parse(file); err == nil {
			file = address.Path
		}
	}
	return printable(strings.TrimPrefix(file, startFolder()))
}

// printable keeps a script's names from steering a terminal.
func printable(text string) string {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return strconv.Quote(text)
	}
	return text
}

func (s *Site) String() string { return ShortPath(s.File) + ":" + strconv.Itoa(s.Line) }

// Label names a task and its function: "setTimeout retry()".
func (t *Task) Label() string {
	if t.Function == "" {
		return printable(t.Name)
	}
	return printable(t.Name + " " + t.Function + "()")
}

// Describe returns the label and the site.
func (t *Task) Describe() string {
	if t.At == nil {
		return t.Label()
	}
	return t.Label() + " (" + t.At.String() + ")"
}
