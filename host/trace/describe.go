package trace

// Puts times, sites and tasks into words.

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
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
	return folder
})

// ShortPath returns a file's name or URL as a path from the working directory,
// where that is shorter.
func ShortPath(file string) string {
	file = pathOf(file)
	if relative, err := filepath.Rel(startFolder(), file); err == nil && len(relative) < len(file) {
		file = relative
	}
	return printable(file)
}

func pathOf(file string) string {
	if strings.HasPrefix(file, "file:") {
		if address, err := url.Parse(file); err == nil {
			return address.Path
		}
	}
	return file
}

// printable keeps a script's names from steering a terminal.
func printable(text string) string {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return strconv.Quote(text)
	}
	return text
}

func (s *Site) String() string {
	file := ShortPath(s.File)
	if at := strings.LastIndex(file, "/node_modules/"); at >= 0 {
		file = file[at+1:]
	} else if strings.HasPrefix(file, "data:") {
		file = "[data URL]"
	}
	return file + ":" + strconv.Itoa(s.Line)
}

// inFunction is String with the enclosing function, if that has a name.
func (s *Site) inFunction() string {
	if s.Function == "" {
		return s.String()
	}
	return s.String() + " in " + printable(s.Function) + "()"
}

// describeRequest returns a request's number and name: "R3 GET /users".
func describeRequest(id uint64, name string) string {
	return strings.TrimSuffix(fmt.Sprintf("R%d %s", id, printable(name)), " ")
}

// Label names a task and its function: "setTimeout retry()".
func (t *Task) Label() string {
	if t.Builtin && (t.Kind == Timer || t.Kind == Immediate) {
		return "built-in " + t.Name
	}
	if t.Function == "" {
		return printable(t.Name)
	}
	return printable(t.Name + " " + t.Function + "()")
}

// callee names the function of a Call event: "'data' onData()".
func (t *Task) callee() string {
	name := printable(t.Function) + "()"
	if t.At == nil {
		return name
	} else if t.Function == "" && t.At.Line == 1 && t.At.Column == 1 && t.Name == "" {
		return strings.TrimSuffix(t.At.String(), ":1") // a module
	} else if t.Function == "" {
		name = "(" + t.At.String() + ")"
	}
	if t.Name == "" {
		return name
	}
	return "'" + printable(t.Name) + "' " + name
}

// Describe returns the label and the site.
func (t *Task) Describe() string {
	if t.At == nil {
		return t.Label()
	}
	return t.Label() + " (" + t.ownSite().String() + ")"
}
