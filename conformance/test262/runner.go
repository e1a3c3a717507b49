package main

// Runs tests in processes of a runtime.

import (
	"bufio"
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

//go:embed *.cjs
var drivers embed.FS

const (
	timeLimit = 2 * time.Minute
	// batchSize is how many tests share a process.
	batchSize = 100
)

// A plan is one run of a test, as driver.cjs reads it.
type plan struct {
	File, Mode string
	Harness    []string
	NeedsLoop  bool

	test test
}

// A failure is the first run of a test that went wrong.
type failure struct {
	file, reason string
	// isFatal says that the runtime hung or ended, which no list excuses.
	isFatal bool
}

type runner struct {
	binary, checkout string
	// oneMode skips the strict run of a test that allows both.
	oneMode bool
}

// install adds our files to the checkout.
func (r runner) install() error {
	// The suite's fixtures are modules, whether or not they look it.
	err := os.WriteFile(filepath.Join(r.checkout, "test", "package.json"), []byte(`{"type": "module"}`), 0o644)
	for _, name := range []string{"driver.cjs", "realm.cjs"} {
		text, readErr := drivers.ReadFile(name)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(r.checkout, name), text, 0o644))
	}
	return err
}

func (r runner) plans(tests []test) (plans []plan) {
	for _, t := range tests {
		var harness []string
		for _, name := range t.harness() {
			harness = append(harness, filepath.Join(r.checkout, "harness", name))
		}
		for i, mode := range t.modes() {
			if i == 0 || !r.oneMode {
				plans = append(plans, plan{File: t.file, Mode: mode, Harness: harness, NeedsLoop: t.needsLoop(), test: t})
			}
		}
	}
	return plans
}

// run starts a new process after each plan that ends one.
func (r runner) run(plans []plan) (failures []failure, err error) {
	for len(plans) > 0 {
		reports, ending, err := r.execute(plans)
		if err != nil {
			return nil, err
		}
		for i, report := range reports {
			if p := plans[i]; ending != "" && i == len(reports)-1 {
				failures = append(failures, failure{p.File, fmt.Sprintf("%s: %s after %.300q", p.Mode, ending, report), true})
			} else if expected := p.test.expected(); !satisfies(report, expected) {
				reason := fmt.Sprintf("%s: wanted %q, got %.200q", p.Mode, expected, report)
				failures = append(failures, failure{p.File, reason, strings.Contains(report, "internal error")})
			}
		}
		plans = plans[len(reports):]
	}
	return failures, nil
}

// execute returns what one process printed for each plan that it began, and how the last ended it, if badly.
func (r runner) execute(plans []plan) (reports []string, ending string, err error) {
	input, err := json.Marshal(plans)
	if err != nil {
		return nil, "", err
	}
	command := exec.Command(r.binary, "--unhandled-rejections=none", "--no-warnings", filepath.Join(r.checkout, "driver.cjs"))
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, "", err
	}
	command.Stdin, command.Stderr = bytes.NewReader(input), command.Stdout
	if err := command.Start(); err != nil {
		return nil, "", err
	}
	watchdog := time.AfterFunc(timeLimit, func() { _ = command.Process.Kill() })
	var report strings.Builder
	for lines := bufio.NewReader(output); ; {
		line, err := lines.ReadString('\n')
		if line == "\f\n" {
			reports = append(reports, report.String())
			report.Reset()
			watchdog.Reset(timeLimit)
		} else if report.WriteString(line); err != nil {
			break
		}
	}
	switch exit := command.Wait(); {
	case !watchdog.Stop():
		ending = "hung"
	case exit != nil:
		ending = exit.Error()
	case len(reports) < len(plans):
		ending = "ended early"
	}
	if len(reports) < len(plans) {
		reports = append(reports, report.String())
	}
	return reports, ending, nil
}

// expected returns what a run that passes prints.
func (t test) expected() []string {
	switch {
	case t.errorType != "":
		return []string{"threw " + t.errorType + ":"}
	case t.has("async"):
		return []string{"finished", "Test262:AsyncTestComplete"}
	}
	return []string{"finished"}
}

func satisfies(report string, expected []string) bool {
	lines := strings.Split(report, "\n")
	lacks := func(start string) bool {
		return !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, start) })
	}
	return !slices.ContainsFunc(expected, lacks) && lacks("Test262:AsyncTestFailure")
}
