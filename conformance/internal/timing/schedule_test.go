package timing

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func FuzzParseToken(f *testing.F) {
	for _, seed := range []string{"v2", "v2-hold12.k3f9a2x.u8d7f6q-random7", "v2-", "v2-cut1", "v2-hold01.a", "v2-random1.a", "v1-0.1", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, token string) {
		if schedule, err := ParseToken(token); err == nil && (schedule.Token() != token || schedule.Delay() < 0) {
			t.Errorf("%q came back as %q, with a delay of %v", token, schedule.Token(), schedule.Delay())
		}
	})
}

func TestSchedulesSurviveTheirTokens(t *testing.T) {
	random, effects := rand.New(rand.NewPCG(1, 2)), []Effect{Hold, Stall, Pause, Early, Cut, Took}
	for range 200 {
		schedule := Schedule{{Effect: Random, Amount: random.IntN(1e6)}}
		for range random.IntN(5) {
			step := Name(0).numbered(random.Int())
			schedule = append(schedule, Departure{effects[random.IntN(len(effects))], random.IntN(500), step, Name(random.IntN(2)) * step.with("x")})
		}
		if parsed, err := ParseToken(schedule.Token()); err != nil || !slices.Equal(parsed, schedule) {
			t.Fatalf("%s came back as %v, %v", schedule.Token(), parsed, err)
		}
	}
}

func TestCutsFallWhereNodeCouldCut(t *testing.T) {
	for _, c := range []struct {
		input string
		isTCP bool
		want  []int
	}{
		{"a", true, nil},
		{"a€b\n", true, []int{2, 5, 1, 3}},
		{"ready\n", false, nil},
		{"one\ntwo\n", false, []int{4}},
	} {
		if got := cutsOf([]byte(c.input), c.isTCP); !slices.Equal(got, c.want) {
			t.Errorf("%q: want %v, got %v", c.input, c.want, got)
		}
	}
}
