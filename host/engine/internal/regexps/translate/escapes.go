package translate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2/syntax"
)

// escapedAtom reads what follows a backslash outside a class.
func (t *translator) escapedAtom() (repeatable bool) {
	switch c := t.peek(0); {
	case c == 'b' || c == 'B':
		t.out.WriteString(`\` + string(t.next()))
		return false
	case c >= '1' && c <= '9' && t.numberedReference(), c == 'k' && t.namedReference():
	default:
		if members, ok := t.classEscape(); ok {
			t.out.WriteString(t.spareFolding(members, members.pattern()))
		} else {
			t.out.WriteString(t.literal(t.characterEscape()))
		}
	}
	return true
}

func (t *translator) numberedReference() bool {
	start := t.at
	group, _ := t.number()
	if t.hasReference = true; t.known == nil || group <= len(t.known.Names) {
		fmt.Fprintf(&t.out, `(?:\%d)`, group)
		return true
	}
	if t.strict() {
		panic(problem("Invalid escape"))
	}
	t.at = start
	return false
}

func (t *translator) namedReference() bool {
	if t.hasReference = true; t.known == nil {
		t.at++
		return true
	}
	if !t.strict() && !slices.ContainsFunc(t.known.Names, func(name string) bool { return name != "" }) {
		return false
	}
	if !t.accept("k<") {
		panic(problem("Invalid named reference"))
	}
	name := t.groupName()
	if !slices.Contains(t.known.Names, name) {
		panic(problem("Invalid named capture referenced"))
	}
	// Of groups that share a name only one can have matched; the others match nothing.
	t.out.WriteString("(?:")
	for i, candidate := range t.known.Names {
		if candidate == name {
			fmt.Fprintf(&t.out, `\%d`, i+1)
		}
	}
	t.out.WriteString(")")
	return true
}

// classEscape reads \d, \p{…} and their like, or reads nothing.
func (t *translator) classEscape() (members set, ok bool) {
	switch c := t.peek(0); c {
	case 'd', 'D', 's', 'S', 'w', 'W':
		return set{members: `\` + string(t.next())}, true
	case 'p', 'P':
		if t.strict() {
			return t.property(), true
		}
	}
	return set{}, false
}

func (t *translator) property() set {
	letter := t.next()
	length := slices.Index(t.source[t.at:], '}')
	if t.peek(0) == '{' && length > 0 {
		name := string(t.source[t.at+1 : t.at+length])
		t.at += length + 1
		if name == "Emoji_Keycap_Sequence" && letter == 'p' && t.mode == UnicodeSets {
			return t.keycaps()
		}
		if sequences := emojiSequences(name); sequences != "" && letter == 'p' && t.mode == UnicodeSets {
			return set{sequences: []string{sequences}}
		}
		escape := `\` + string(letter) + "{" + name + "}"
		if _, err := syntax.Parse(escape, syntax.ParseOptions{RegexOptions: syntax.ECMAScript | syntax.Unicode}); err == nil {
			return set{members: escape}
		}
	}
	if t.inClass {
		panic(problem("Invalid property name in character class"))
	}
	panic(problem("Invalid property name"))
}

// keycaps are few enough to list, which makes intersections and differences exact.
func (t *translator) keycaps() (all set) {
	for _, key := range "#*0123456789" {
		all.texts = append(all.texts, text{t.literal(key) + t.literal('\uFE0F') + t.literal('\u20E3'), 3})
	}
	return all
}

// emojiSequences returns the pattern for a property of strings. It follows the
// grammar of Unicode's UTS #51, so it also matches well-formed sequences that
// are not on the recommended list.
func emojiSequences(property string) string {
	const (
		basic    = `(?:(?!\p{Emoji_Presentation})\p{Extended_Pictographic}\uFE0F|(?!\p{Regional_Indicator})\p{Emoji_Presentation})`
		keycap   = `[#*0-9]\uFE0F\u20E3`
		flag     = `\p{Regional_Indicator}{2}`
		tagged   = `\u{1F3F4}[\u{E0020}-\u{E007E}]+\u{E007F}`
		modified = `\p{Emoji_Modifier_Base}\p{Emoji_Modifier}`
		part     = `(?:` + modified + `|` + basic + `)`
	)
	switch property {
	case "Basic_Emoji":
		return basic
	case "RGI_Emoji_Flag_Sequence":
		return flag
	case "RGI_Emoji_Tag_Sequence":
		return tagged
	case "RGI_Emoji_Modifier_Sequence":
		return modified
	case "RGI_Emoji_ZWJ_Sequence":
		return part + `(?:\u200D` + part + `)+`
	case "RGI_Emoji":
		return keycap + "|" + flag + "|" + tagged + "|" + part + `(?:\u200D` + part + `)*`
	}
	return ""
}

// characterEscape reads an escape that stands for one character.
func (t *translator) characterEscape() rune {
	c := t.next()
	invalid := problem("Invalid escape")
	switch {
	case c == end:
		panic(problem(`\ at end of pattern`))
	case strings.ContainsRune("tnvfr", c):
		return '\t' + rune(strings.IndexRune("tnvfr", c))
	case c == 'b' && t.inClass:
		return '\b'
	case c == 'c':
		if letter := t.peek(0); isLetter(letter) || t.inClass && !t.strict() && (isDigit(letter) || letter == '_') {
			return t.next() % 32
		}
		if !t.strict() {
			t.at--
			return '\\'
		}
		invalid = "Invalid Unicode escape"
	case c == '0' && !isDigit(t.peek(0)):
		return 0
	case c >= '0' && c <= '7':
		if !t.strict() {
			return t.octal(c - '0')
		}
		invalid = "Invalid decimal escape"
	case c == 'x':
		if code, ok := t.hex(2); ok {
			return code
		}
	case c == 'u':
		if code, ok := t.unicodeEscape(t.strict()); ok {
			return code
		}
		invalid = "Invalid Unicode escape"
	case strings.ContainsRune(`^$\.*+?()[]{}|/`, c), t.inClass && c == '-',
		t.inClass && t.mode == UnicodeSets && strings.ContainsRune("&!#%,:;<=>@`~", c):
		return c
	}
	if t.strict() {
		panic(invalid)
	}
	return c
}

func (t *translator) octal(code rune) rune {
	for digits := 1; digits < 3 && code < 0o40 && t.peek(0) >= '0' && t.peek(0) <= '7'; digits++ {
		code = code*8 + t.next() - '0'
	}
	return code
}

// hex reads exactly count digits, or nothing.
func (t *translator) hex(count int) (code rune, ok bool) {
	for i := range count {
		digit := strings.IndexRune("0123456789abcdefABCDEF", t.peek(i))
		if digit < 0 {
			return 0, false
		}
		if digit > 15 {
			digit -= 6
		}
		code = min(code<<4|rune(digit), unicode.MaxRune+1)
	}
	t.at += count
	return code, true
}

// unicodeEscape reads what follows \u.
func (t *translator) unicodeEscape(wholeCodePoints bool) (code rune, ok bool) {
	if wholeCodePoints && t.accept("{") {
		length := slices.Index(t.source[t.at:], '}')
		code, ok = t.hex(length)
		return code, ok && length > 0 && t.accept("}") && code <= unicode.MaxRune
	}
	code, ok = t.hex(4)
	if after := t.at; ok && wholeCodePoints && t.accept(`\u`) {
		low, _ := t.hex(4)
		if pair := utf16.DecodeRune(code, low); pair != unicode.ReplacementChar {
			return pair, true
		}
		t.at = after
	}
	return code, ok
}
