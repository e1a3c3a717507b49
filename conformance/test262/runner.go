package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

//go:embed driver.cjs
var driver string

const timeLimit = 2 * time.Minute

// A test is one file, with what its front matter says.
type test struct {
	file                      string
	flags, includes, features []string
	// errorType is set when the test must throw. One that must not even start
	// begins with a throw of another type.
	errorType string
}

var (
	frontMatter = regexp.MustCompile(`(?s)/\*---.*?---\*/`)
	field       = regexp.MustCompile(`(?m)^\s*(\w+): *\[?([^\]\n]*)`)
)

func readTest(file string) (test, error) {
	text, err := os.ReadFile(file)
	fields := map[string]string{}
	for _, match := range field.FindAllStringSubmatch(frontMatter.FindString(string(text)), -1) {
		fields[match[1]] = strings.TrimSpace(match[2])
	}
	list := func(name string) []string { return strings.Fields(strings.ReplaceAll(fields[name], ",", " ")) }
	return test{
		file: file, flags: list("flags"), includes: list("includes"), features: list("features"),
		errorType: fields["type"],
	}, err
}

// isProposal reports whether the test needs what Node 24 does not offer to JavaScript.
func (t test) isProposal() bool {
	proposals := []string{"source-phase-imports", "import-defer", "import-text", "import-bytes", "export-defer", "Temporal"}
	return slices.ContainsFunc(t.features, func(feature string) bool { return slices.Contains(proposals, feature) })
}

func (t test) has(flag string) bool { return slices.Contains(t.flags, flag) }

type runner struct {
	binary, checkout string
	// oneMode skips the strict run of a test that allows both.
	oneMode bool
}

// run runs a test in each mode that it asks for.
func (r runner) run(t test) error {
	if t.has("module") {
		return r.runAs(t, "module")
	}
	if !t.has("onlyStrict") {
		if err := r.runAs(t, "sloppy"); err != nil || r.oneMode || t.has("noStrict") || t.has("raw") {
			return err
		}
	}
	return r.runAs(t, "strict")
}

func (r runner) runAs(t test, mode string) error {
	var harness []string
	for _, name := range append([]string{"assert.js", "sta.js", "doneprintHandle.js"}, t.includes...) {
		harness = append(harness, filepath.Join(r.checkout, "harness", name))
	}
	plan, err := json.Marshal(struct {
		File, Mode string
		Harness    []string
	}{t.file, mode, harness})
	if err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	flags := []string{"--unhandled-rejections=none", "--no-warnings", "-e", driver, string(plan)}
	output, err := exec.CommandContext(limited, r.binary, flags...).CombinedOutput()

	if limited.Err() != nil {
		return fmt.Errorf("%s: hung", mode)
	}
	expected := []string{"finished"}
	if t.errorType != "" {
		expected = []string{"threw " + t.errorType + ":"}
	} else if t.has("async") {
		expected = append(expected, "Test262:AsyncTestComplete")
	}
	report := string(output)
	isMissing := func(part string) bool { return !strings.Contains(report, part) }
	if err != nil || slices.ContainsFunc(expected, isMissing) || !isMissing("Test262:AsyncTestFailure") {
		return fmt.Errorf("%s: wanted %q, got %.200q", mode, expected, report)
	}
	return nil
}
