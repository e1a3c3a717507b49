package diff

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"minijs/conformance/internal/launch"
)

// printed makes a run from lines joined by "|".
func printed(text string) observation {
	return observation{Result: launch.Result{Outcome: launch.Outcome{Stdout: strings.ReplaceAll(text, "|", "\n") + "\n", Ending: "exit 0"}}}
}

func verdictOn(ours string, theirs ...string) Verdict {
	var runs []observation
	for _, text := range theirs {
		runs = append(runs, printed(text))
	}
	verdict, _ := newEvidence(runs).judge(printed(ours))
	return verdict
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		want   Verdict
		ours   string
		theirs []string
	}{
		{Race, "took 31.5ms", []string{"took 2ms", "took 2.25ms"}},
		{Race, "in /tmp/x-QwErTy", []string{"in /tmp/x-a1b2c3", "in /tmp/x-Zxcvbn", "in /tmp/x-900210"}},
		{Race, "105 b|106 a", []string{"101 a|102 b", "103 b|104 a"}},
		{Race, "c|b|a", []string{"a|b|c", "b|c|a", "c|a|b"}},
		{Different, "105 b|106 a", []string{"101 a|102 b", "103 a|104 b"}},
		{Different, "n 43|n 7", []string{"n 42|n 5", "n 42|n 6"}},
		{Different, "1|1", []string{"1|2", "2|1"}},
		{Different, "a|a", []string{"a|b", "b|a"}},
		{Different, "took NaN", []string{"took 1", "took 2"}},
		{Different, "took -3", []string{"took 1", "took 2"}},
		{Different, "5|extra", []string{"1", "2"}},
		{Inconclusive, "id null", []string{"id a1b2", "id zzzz", "id 9x9x"}},
		{Inconclusive, "tie", []string{"won", "out"}},
		// Node never parts these pairs.
		{Inconclusive, "a|b|a done|b done", []string{"a|a done|b|b done", "b|b done|a|a done"}},
	} {
		if got := verdictOn(c.ours, c.theirs...); got != c.want {
			t.Errorf("%q beside %q is %s, want %s", c.ours, c.theirs, got, c.want)
		}
	}
}

func TestNoiseHidesNoSteadyWord(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		// An empty word is a time.
		words := make([]string, 2+random.IntN(12))
		for i := range words {
			words[i] = []string{"", "", "ok", "7", "8", "x1"}[random.IntN(6)]
		}
		words[0], words[1] = "", "7"
		random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		clock := 5000
		run := func(spoil int) string {
			var text strings.Builder
			for i, word := range words {
				if clock++; word == "" {
					word = fmt.Sprint(clock)
				} else if i == spoil {
					word = "9"
				}
				text.WriteString(word + []string{" ", " ", "|"}[i%3])
			}
			return text.String()
		}
		theirs := []string{run(-1), run(-1), run(-1)}
		if got := verdictOn(run(-1), theirs...); got != Race {
			t.Errorf("a faithful run beside %q is %s", theirs, got)
		}
		for spoil, word := range words {
			if ours := run(spoil); word != "" && verdictOn(ours, theirs...) != Different {
				t.Errorf("%q passes beside %q", ours, theirs)
			}
		}
	}
}

func FuzzTakeRecords(f *testing.F) {
	f.Add(recordMark + `{"kind":"main script"}` + "\nhello" + recordMark + `{"kind":"await","parent":0}` + "\n")
	f.Fuzz(func(t *testing.T, stdout string) {
		printed, callbacks, err := callbackNames{}.takeRecords(stdout)
		if err == nil && (len(callbacks) == 0 || len(printed) >= len(stdout)) {
			t.Errorf("took %d records, leaving %q", len(callbacks), printed)
		}
	})
}
