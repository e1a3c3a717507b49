package path

// The operations that both styles of path share.

import (
	"iter"
	"slices"
	"strings"
)

// A style is what differs between POSIX and Windows paths.
type style interface {
	// separators lists the characters that divide a path, the preferred one first.
	separators() string
	delimiter() string
	// rootLength measures the start of path that dirname and parse never divide.
	rootLength(path string) int
	// driveLength measures the start of path that is never part of a base name.
	driveLength(path string) int
	withSlashes(path string) string
	isAbsolute(path string) bool
	normalize(path string) string
	// join takes parts that are not empty.
	join(parts []string) string
	// resolve reads its paths from last to first, and no further than it must.
	resolve(backwards iter.Seq[string]) string
	relative(from, to string) string
	namespaced(path string) string
}

// parts are the fields of path.parse and path.format.
type parts struct{ root, dir, base, ext, name string }

type field struct {
	name  string
	value *string
}

func (p *parts) fields() [5]field {
	return [...]field{{"root", &p.root}, {"dir", &p.dir}, {"base", &p.base}, {"ext", &p.ext}, {"name", &p.name}}
}

// lastSegment finds the last name in path[from:], ignoring trailing separators.
func lastSegment(s style, path string, from int) (start int, name string) {
	rest := strings.TrimRight(path[from:], s.separators())
	start = strings.LastIndexAny(rest, s.separators()) + 1
	return from + start, rest[start:]
}

func dirname(s style, path string) string {
	root := s.rootLength(path)
	start, _ := lastSegment(s, path, root)
	switch {
	case start == root && root == 0:
		return "."
	case start == root:
		return path[:root]
	case start == 2 && root == 1 && s.separators() == "/":
		return "//" // POSIX lets two leading slashes mean something of their own
	}
	return path[:start-1]
}

func basename(s style, path, suffix string) string {
	if path == suffix {
		return ""
	}
	_, name := lastSegment(s, path, s.driveLength(path))
	if name == suffix {
		return name
	}
	return strings.TrimSuffix(name, suffix)
}

func extension(name string) string {
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && name != ".." {
		return name[dot:]
	}
	return ""
}

func parse(s style, path string) parts {
	root := s.rootLength(path)
	start, base := lastSegment(s, path, root)
	ext := extension(base)
	return parts{root: path[:root], dir: path[:max(root, start-1)], base: base, ext: ext, name: base[:len(base)-len(ext)]}
}

func format(s style, p parts) string {
	if p.ext != "" && p.ext[0] != '.' {
		p.ext = "." + p.ext
	}
	if p.base == "" {
		p.base = p.name + p.ext
	}
	if p.dir == "" || p.dir == p.root {
		return p.root + p.base
	}
	return p.dir + s.separators()[:1] + p.base
}

// relativeSegments leads from one resolved path to another, and says how many
// leading segments they share.
func relativeSegments(s style, from, to string, same func(a, b string) bool) (relative string, shared int) {
	separator := s.separators()[:1]
	isSeparator := func(r rune) bool { return r == rune(separator[0]) }
	source, target := strings.FieldsFunc(from, isSeparator), strings.FieldsFunc(to, isSeparator)
	for shared < min(len(source), len(target)) && same(source[shared], target[shared]) {
		shared++
	}
	steps := append(slices.Repeat([]string{".."}, len(source)-shared), target[shared:]...)
	return strings.Join(steps, separator), shared
}

func only(path string) iter.Seq[string] { return slices.Values([]string{path}) }
