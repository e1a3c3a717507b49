package transform

import (
	"slices"
	"strings"
)

// importStandIn takes the place of the keyword in `import(…)` and `import.meta`.
const importStandIn = "$mport"

// A scanner overwrites the syntax that goja's parser refuses with text of the
// same length that it accepts, so that every position stays true. It notes what
// was there for the rewriter.
type scanner struct {
	lexer
	source Source
	// module receives import and export statements. It is nil in a script.
	module  *moduleSyntax
	patched []byte
	// usings holds the offset of each `using` declaration, and whether it awaits.
	usings         map[int]bool
	hasEndedFields bool
}

func scan(source Source, module *moduleSyntax) *scanner {
	s := &scanner{lexer: lexer{text: source.Text}, source: source, module: module}
	if strings.HasPrefix(s.text, "#!") {
		s.overwrite(0, len("#!"), "//")
		s.text = string(s.patched)
	}
	if hasAsyncAtLineEnd(s.text) {
		s.endKeywordFields()
	}
	mentions := func(word string) bool { return strings.Contains(s.text, word) }
	if module == nil && !slices.ContainsFunc([]string{"import", "using", "#get", "#set"}, mentions) {
		return s
	}
	for s.advance(); s.current.kind != endOfInput; {
		s.step()
	}
	return s
}

// result is the text to parse.
func (s *scanner) result() string {
	if s.patched == nil {
		return s.text
	}
	return string(s.patched)
}

// step consumes one token, or one import or export statement.
func (s *scanner) step() {
	switch t := s.current; {
	case t.is("import") && s.nextIsOneOf("(."):
		s.overwrite(t.start, t.end(), importStandIn)
	case t.is("using"):
		s.scanUsing()
	case (t.is("#get") || t.is("#set")) && !t.followsDot:
		s.endField()
	case s.module == nil:
	case t.is("<") && strings.HasPrefix(s.text[t.start:], "<!--"), t.startsLine && strings.HasPrefix(s.text[t.start:], "-->"):
		panic(s.source.ErrorAt(t.start, "HTML comments are not allowed in modules"))
	case t.depth > 0:
	case t.is("import"):
		s.scanImport()
		return
	case t.is("export"):
		s.scanExport()
		return
	}
	s.advance()
}

func (s *scanner) nextIsOneOf(characters string) bool {
	at := skipTrivia(s.text, s.current.end())
	return at < len(s.text) && strings.IndexByte(characters, s.text[at]) >= 0
}

// endField gives `#get` or `#set` its semicolon. The parser would take the name for
// the start of an accessor.
func (s *scanner) endField() {
	next := lexemeAt(s.text, s.current.end())
	if next.startsLine && !next.is("in") && !next.is("(") && !next.is("=") {
		s.overwrite(s.current.end(), next.start, ";")
	}
}

func (s *scanner) scanUsing() {
	name := lexemeAt(s.text, s.current.end())
	if name.kind != word || name.startsLine || name.is("in") || name.is("instanceof") {
		return
	}
	awaits := s.previous.is("await") && !s.current.startsLine
	if after := lexemeAt(s.text, name.end()); !after.is("=") && (!after.is("of") || name.is("of") && !awaits) {
		return
	}
	start := s.current.start
	if awaits {
		start = s.previous.start
	}
	if s.usings == nil {
		s.usings = map[int]bool{}
	}
	s.usings[start] = awaits
	s.overwrite(start, s.current.end(), "const")
}

// overwrite fills a range with text and then spaces.
func (s *scanner) overwrite(start, end int, text string) {
	if s.patched == nil {
		s.patched = []byte(s.text)
	}
	for at := start + copy(s.patched[start:end], text); at < end; at++ {
		s.patched[at] = ' '
	}
}

// accept consumes the current token if it is the given one.
func (s *scanner) accept(text string) bool {
	if !s.current.is(text) {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		panic(s.source.unexpected(s.current.start))
	}
}

// HasModuleSyntax reports whether a source has what only an ES module may: an
// import or export statement, or import.meta.
func HasModuleSyntax(text string) bool {
	s := scanner{lexer: lexer{text: text}}
	for s.advance(); s.current.kind != endOfInput; s.advance() {
		t := s.current
		if t.is("import") && s.nextIsOneOf(".") || t.depth == 0 && (t.is("export") || t.is("import") && !s.nextIsOneOf("(")) {
			return true
		}
	}
	return false
}
