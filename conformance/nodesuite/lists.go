package main

// The list of tests, the list of known failures, and the report that compares a run with them.

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const knownFailuresFile = "known-failures.txt"

type test struct {
	area, file  string
	knownToFail bool
	// failure says how the test failed, or is empty. Until the test has run, it is what the list says.
	failure, output string
}

// readRows reads lines of two fields with a tab between them.
func readRows(file string) (rows [][2]string, err error) {
	text, err := os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		first, second, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			return nil, fmt.Errorf("%s: no tab in %q", file, line)
		}
		rows = append(rows, [2]string{first, second})
	}
	return rows, err
}

func readTests(folder string) (tests []*test, err error) {
	rows, err := readRows(filepath.Join(folder, "tests.tsv"))
	if err != nil {
		return nil, err
	}
	byFile := map[string]*test{}
	for _, row := range rows {
		byFile[row[1]] = &test{area: row[0], file: row[1]}
		tests = append(tests, byFile[row[1]])
	}
	rows, err = readRows(filepath.Join(folder, knownFailuresFile))
	for _, row := range rows {
		t := byFile[row[0]]
		if t == nil {
			return nil, fmt.Errorf("%s names %s, which is not in tests.tsv", knownFailuresFile, row[0])
		}
		t.knownToFail, t.failure = true, row[1]
	}
	return tests, err
}

func matching(tests []*test, pattern *regexp.Regexp) []*test {
	return slices.DeleteFunc(slices.Clone(tests), func(t *test) bool {
		return !pattern.MatchString(t.area) && !pattern.MatchString(t.file)
	})
}

func writeKnownFailures(folder string, tests []*test) error {
	var text strings.Builder
	for _, t := range tests {
		if t.failure != "" {
			fmt.Fprintf(&text, "%s\t%s\n", t.file, t.failure)
		}
	}
	return os.WriteFile(filepath.Join(folder, knownFailuresFile), []byte(text.String()), 0o644)
}

// report prints the results by area, and returns how many differ from the list of known failures.
func report(out io.Writer, tests []*test, verbose bool) (surprises int) {
	passed, total, allPassed := map[string]int{}, map[string]int{}, 0
	for _, t := range tests {
		total[t.area]++
		if t.failure == "" {
			passed[t.area]++
			allPassed++
		}
		if t.failure != "" && verbose {
			fmt.Fprintf(out, "--- %s: %s\n%s\n", t.file, t.failure, t.output)
		}
		if t.failure == "" && t.knownToFail {
			fmt.Fprintf(out, "passes now: %s\n", t.file)
			surprises++
		} else if t.failure != "" && !t.knownToFail {
			fmt.Fprintf(out, "fails now: %s (%s)\n", t.file, t.failure)
			surprises++
		}
	}
	for _, area := range slices.Sorted(maps.Keys(total)) {
		fmt.Fprintf(out, "%-12s %4d of %d\n", area, passed[area], total[area])
	}
	fmt.Fprintf(out, "%d of %d passed (%.1f%%)\n", allPassed, len(tests), 100*float64(allPassed)/float64(len(tests)))
	return surprises
}
