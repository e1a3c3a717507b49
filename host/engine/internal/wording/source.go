package wording

import (
	"strings"
	"unicode/utf8"
)

// These functions read an expression out of the source around a known position.
// They serve messages only, so they give up on anything unusual.

// maxSpan is how far from its position an expression is followed.
const maxSpan = 2000

const intermediate = "(intermediate value)"

func isNamePart(c byte) bool {
	return c == '_' || c == '$' || c == '#' || c >= utf8.RuneSelf || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z'
}

func trimEnd(text string) string { return strings.TrimRight(text, " \t\r\n") }

// NameBefore returns the start of the name that ends at offset, or offset.
func NameBefore(source string, offset int) int {
	start := offset
	for start > 0 && isNamePart(source[start-1]) {
		start--
	}
	return start
}

// nameAt returns the name that starts at offset.
func nameAt(source string, offset int) string {
	end := offset
	for end < len(source) && isNamePart(source[end]) {
		end++
	}
	return source[offset:end]
}

// matching returns the position of the bracket that pairs with the one at
// offset, looking in the direction of step, or -1.
func matching(source string, offset, step int) int {
	depth := 0
	for at, left := offset, maxSpan; at >= 0 && at < len(source) && left > 0; at, left = at+step, left-1 {
		switch c := source[at]; c {
		case '(', '[', '{':
			depth += step
		case ')', ']', '}':
			depth -= step
		case '"', '\'', '`':
			for at += step; at > 0 && at < len(source) && (source[at] != c || source[at-1] == '\\'); at += step {
				left--
			}
		}
		if depth == 0 {
			return at
		}
	}
	return -1
}

func isKeyword(word string) bool {
	switch word {
	case "return", "await", "yield", "typeof", "void", "new", "of", "in", "throw", "case", "else", "do", "if", "while", "for":
		return true
	}
	return false
}

// chainEndingAt prints the chain of names, indices and calls at the end of
// text as V8 does. before is what precedes the chain.
func chainEndingAt(text string) (chain, before string) {
	for text = trimEnd(text); text != "" && len(chain) < maxSpan; text = trimEnd(text) {
		last := len(text) - 1
		switch c := text[last]; {
		case isNamePart(c):
			start := NameBefore(text, len(text))
			chain, text = text[start:]+chain, trimEnd(text[:start])
			if !strings.HasSuffix(text, ".") || strings.HasSuffix(text, "...") {
				return chain, text
			}
		case strings.HasSuffix(text, "?."):
			chain, text = "?."+chain, text[:last-1]
		case c == '.':
			chain, text = "."+chain, text[:last]
		case c == '"' || c == '\'':
			start := max(strings.LastIndexByte(text[:last], c), 0)
			return `"` + text[min(start+1, last):last] + `"` + chain, text[:start]
		case c == ')' || c == ']':
			open := matching(text, last, -1)
			if open < 0 {
				return intermediate + chain, ""
			}
			inside := strings.TrimSpace(text[open+1 : last])
			if text = trimEnd(text[:open]); !endsInOperand(text) {
				return printGroup(c, inside) + chain, text
			}
			chain = printSuffix(c, inside) + chain
		default:
			return intermediate + chain, ""
		}
	}
	return intermediate + chain, ""
}

func endsInOperand(text string) bool {
	if word := text[NameBefore(text, len(text)):]; word != "" {
		return !isKeyword(word) || strings.HasSuffix(text, "."+word)
	}
	return strings.HasSuffix(text, ")") || strings.HasSuffix(text, "]") || strings.HasSuffix(text, "?.")
}

func printSuffix(closer byte, inside string) string {
	switch {
	case closer == ')':
		return "(...)"
	case len(inside) > 1 && strings.ContainsAny(inside[:1], `"'`) && strings.Count(inside, inside[:1]) == 2 && inside[0] == inside[len(inside)-1]:
		return "." + inside[1:len(inside)-1]
	}
	return "[" + inside + "]"
}

// printGroup prints an array literal or an expression in parentheses.
func printGroup(closer byte, inside string) string {
	if closer == ']' {
		return "[" + strings.ReplaceAll(inside, ", ", ",") + "]"
	}
	switch chain, before := chainEndingAt(inside); {
	case before == "" && !strings.HasPrefix(chain, intermediate):
		return chain
	case before == "0,": // how compilers call an import
		return "(0 , " + chain + ")"
	}
	return intermediate
}

// chainThrough prints the chain whose last link starts at offset.
func chainThrough(source string, offset int) (chain, before string) {
	end := offset + len(nameAt(source, offset))
	if end == offset && offset < len(source) && strings.IndexByte("([", source[offset]) >= 0 {
		end = matching(source, offset, 1) + 1
	}
	if end <= offset {
		return intermediate, ""
	}
	return chainEndingAt(source[:end])
}

// constructorAt prints what the `new` at offset is applied to.
func constructorAt(source string, offset int) string {
	rest := strings.TrimSpace(strings.TrimPrefix(source[offset:], "new"))
	end := 0
	for end < len(rest) && (isNamePart(rest[end]) || rest[end] == '.' || rest[end] == '[' || end == 0 && rest[0] == '(') {
		if rest[end] == '[' || rest[end] == '(' {
			end = max(matching(rest, end, 1), end)
		}
		end++
	}
	chain, _ := chainEndingAt(rest[:end])
	return chain
}
