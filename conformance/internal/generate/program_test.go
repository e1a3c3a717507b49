package generate

import (
	"strings"
	"testing"
)

func TestASeedAlwaysGivesTheSameProgram(t *testing.T) {
	distinct := map[string]bool{}
	for seed := range uint64(100) {
		source := New(seed).Source()
		if again := New(seed).Source(); again != source {
			t.Fatalf("seed %d gave two programs", seed)
		}
		distinct[source] = true
	}
	if len(distinct) != 100 {
		t.Errorf("100 seeds gave %d programs", len(distinct))
	}
}

func TestShrinkKeepsOnlyWhatFails(t *testing.T) {
	fails := func(p Program) bool {
		return strings.Contains(p.Source(), "log('tick ") && strings.Contains(p.Source(), "log('immediate ")
	}
	tried := 0
	for seed := range uint64(200) {
		if program := New(seed); fails(program) {
			tried++
			if source := program.Shrink(fails).Source(); strings.Count(source, "\n  log('")+strings.Count(source, "\n    log('") != 2 {
				t.Errorf("seed %d shrank to more than two steps:\n%s", seed, source)
			}
		}
	}
	if tried == 0 {
		t.Error("no program had both steps")
	}
}
