package regexps

import (
	"slices"
	"unicode"
	"unicode/utf16"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/regexps/translate"
	"minijs/host/shortcuts"
)

// A subject is a string as regexp2 reads it.
type subject struct {
	runes []rune
	// pairs lists the positions of the runes that take two UTF-16 units.
	pairs []int
	// skipped is the position at which pairs would have the first of runes.
	skipped int
}

// unitAt converts a position in runes to one in the string.
func (s subject) unitAt(at int) int {
	before, _ := slices.BinarySearch(s.pairs, s.skipped+at)
	return at + before
}

// runeAt converts the other way. The middle of a pair gives its start.
func (s subject) runeAt(unit int) int {
	low, high := 0, len(s.pairs)
	for low < high {
		if middle := (low + high) / 2; s.pairs[middle]-s.skipped+middle < unit {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return unit - low
}

// part returns the units from start to end of a whole subject. Neither may split a pair.
func (s subject) part(start, end int) (part subject, ok bool) {
	first, last := s.runeAt(start), s.runeAt(end)
	if s.unitAt(first) != start || s.unitAt(last) != end {
		return subject{}, false
	}
	return subject{runes: s.runes[first:last], pairs: s.pairs[start-first : end-last], skipped: first}, true
}

// subjects converts strings, and remembers the last long ones: a lexer matches
// the same text, or what is left of it, again and again.
type subjects struct {
	scratch []rune
	recent  [4]converted
}

type converted struct {
	subject
	ascii      string
	wide       []uint16
	codePoints bool
	// credit is how much other text may be converted before this gives way. It starts
	// at its own length, so that the lines of a long text cannot push the text out.
	credit int
}

// shortSubject is the length below which converting again is cheaper than remembering.
const shortSubject = 256

// of returns a subject that is valid until the next call.
func (s *subjects) of(text goja.String, codePoints bool) subject {
	ascii, wide := raw.Text(text)
	if len(ascii)+len(wide) < shortSubject || !shortcuts.On() {
		result := convert(s.scratch[:0], ascii, wide, codePoints)
		s.scratch = result.runes
		return result
	}
	replaced := &s.recent[0]
	for i := range s.recent {
		known := &s.recent[i]
		if part, ok := known.find(ascii, wide, codePoints); ok {
			known.credit = len(known.runes)
			return part
		}
		if known.credit -= len(ascii) + len(wide); known.credit < replaced.credit {
			replaced = known
		}
	}
	room := replaced.runes[:0]
	if cap(room) > 4*(len(ascii)+len(wide)) {
		room = nil
	}
	*replaced = converted{convert(room, ascii, wide, codePoints), ascii, wide, codePoints, len(ascii) + len(wide)}
	return replaced.subject
}

// find returns the subject for text that shares the memory of the converted one, as substrings do.
func (c *converted) find(ascii string, wide []uint16, codePoints bool) (subject, bool) {
	if start, ok := raw.OffsetIn(raw.BytesOf(c.ascii), raw.BytesOf(ascii)); ok && wide == nil {
		return subject{runes: c.runes[start : start+len(ascii)]}, true
	}
	if start, ok := raw.OffsetIn(c.wide, wide); ok && c.codePoints == codePoints {
		return c.part(start, start+len(wide))
	}
	return subject{}, false
}

func convert(room []rune, ascii string, wide []uint16, codePoints bool) (result subject) {
	runes := slices.Grow(room, len(ascii)+len(wide))[:len(ascii)]
	for i := range runes {
		runes[i] = rune(ascii[i])
	}
	for i := 0; i < len(wide); i++ {
		r := rune(wide[i])
		switch {
		case !utf16.IsSurrogate(r):
		case !codePoints:
			r += translate.Shift
		case i+1 < len(wide):
			if pair := utf16.DecodeRune(r, rune(wide[i+1])); pair != unicode.ReplacementChar {
				result.pairs = append(result.pairs, len(runes))
				r, i = pair, i+1
			}
		}
		runes = append(runes, r)
	}
	result.runes = runes
	return result
}
