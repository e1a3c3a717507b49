package translate

// Under the i flag, regexp2 looks up the other case of every character in a
// class. For one of a million characters, such as \S, that takes some 20 ms.

import (
	"regexp"
	"strings"
	"sync"
)

// caseless matches members that have both cases of a letter, or neither.
var caseless = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\\[dDsSW]|\\x..|\d)*$`) })

// unfolded exempts pattern from the i flag.
func unfolded(pattern string) string { return "(?-i:" + pattern + ")" }

// spareFolding exempts the pattern of s where s is huge and the flag changes nothing.
func (t *translator) spareFolding(s set, pattern string) string {
	huge := strings.ContainsAny(s.members, "DSW")
	// With u or v, the flag takes ſ and the Kelvin sign out of \W.
	changed := t.strict() && strings.Contains(s.members, `\W`)
	if huge && !changed && s.isPlain() && caseless().MatchString(s.members) {
		return unfolded(pattern)
	}
	return pattern
}
