package transform

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/file"

	"minijs/host/engine"
)

// A SyntaxError says where a source is wrong, in V8's words where they are known.
type SyntaxError struct {
	File, Message string
	// Line and Column, in UTF-16 units, count from 1. Width is the length of the faulty token.
	Line, Column, Width int
	// Incomplete is true when more text could mend the source.
	Incomplete bool
}

func (e *SyntaxError) Error() string { return e.Message }

const (
	endOfInputMessage = "Unexpected end of input"
	badTokenMessage   = "Invalid or unexpected token"
	faultMessage      = "The engine cannot compile this source: "
	awaitMessage      = "await is only valid in async functions and the top level bodies of modules"
)

// ErrorAt makes an error that points at the token at a byte offset.
func (s Source) ErrorAt(offset int, message string) *SyntaxError {
	offset = min(max(offset, 0), len(s.Text))
	at := s.file().Position(offset)
	token, _, _ := strings.Cut(lexemeAt(s.Text, offset).text, "\n")
	return &SyntaxError{
		File: s.Name, Message: message, Line: at.Line + int(s.LineOffset), Column: columnAfter(s.Text[offset-at.Column+1 : offset]),
		Width: utf8.RuneCountInString(token), Incomplete: message == endOfInputMessage,
	}
}

func columnAfter(lineStart string) int { return len(utf16.Encode([]rune(lineStart))) + 1 }

func (s Source) file() *file.File {
	return engine.ShiftedFile(s.Name, s.Text, s.LineOffset, s.ColumnOffset)
}

func (s Source) unexpected(offset int) *SyntaxError {
	offset = min(max(offset, 0), len(s.Text))
	message := badTokenMessage
	switch t := lexemeAt(s.Text, offset); {
	case t.kind == endOfInput:
		message = endOfInputMessage
	case t.kind == quoted:
		message = "Unexpected string"
	case t.text[0] == '`':
		message = "Unexpected template string"
	case t.text[0] >= '0' && t.text[0] <= '9':
		message = "Unexpected number"
	case t.kind == word && !strings.Contains(unbindable, " "+t.text+" "):
		message = "Unexpected identifier '" + t.text + "'"
	case t.kind == word || t.kind == punctuation:
		message = "Unexpected token '" + t.text + "'"
	}
	return s.ErrorAt(offset, message)
}

// parseError rewords a complaint of goja's parser.
func (s Source) parseError(offset int, message string) *SyntaxError {
	offset = min(max(offset, 0), len(s.Text))
	before := strings.TrimRight(s.Text[:offset], " \t")
	switch t := lexemeAt(s.Text, offset); {
	case message == "Unexpected token ILLEGAL":
		err := s.ErrorAt(offset, badTokenMessage)
		err.Incomplete = strings.HasPrefix(t.text, "`")
		return err
	case message == "Maximum nesting depth exceeded":
		return s.ErrorAt(offset, tooDeepMessage)
	case !strings.HasPrefix(message, "Unexpected "):
		return s.ErrorAt(offset, message)
	case t.is("import"):
		return s.ErrorAt(offset, "Cannot use import statement outside a module")
	case strings.HasSuffix(before, "await"):
		return s.ErrorAt(len(before)-len("await"), awaitMessage)
	case message == "Unexpected reserved word" && !t.is("export"):
		return s.ErrorAt(offset, message)
	}
	if operator, ok := strings.CutPrefix(message, "Unexpected token "); ok && len(operator) > 1 &&
		strings.HasPrefix(s.Text[offset:], operator) {
		return s.ErrorAt(offset, "Unexpected token '"+operator+"'")
	}
	return s.unexpected(offset)
}
