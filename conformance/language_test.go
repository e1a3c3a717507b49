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
	node, reports, modes := needNode24(t), 0, []string{"off", "on", "eager"}
	run := func(runtime, mode string, programs ...*language.Program) []string {
		logs, err := language.Run(t.Context(), runtime, mode, programs)
		check(t, err)
		return logs
	}
	firstFailing := func(mode string, programs []*language.Program) (at int) {
		for some := range slices.Chunk(programs, 100) {
			want, got := run(node, mode, some...), run(minijs, mode, some...)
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
		want, got := run(node, "", programs...), map[string][]string{}
		for _, mode := range modes {
			got[mode] = run(minijs, mode, programs...)
		}
		for i, program := range programs {
			wrong := slices.DeleteFunc(slices.Clone(modes), func(mode string) bool { return got[mode][i] == want[i] })
			if len(wrong) == 0 {
				continue
			}
			program = language.Shrink(program, func(variants []*language.Program) int { return firstFailing(wrong[0], variants) })
			t.Errorf("seed %d, with shortcuts %v:\n%s\nnode:   %s\nminijs: %s", first+uint64(i), wrong, program,
				run(node, "", program)[0], run(minijs, wrong[0], program)[0])
			if reports++; reports == *languageReports {
				return
			}
		}
	}
}
