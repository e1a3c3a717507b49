package main

// Reads the suite's files.

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A test is one file, with what its front matter says.
type test struct {
	file                      string
	flags, includes, features []string
	// errorType is set when the test must throw. One that must not even parse
	// begins with a call that throws another type.
	errorType, phase string
}

var (
	frontMatter = regexp.MustCompile(`(?s)/\*---.*?---\*/`)
	field       = regexp.MustCompile(`(?m)(?:^|\r)\s*(\w+): *\[?([^\]\r\n]*)`)
)

func findTests(path string) (tests []test, err error) {
	err = filepath.WalkDir(path, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".js") || strings.Contains(file, "_FIXTURE") {
			return err
		}
		t, err := readTest(file)
		tests = append(tests, t)
		return err
	})
	return tests, err
}

func readTest(file string) (test, error) {
	text, err := os.ReadFile(file)
	fields := map[string]string{}
	for _, match := range field.FindAllStringSubmatch(string(frontMatter.Find(text)), -1) {
		fields[match[1]] = strings.TrimSpace(match[2])
	}
	list := func(name string) []string { return strings.Fields(strings.ReplaceAll(fields[name], ",", " ")) }
	return test{
		file: file, flags: list("flags"), includes: list("includes"), features: list("features"),
		errorType: fields["type"], phase: fields["phase"],
	}, err
}

func (t test) has(flag string) bool { return slices.Contains(t.flags, flag) }

func (t test) usesAny(features ...string) bool {
	return slices.ContainsFunc(t.features, func(feature string) bool { return slices.Contains(features, feature) })
}

// isProposal reports whether the test needs what Node 24 does not offer to JavaScript.
func (t test) isProposal() bool {
	return t.usesAny("source-phase-imports", "import-defer", "import-text", "import-bytes", "export-defer", "Temporal")
}

// needsLoop is true of a test that loads modules, or that waits for more than promises.
func (t test) needsLoop() bool {
	return t.has("module") || t.errorType == "" && t.usesAny("dynamic-import", "Atomics.waitAsync")
}

// harness names the files that run first. A test that must not be run at all needs none.
func (t test) harness() []string {
	switch {
	case t.has("raw") || t.phase == "parse":
		return nil
	case t.has("async"):
		return append([]string{"assert.js", "sta.js", "doneprintHandle.js"}, t.includes...)
	}
	return append([]string{"assert.js", "sta.js"}, t.includes...)
}

func (t test) modes() []string {
	switch {
	case t.has("module"):
		return []string{"module"}
	case t.has("onlyStrict"):
		return []string{"strict"}
	case t.has("noStrict") || t.has("raw"):
		return []string{"sloppy"}
	}
	return []string{"sloppy", "strict"}
}
