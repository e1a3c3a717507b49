// goja's parser ends no class field at a line's end if its name is a keyword, and
// takes a field called async for the start of the method on the next line.

package transform

import (
	"strings"
)

// hasAsyncAtLineEnd may also be true for a comment or a string.
func hasAsyncAtLineEnd(text string) bool {
	for {
		_, rest, found := strings.Cut(text, "async")
		if !found {
			return false
		}
		if text = rest; strings.ContainsAny(rest[:skipTrivia(rest[:min(len(rest), longestTrivia)], 0)], lineBreaks) {
			return true
		}
	}
}

const (
	lineBreaks = "\n\r\u2028\u2029"
	// longestTrivia keeps the search from being quadratic in a text of unclosed comments.
	longestTrivia = 1024
)

// endKeywordFields gives such fields their semicolons, once, and reports whether there were any.
func (s *scanner) endKeywordFields() (found bool) {
	if s.hasEndedFields {
		return false
	}
	s.hasEndedFields = true
	// heads and bodies hold the depths of the class keywords that await their braces, and of the open bodies.
	var heads, bodies []int
	atTop := func(depths []int, depth int) bool { return len(depths) > 0 && depths[len(depths)-1] == depth }
	startsMember := false
	l := lexer{text: s.text}
	for l.advance(); l.current.kind != endOfInput; l.advance() {
		t, next := l.current, lexemeAt(s.text, l.current.end())
		inBody := atTop(bodies, t.depth)
		// After a complete operand, only these two keywords can carry an initializer on.
		isName := inBody && t.kind == word && !t.followsDot &&
			(startsMember || t.startsLine && l.previous.endsOperand() && !t.is("in") && !t.is("instanceof"))
		switch {
		case isName && next.startsLine && !t.is("static") && !t.is("get") && !t.is("set") && !next.is("(") && !next.is("="):
			s.overwrite(t.end(), next.start, ";")
			found, startsMember = true, true
			continue
		case t.is("class") && !isName && (next.kind == word || next.is("{")):
			heads = append(heads, t.depth)
		case t.is("{") && atTop(heads, t.depth) && !l.previous.is("extends"):
			heads, bodies = heads[:len(heads)-1], append(bodies, t.depth+1)
		case t.is("}") && inBody:
			bodies = bodies[:len(bodies)-1]
		}
		startsMember = t.is("{") || t.is(";") || t.is("}") && !next.is("in") && !next.is("instanceof") || isName && t.is("static")
	}
	return found
}

func (t lexeme) endsOperand() bool {
	if t.kind == word {
		return t.followsDot || !strings.Contains(" new typeof void delete in instanceof await function class extends async ", " "+t.text+" ")
	}
	return t.kind != punctuation || strings.Contains(") ] } ++ --", t.text) && t.text != "+" && t.text != "-"
}
