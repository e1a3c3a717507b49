package regexps

import (
	"strings"
	"testing"

	"minijs/host/engine/internal/raw"
)

// FuzzTranslate checks that a pattern is refused in V8's form, or else becomes one for regexp2 that has the same groups.
func FuzzTranslate(f *testing.F) {
	for _, pattern := range []string{
		`a(b|c)*?\1$`, `(?<year>\d{4})-\k<year>`, `[^\p{L}\-a-z]\b`, `[[a-z]--[aeiou]]\q{ab}`, `(?<!\u{1F600})(?i:x){2,}`, `\8\c]{,`, `(?<a>.)|(?<a>\0)`, `[`,
	} {
		for _, flags := range []string{"", "iu", "v", "msy"} {
			f.Add(pattern, flags)
		}
	}
	f.Fuzz(func(t *testing.T, source, flags string) {
		p, err := Parse(raw.Flat(raw.NewStringValue(source)), flags)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "Invalid ") {
				t.Errorf("the refusal is %q", err)
			}
			return
		}
		// regexp2 may still refuse it, which scripts see as "not supported".
		if matcher, err := p.compiled(); err == nil {
			if groups := len(matcher.GetGroupNumbers()) - 1; groups != len(p.Names) {
				t.Errorf("%q has %d groups, and its translation %q has %d", source, len(p.Names), p.Text, groups)
			}
		}
	})
}
