package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheCommittedListsAgree(t *testing.T) {
	if tests, err := readTests("."); err != nil || len(tests) == 0 {
		t.Fatalf("%d tests, error %v", len(tests), err)
	}
}

func TestAPartialRunUpdatesOnlyWhatItRan(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"tests.tsv":       "fs\tmended.js\nfs\tbroken.js\nfs\tfine.js\nnet\tunrun.js\n",
		knownFailuresFile: "mended.js\texit 1\nunrun.js\ttimeout\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	tests, err := readTests(folder)
	if err != nil {
		t.Fatal(err)
	}
	ran := matching(tests, regexp.MustCompile("^fs$"))
	ran[0].failure, ran[1].failure = "", "exit 2"

	var printed strings.Builder
	const want = "passes now: mended.js\nfails now: broken.js (exit 2)\nfs              2 of 3\n2 of 3 passed (66.7%)\n"
	if surprises := report(&printed, ran, false); surprises != 2 || printed.String() != want {
		t.Errorf("%d surprises in:\n%s", surprises, &printed)
	}
	if err := writeKnownFailures(folder, tests); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(filepath.Join(folder, knownFailuresFile)); string(got) != "broken.js\texit 2\nunrun.js\ttimeout\n" {
		t.Errorf("wrote:\n%s", got)
	}
}
