package json

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// fail throws a SyntaxError that names the current position.
func (p *parser[T]) fail(problem string) { panic(p.errorHere(problem)) }

func (p *parser[T]) errorHere(problem string) *goja.Object {
	line, lineStart := 1, 0
	for i, c := range p.text[:p.at] {
		if c == '\n' || c == '\r' && (i+1 == p.at || p.text[i+1] != '\n') {
			line, lineStart = line+1, i+1
		}
	}
	return p.realm.SyntaxError("%s at position %d (line %d column %d)", problem, p.at, line, p.at-lineStart+1)
}

const (
	// quotedAround is how much text V8 quotes on each side of a bad token.
	quotedAround = 10
	// quotedWhole is the length up to which it quotes everything.
	quotedWhole = 2 * quotedAround
)

// unexpected makes the error for a character that cannot come next.
func (p *parser[T]) unexpected() *goja.Object {
	switch c := p.peek(); {
	case c == endOfText:
		return p.realm.SyntaxError("Unexpected end of JSON input")
	case c == '"':
		return p.errorHere("Unexpected string in JSON")
	case c == '-' || isDigit(c):
		return p.errorHere("Unexpected number in JSON")
	}
	start, end, before, after := 0, len(p.text), "", ""
	if end > quotedWhole {
		if p.at >= quotedAround {
			start, before = p.at-quotedAround, "..."
		}
		if p.at < end-quotedAround {
			end, after = p.at+quotedAround, "..."
		}
	} else if text := p.source.String(); text == "undefined" || text == "NaN" || text == "Infinity" || text == "[object Object]" {
		return p.realm.SyntaxError(`"%s" is not valid JSON`, text)
	}
	return p.realm.SyntaxError(`Unexpected token '%s', %s"%s"%s is not valid JSON`,
		p.source.Substring(p.at, p.at+1), before, p.source.Substring(start, end), after)
}

// circular makes the error for a value that contains itself. path runs from
// that value to the holder of key.
func circular(r *raw.Realm, path []step, key member) *goja.Object {
	var message strings.Builder
	fmt.Fprintf(&message, "Converting circular structure to JSON\n    --> starting at object with constructor '%s'", raw.ClassName(path[0].object))
	for i := 1; i < len(path); i++ {
		if i <= 2 || i == len(path)-1 {
			fmt.Fprintf(&message, "\n    |     %s -> object with constructor '%s'", path[i].key.describe(), raw.ClassName(path[i].object))
		} else if i == 3 {
			message.WriteString("\n    |     ...")
		}
	}
	return r.TypeError("%s\n    --- %s closes the circle", message.String(), key.describe())
}

func (m member) describe() string {
	switch {
	case m.inArray:
		return fmt.Sprintf("index %d", m.index)
	case m.name == "":
		return "<anonymous>"
	}
	return "property '" + m.name.String() + "'"
}
