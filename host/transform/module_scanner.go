package transform

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
)

// moduleSyntax is what the scanner found of a module's import and export statements.
type moduleSyntax struct {
	*Module
	// marks are the statements, by offset. Each has become an empty block, which
	// the parser leaves at the top level only if a statement could start there.
	marks map[int]mark
	// listed are the names in `export { … }` that have no `from`.
	listed       []listedExport
	requestIndex map[string]int
}

type listedExport struct {
	local, name string
	at          int
}

// A mark says what follows the empty block.
type mark struct {
	kind markKind
	// valueStart is where the function or class of a default export really starts.
	valueStart int
}

type markKind uint8

const (
	markAlone markKind = iota
	markDeclaration
	markNamedDefault
	// markAnonymousDefault precedes a declaration with a stand-in for a name.
	markAnonymousDefault
)

func (s *scanner) mark(start, end int, m mark, following string) {
	s.module.marks[start] = m
	s.overwrite(start, end, "{}"+following)
}

// endStatement blanks the statement that began at start.
func (s *scanner) endStatement(start int) {
	if !s.accept(";") && !s.current.startsLine && s.current.kind != endOfInput {
		panic(s.source.unexpected(s.current.start))
	}
	s.mark(start, s.previous.end(), mark{}, "")
}

func (s *scanner) scanImport() {
	start := s.current.start
	s.advance()
	var imports []Import
	if s.current.kind != quoted {
		imports = s.scanImportClause()
		s.expect("from")
	}
	request := s.scanRequest()
	for _, imported := range imports {
		imported.Request = request
		s.module.Imports = append(s.module.Imports, imported)
	}
	s.endStatement(start)
}

func (s *scanner) scanImportClause() (imports []Import) {
	if at := s.current.start; s.current.kind == word {
		imports = append(imports, Import{Name: "default", As: s.scanBinding(), Offset: at})
		if !s.accept(",") {
			return imports
		}
	}
	if at := s.current.start; s.accept("*") {
		s.expect("as")
		return append(imports, Import{IsNamespace: true, As: s.scanBinding(), Offset: at})
	}
	s.scanList(func() {
		imported := Import{Offset: s.current.start}
		if lexemeAt(s.text, s.current.end()).is("as") {
			imported.Name = s.scanName()
			s.advance()
			imported.As = s.scanBinding()
		} else {
			imported.As = s.scanBinding()
			imported.Name = imported.As
		}
		imports = append(imports, imported)
	})
	return imports
}

// scanList reads `{ item, item, }`.
func (s *scanner) scanList(item func()) {
	s.expect("{")
	for !s.accept("}") {
		if item(); !s.current.is("}") {
			s.expect(",")
		}
	}
}

func (s *scanner) scanExport() {
	start := s.current.start
	s.advance()
	switch t := s.current; {
	case s.accept("default"):
		s.scanDefault(start)
	case s.accept("*"):
		if s.accept("as") {
			name := s.scanName()
			s.expect("from")
			s.module.Reexports = append(s.module.Reexports, Import{IsNamespace: true, As: name, Offset: t.start, Request: s.scanRequest()})
		} else {
			s.expect("from")
			s.module.StarExports = append(s.module.StarExports, s.scanRequest())
		}
		s.endStatement(start)
	case t.is("{"):
		s.scanExportList()
		s.endStatement(start)
	case slices.Contains([]string{"var", "let", "const", "function", "async", "class"}, t.text):
		s.mark(start, s.previous.end(), mark{kind: markDeclaration}, "")
	default:
		panic(s.source.unexpected(t.start))
	}
}

func (s *scanner) scanExportList() {
	var listed []listedExport
	s.scanList(func() {
		entry := listedExport{at: s.current.start}
		entry.local = s.scanName()
		if entry.name = entry.local; s.accept("as") {
			entry.name = s.scanName()
		}
		listed = append(listed, entry)
	})
	if !s.accept("from") {
		s.module.listed = append(s.module.listed, listed...)
		return
	}
	request := s.scanRequest()
	for _, entry := range listed {
		s.module.Reexports = append(s.module.Reexports, Import{Request: request, Name: entry.local, As: entry.name, Offset: entry.at})
	}
}

func (s *scanner) scanDefault(start int) {
	keywordsEnd, valueStart := s.previous.end(), s.current.start
	head := ""
	if next := lexemeAt(s.text, s.current.end()); next.is("function") && !next.startsLine && s.accept("async") {
		head = "async "
	}
	switch {
	case s.accept("class"):
		head = "class"
	case s.accept("function"):
		if head += "function"; s.accept("*") {
			head += "*"
		}
	default:
		s.mark(start, keywordsEnd, mark{kind: markAnonymousDefault}, "const $=")
		return
	}
	if s.current.kind == word && !s.current.is("extends") {
		s.mark(start, keywordsEnd, mark{kind: markNamedDefault}, "")
	} else {
		s.mark(start, s.previous.end(), mark{kind: markAnonymousDefault, valueStart: valueStart}, head+" $")
	}
}

// scanRequest reads a specifier and its attributes, and returns their index.
func (s *scanner) scanRequest() int {
	request := Request{Offset: s.current.start, Attributes: map[string]string{}}
	request.Specifier = s.scanString()
	if s.accept("with") {
		s.scanList(func() {
			at := s.current.start
			key := s.scanName()
			if _, repeated := request.Attributes[key]; repeated {
				panic(s.source.ErrorAt(at, "Import attributes have duplicate key '"+key+"'"))
			}
			s.expect(":")
			request.Attributes[key] = s.scanString()
		})
	}
	m := s.module
	index, seen := m.requestIndex[request.Specifier]
	if !seen || !maps.Equal(m.Requests[index].Attributes, request.Attributes) {
		index = len(m.Requests)
		m.requestIndex[request.Specifier], m.Requests = index, append(m.Requests, request)
	}
	return index
}

func (s *scanner) scanString() string {
	if s.current.kind != quoted {
		panic(s.source.unexpected(s.current.start))
	}
	return s.scanName()
}

// scanName reads an identifier, a keyword or a string, and returns its value.
func (s *scanner) scanName() string {
	t := s.current
	s.advance()
	hasEscapes := strings.Contains(t.text, `\`)
	switch {
	case t.kind == word && !hasEscapes:
		return t.text
	case t.kind == quoted && !hasEscapes && len(t.text) > 1 && t.text[0] == t.text[len(t.text)-1]:
		return t.text[1 : len(t.text)-1]
	case t.kind == word || t.kind == quoted:
		if name, ok := unescapeName(t.text); ok {
			return name
		}
	}
	panic(s.source.unexpected(t.start))
}

// unescapeName has the parser read a name as a property key. It refuses lone surrogates.
func unescapeName(text string) (string, bool) {
	tree, err := parser.ParseFile(nil, "", "({"+text+":0})", 0, parser.WithDisableSourceMaps)
	if err != nil {
		return "", false
	}
	object := tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.ObjectLiteral)
	name := object.Value[0].(*ast.PropertyKeyed).Key.(*ast.StringLiteral).Value.String()
	return name, !strings.ContainsRune(name, utf8.RuneError)
}

const unbindable = " arguments await break case catch class const continue debugger default delete do else enum eval" +
	" export extends false finally for function if implements import in instanceof interface let new null package" +
	" private protected public return static super switch this throw true try typeof var void while with yield "

func (s *scanner) scanBinding() string {
	t := s.current
	name := s.scanName()
	if t.kind != word {
		panic(s.source.unexpected(t.start))
	}
	if strings.Contains(unbindable, " "+name+" ") {
		panic(s.source.ErrorAt(t.start, "Unexpected reserved word"))
	}
	return name
}
