package path

import (
	gopath "path"
	"slices"
	"strings"
	"testing"
)

func FuzzPaths(f *testing.F) {
	for _, seed := range []string{"", "/", "a/../..", "/a//b.c/", ".rc", `C:..\a`, `\\host\share\..`, `\\?\C:\`, "CON:é"} {
		f.Add(seed, "b/c")
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		unixLike := posix{func() string { return "/work" }}
		if got, want := strings.TrimSuffix(unixLike.normalize(a), "/"), strings.TrimSuffix(gopath.Clean(a), "/"); got != want {
			t.Errorf("normalize(%q) = %q, want %q", a, got, want)
		}
		// resolve takes its arguments last first.
		arrived := unixLike.resolve(slices.Values([]string{unixLike.relative(a, b), a}))
		if want := unixLike.resolve(slices.Values([]string{b})); arrived != want {
			t.Errorf("the way from %q to %q leads to %q", a, b, arrived)
		}
		for _, s := range []style{unixLike, windows{func() string { return `C:\work` }}} {
			for _, path := range []string{a, s.normalize(a), s.relative(a, b), s.namespaced(a), dirname(s, a)} {
				if parsed := parse(s, path); parsed.name+parsed.ext != parsed.base || !strings.HasPrefix(path, parsed.root) {
					t.Errorf("%T: parse(%q) = %+v", s, path, parsed)
				}
			}
		}
	})
}
