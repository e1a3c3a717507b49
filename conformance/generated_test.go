package conformance

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"minijs/conformance/explore"
	"minijs/conformance/internal/generate"
	"minijs/conformance/internal/launch"
)

var (
	programCount = flag.Uint64("programs", 100, "how many generated programs to compare with Node")
	firstSeed    = flag.Uint64("seed", 0, "the seed of the first generated program")
)

// TestGeneratedPrograms checks that whatever Node prints for a random program
// is among the outcomes that --explore finds.
func TestGeneratedPrograms(t *testing.T) {
	node := needNode24(t)
	for seed := *firstSeed; seed < *firstSeed+*programCount; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			program := generate.New(seed)
			report := mismatch(t, node, program, 5000)
			if report == "" {
				return
			}
			program.Shrink(func(smaller generate.Program) bool {
				found := mismatch(t, node, smaller, 100)
				if found != "" {
					report = found
				}
				return found != ""
			})
			t.Error(report)
		})
	}
}

// mismatch describes how Node's output is out of minijs's reach, or returns "".
func mismatch(t *testing.T, node string, program generate.Program, runs int) string {
	path := filepath.Join(t.TempDir(), program.FileName())
	check(t, os.WriteFile(path, []byte(program.Source()), 0o644))
	theirs, err := launch.Command{Program: node, Args: []string{path}, Timeout: hangLimit}.Run(t.Context())
	check(t, err)
	findings, err := explore.Search{Minijs: minijs, Args: []string{path}, Runs: runs, Timeout: hangLimit, Wanted: &theirs.Outcome}.Run(t.Context())
	check(t, err)
	if findings.Find(theirs.Outcome) != nil {
		return ""
	}
	return fmt.Sprintf("%s:\n%s\nnode:\n%s\nminijs, in the first of %d runs:\n%s",
		program.FileName(), program.Source(), theirs.Transcript(), findings.Runs, findings.Outcomes[0].Transcript())
}
