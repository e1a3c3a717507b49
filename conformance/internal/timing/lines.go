package timing

// Turns a site in the code that runs into a line of the user's file.

import (
	"encoding/base64"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/go-sourcemap/sourcemap"

	"minijs/host/engine"
	"minijs/host/trace"
)

// textKept bounds the part of a line that counts, for minified code.
const textKept = 200

// A line is a site, with the number and text of its line in the code that runs.
type line struct {
	trace.Site
	compiled int
	text     string
}

type source struct {
	lines []string
	// origins is the map that Jest, Babel or ts-node left in a file that they compiled in memory.
	origins *sourcemap.Consumer
}

func (d *Director) line(site engine.Site) *line {
	if known := d.lines[site]; known != nil {
		return known
	}
	at := trace.Site(site.Frame())
	if d.sources[at.File] == nil {
		text, isLoaded := d.rt.Loader.Source(at.File)
		if !isLoaded {
			text, _ = site.Source()
		}
		d.sources[at.File] = readSource(text)
	}
	found := &line{Site: d.original(at), compiled: at.Line}
	if lines := d.sources[at.File].lines; at.Line >= 1 && at.Line <= len(lines) {
		text := strings.TrimSpace(lines[at.Line-1])
		found.text = text[:min(len(text), textKept)]
	}
	d.lines[site] = found
	return found
}

func readSource(text string) *source {
	s := &source{lines: strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n")}
	if at := strings.LastIndex(text, "//# sourceMappingURL=data:"); at >= 0 {
		_, encoded, _ := strings.Cut(text[at:], "base64,")
		decoded, _ := base64.StdEncoding.DecodeString(regexp.MustCompile(`^[\w+/=]*`).FindString(encoded))
		s.origins, _ = sourcemap.Parse("", decoded) // a damaged one leaves the lines as they ran
	}
	return s
}

// original follows a source map, if that leads to the same file.
func (d *Director) original(at trace.Site) trace.Site {
	if s := d.sources[at.File]; s != nil && s.origins != nil {
		if file, _, line, column, ok := s.origins.Source(at.Line, at.Column-1); ok && filepath.Base(file) == filepath.Base(at.File) {
			at.Line, at.Column = line, column+1
		}
	}
	return at
}
