// Package dotenv reads .env files, for --env-file, process.loadEnvFile and
// util.parseEnv.
package dotenv

import (
	"maps"
	"slices"
	"strings"
)

// A Variable is one assignment.
type Variable struct{ Name, Value string }

const blanks = " \t"

// Parse returns the variables in text, sorted by name. The last assignment to a
// name wins, and a line that assigns nothing is skipped.
func Parse(text string) []Variable {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r", "")
	values := map[string]string{}
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		before, _, assigns := strings.Cut(line, "=")
		name := strings.Trim(before, blanks)
		if assigns && name != "" && name[0] != '#' {
			name = strings.TrimLeft(strings.TrimPrefix(name, "export "), blanks)
			values[name], rest = cutValue(strings.TrimLeft(text[len(before)+1:], blanks))
		}
		text = rest
	}
	variables := make([]Variable, 0, len(values))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		variables = append(variables, Variable{name, values[name]})
	}
	return variables
}

// cutValue reads the value that starts text, and returns the lines after it.
func cutValue(text string) (value, rest string) {
	line, rest, _ := strings.Cut(text, "\n")
	if line == "" || !strings.Contains("\"'`", line[:1]) {
		value, _, _ = strings.Cut(line, "#")
		return strings.TrimRight(value, blanks), rest
	}
	value, after, closed := strings.Cut(text[1:], line[:1])
	if !closed {
		return line, rest
	}
	if line[0] == '"' {
		value = strings.ReplaceAll(value, `\n`, "\n")
	}
	_, rest, _ = strings.Cut(after, "\n")
	return value, rest
}
