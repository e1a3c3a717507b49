package conformance

// The borders between the built-ins' JavaScript files.

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A reference is one mention of a built-in's file by another file. Both are paths within modules/.
type reference struct {
	from, to string
	names    []string // what it takes from the file, where the same line says
	atLoad   bool     // whether it runs as soon as `from` is loaded
}

var (
	relativePath = regexp.MustCompile(`(?:const \{([^}]*)\} = require\()?'(\.\.?/[\w/.]+\.js)'(?:\)\.(\w+))?`)
	pathInGo     = regexp.MustCompile(`(?:Require|Loaded)\("([\w/]+\.js)"\)`)
	topLevel     = regexp.MustCompile(`^(const [^=]*|\} |module\.exports )= require\(`)
	takenName    = regexp.MustCompile(`(?:^|,)\s*(\w+)`)
)

func builtinOf(file string) string { return strings.Split(file, "/")[0] }

func findReferences(t *testing.T) (references []reference) {
	check(t, fs.WalkDir(os.DirFS("../modules"), ".", func(file string, _ fs.DirEntry, err error) error {
		switch {
		case err != nil || strings.Contains(file, "/testdata/"):
		case path.Ext(file) == ".go":
			for _, match := range pathInGo.FindAllStringSubmatch(readFile(t, "../modules/"+file), -1) {
				references = append(references, reference{from: file, to: match[1]})
			}
		case path.Ext(file) == ".js":
			for line := range strings.Lines(readFile(t, "../modules/"+file)) {
				references = append(references, referencesInLine(file, line)...)
			}
		}
		return err
	}))
	if len(references) == 0 {
		t.Fatal("found no requires")
	}
	return references
}

func referencesInLine(file, line string) (references []reference) {
	if strings.HasPrefix(strings.TrimSpace(line), "//") {
		return nil
	}
	for _, match := range relativePath.FindAllStringSubmatch(line, -1) {
		found := reference{from: file, to: path.Join(path.Dir(file), match[2]), atLoad: topLevel.MatchString(line)}
		for _, name := range takenName.FindAllStringSubmatch(match[1]+","+match[3], -1) {
			found.names = append(found.names, name[1])
		}
		references = append(references, found)
	}
	return references
}

func TestBuiltinsKeepToTheirBorders(t *testing.T) {
	for _, r := range findReferences(t) {
		source, err := os.ReadFile("../modules/" + r.to)
		owner := builtinOf(r.to)
		switch {
		case err != nil:
			t.Errorf("%s requires %s, which does not exist", r.from, r.to)
		case owner == builtinOf(r.from) || owner == "internal":
		case builtinOf(r.from) == "internal":
			t.Errorf("%s requires %s: modules/internal uses only public APIs", r.from, r.to)
		case r.to != owner+"/shared.js":
			t.Errorf("%s requires %s: use the public API, modules/internal or %s/shared.js", r.from, r.to, owner)
		default:
			for _, name := range r.names {
				if !regexp.MustCompile(`\b` + name + `\b`).Match(source) {
					t.Errorf("%s takes %s from %s, which does not offer it", r.from, name, r.to)
				}
			}
		}
	}
}

// In such a circle, a file would see the unfinished exports of another.
func TestNoFilesLoadInACircle(t *testing.T) {
	needs := map[string][]string{}
	for _, r := range findReferences(t) {
		if r.atLoad {
			needs[r.from] = append(needs[r.from], r.to)
		}
	}
	if circle := findCircle(needs); circle != nil {
		t.Errorf("files require each other as they load: %s", strings.Join(circle, " -> "))
	}
}

// findCircle returns a path through the graph that ends where it began, or nil.
func findCircle(edges map[string][]string) []string {
	cleared := map[string]bool{}
	var search func(trail, next []string) []string
	search = func(trail, next []string) []string {
		for _, node := range next {
			if at := slices.Index(trail, node); at >= 0 {
				return append(trail[at:], node)
			}
			if cleared[node] {
				continue
			}
			if circle := search(append(trail, node), edges[node]); circle != nil {
				return circle
			}
			cleared[node] = true
		}
		return nil
	}
	return search(nil, slices.Sorted(maps.Keys(edges)))
}

func TestFindCircle(t *testing.T) {
	edges := map[string][]string{"a": {"b", "c"}, "b": {"d"}, "c": {"d"}}
	if circle := findCircle(edges); circle != nil {
		t.Errorf("a diamond is no circle: %v", circle)
	}
	edges["d"] = []string{"b"}
	if circle := findCircle(edges); !slices.Equal(circle, []string{"b", "d", "b"}) {
		t.Errorf("found %v", circle)
	}
}
