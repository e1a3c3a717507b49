package conformance

import (
	"flag"
	"slices"
	"testing"

	"minijs/conformance/internal/language"
)

var (
	languageSeed     = flag.Uint64("language.seed", 1, "the seed of the first generated program")
	languagePrograms = flag.Uint64("language.programs", 600, "how many programs to generate")
	languageReports  = flag.Int("language.reports", 3, "how many disagreements to shrink before stopping")
)

func TestGeneratedLanguageMatchesNode(t *testing.T) {
	const batchSize = 500
	node, reports := needNode24(t), 0
	// compare returns node's logs and ours.
	compare := func(programs ...*language.Program) (want, got []string) {
		want, err := language.Run(t.Context(), node, programs)
		check(t, err)
		got, err = language.Run(t.Context(), minijs, programs)
		check(t, err)
		return want, got
	}
	firstFailing := func(programs []*language.Program) (at int) {
		for some := range slices.Chunk(programs, 100) {
			want, got := compare(some...)
			for i := range some {
				if want[i] != got[i] {
					return at + i
				}
			}
			at += len(some)
		}
		return -1
	}
	for first, end := *languageSeed, *languageSeed+*languagePrograms; first < end; first += batchSize {
		var programs []*language.Program
		for seed := first; seed < min(first+batchSize, end); seed++ {
			programs = append(programs, language.Generate(seed))
		}
		want, got := compare(programs...)
		for i, program := range programs {
			if want[i] == got[i] {
				continue
			}
			program = language.Shrink(program, firstFailing)
			want, got := compare(program)
			t.Errorf("seed %d, shrunk:\n%s\nnode:   %s\nminijs: %s", first+uint64(i), program, want[0], got[0])
			if reports++; reports == *languageReports {
				return
			}
		}
	}
}
