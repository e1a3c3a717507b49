package path

// The POSIX style of path.

import (
	"iter"
	"path"
	"slices"
	"strings"
)

type posix struct{ cwd func() string }

func (posix) separators() string          { return "/" }
func (posix) delimiter() string           { return ":" }
func (posix) driveLength(string) int      { return 0 }
func (posix) withSlashes(p string) string { return p }
func (posix) namespaced(p string) string  { return p }
func (posix) isAbsolute(p string) bool    { return path.IsAbs(p) }

func (posix) rootLength(p string) int {
	if path.IsAbs(p) {
		return 1
	}
	return 0
}

func (posix) normalize(p string) string {
	clean := path.Clean(p)
	if clean != "/" && strings.HasSuffix(p, "/") {
		return clean + "/"
	}
	return clean
}

func (s posix) join(parts []string) string { return s.normalize(strings.Join(parts, "/")) }

func (s posix) resolve(backwards iter.Seq[string]) string {
	var parts []string
	absolute := false
	for part := range backwards {
		parts = append(parts, part)
		if absolute = path.IsAbs(part); absolute {
			break
		}
	}
	if !absolute {
		parts = append(parts, s.cwd())
	}
	slices.Reverse(parts)
	return path.Clean(path.Join(parts...))
}

func (s posix) relative(from, to string) string {
	relative, _ := relativeSegments(s, s.resolve(only(from)), s.resolve(only(to)), func(a, b string) bool { return a == b })
	return relative
}
