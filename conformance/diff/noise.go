package diff

// Finds the words that vary between node's own runs: times, ports, pids and
// temporary names. Only those are masked.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	// maskText stands for a masked word.
	maskText = "\x00"
	// namesNeeded is how many values show that a word without digits is random.
	namesNeeded = 3
)

var (
	wordPattern = regexp.MustCompile(`\d+\.\d+[[:alnum:]]*|[[:alnum:]]+`)
	digitRuns   = regexp.MustCompile(`\d+(\.\d+)?`)
)

// A place is where a word stands in a run's output, whatever the order of lines.
type place struct {
	// shape is the line without the words that might vary.
	shape string
	// line counts the lines of that shape, and word those words in it.
	line, word int
}

// noise knows the places that vary.
type noise struct {
	// runsWith counts the runs in which each word appears.
	runsWith map[string]int
	values   map[place][]string
}

func findNoise(runs [][]string) noise {
	n := noise{runsWith: map[string]int{}, values: map[place][]string{}}
	for _, run := range runs {
		words := wordPattern.FindAllString(strings.Join(run, ""), -1)
		slices.Sort(words)
		for _, word := range slices.Compact(words) {
			n.runsWith[word]++
		}
	}
	words := make([]map[place]string, len(runs))
	for i, run := range runs {
		words[i] = map[place]string{}
		n.rewrite(run, func(at place, word string) string {
			if words[i][at] = word; !slices.Contains(n.values[at], word) {
				n.values[at] = append(n.values[at], word)
			}
			return word
		})
	}
	for at, values := range n.values {
		if len(values) < 2 || len(values) < namesNeeded && !allHaveDigits(values) {
			delete(n.values, at)
		}
	}
	n.forgetMoves(words)
	return n
}

// forgetMoves drops the places that vary only since lines of one shape trade places.
func (n noise) forgetMoves(runs []map[place]string) {
	columns := map[place][]place{}
	for at := range n.values {
		column := place{shape: at.shape, word: at.word}
		columns[column] = append(columns[column], at)
	}
	for _, places := range columns {
		contents := func(run map[place]string) (words []string) {
			for _, at := range places {
				words = append(words, run[at])
			}
			return sorted(words)
		}
		if inEvery(runs, func(run map[place]string) bool { return slices.Equal(contents(run), contents(runs[0])) }) {
			for _, at := range places {
				delete(n.values, at)
			}
		}
	}
}

// rewrite replaces each word that might vary: one with a digit, or one that no two runs share.
func (n noise) rewrite(lines []string, replace func(at place, word string) string) []string {
	mightVary := func(word string) bool { return hasDigit(word) || n.runsWith[word] < 2 }
	rewritten, linesOf := make([]string, len(lines)), map[string]int{}
	for i, line := range lines {
		shape := wordPattern.ReplaceAllStringFunc(line, func(word string) string {
			if mightVary(word) {
				return maskText
			}
			return word
		})
		at := place{shape: shape, line: linesOf[shape]}
		linesOf[shape]++
		rewritten[i] = wordPattern.ReplaceAllStringFunc(line, func(word string) string {
			if !mightVary(word) {
				return word
			}
			at.word++
			return replace(at, word)
		})
	}
	return rewritten
}

// mask hides the words that stand where node's vary. doubt describes the first
// of them that does not look like node's.
func (n noise) mask(lines []string) (masked []string, doubt string) {
	masked = n.rewrite(lines, func(at place, word string) string {
		values := n.values[at]
		if values == nil || !hasDigit(word) && allHaveDigits(values) && !slices.ContainsFunc(values, hasLengthOf(word)) {
			return word
		}
		if doubt == "" && !resembles(word, values) {
			doubt = fmt.Sprintf("%q stands where node's runs have words unlike it, such as %q and %q", word, values[0], values[1])
		}
		return maskText
	})
	return masked, doubt
}

// resembles reports whether word could be one more of the values.
func resembles(word string, values []string) bool {
	form := func(word string) string { return digitRuns.ReplaceAllString(word, "0") }
	if !inEvery(values, func(value string) bool { return form(value) == form(values[0]) }) {
		return !slices.Contains([]string{"undefined", "null", "NaN"}, word) && slices.ContainsFunc(values, hasLengthOf(word))
	}
	return form(word) == form(values[0])
}

func hasLengthOf(word string) func(string) bool {
	return func(other string) bool { return len(other) == len(word) }
}

func hasDigit(word string) bool { return strings.ContainsAny(word, "0123456789") }

func allHaveDigits(words []string) bool { return inEvery(words, hasDigit) }

func inEvery[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
