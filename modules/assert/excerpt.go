package assert

// Finds the text of a failed call in its source.

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// callAt returns the call whose callee or opening parenthesis is at column, as
// far as it lies on the line.
func callAt(line []rune, column int) string {
	column = min(max(column, 0), len(line))
	open := slices.Index(line[column:], '(')
	if open < 0 {
		return ""
	}
	open += column
	var call strings.Builder
	for _, r := range line[calleeStart(line, open):argumentsEnd(line, open)] {
		if r < ' ' && r != '\t' && r != '\r' {
			fmt.Fprintf(&call, `\u%04x`, r)
		} else {
			call.WriteRune(r)
		}
	}
	return strings.TrimLeft(strings.TrimSpace(call.String()), "?.")
}

// calleeStart walks back over a chain such as a.b['c'].
func calleeStart(line []rune, end int) int {
	brackets := 0
	for ; end > 0; end-- {
		switch r := line[end-1]; {
		case r == ']':
			brackets++
		case brackets > 0:
			if r == '[' {
				brackets--
			}
		case r == '?' && line[end] == '.', unicode.IsLetter(r), unicode.IsDigit(r), strings.ContainsRune("._$#", r):
		default:
			return end
		}
	}
	return 0
}

func argumentsEnd(line []rune, open int) int {
	depth, quote := 0, rune(0)
	for at := open; at < len(line); at++ {
		switch r := line[at]; {
		case r == '\\':
			at++
		case quote != 0:
			if r == quote {
				quote = 0
			}
		case strings.ContainsRune("'\"`", r):
			quote = r
		case r == '(':
			depth++
		case r == ')':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return len(line)
}
