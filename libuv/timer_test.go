package libuv_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minijs/libuv"
)

func TestTimersFireByDeadlineThenByStart(t *testing.T) {
	loop, _ := simulatedLoop(t)
	j := &journal{loop: loop}
	restarted := after(loop, time.Second, j.callback("restarted"))
	after(loop, time.Hour, j.callback("late"))
	after(loop, time.Second, j.callback("early"))
	restarted.Start(time.Second)
	j.expect(t, "early@1.timers restarted@1.timers late@2.timers")
}

func TestATimerStartedByATimerWaitsATurn(t *testing.T) {
	loop, _ := simulatedLoop(t)
	j := &journal{loop: loop}
	after(loop, time.Second, j.callback("outer", func() { after(loop, 0, j.callback("inner")) }))
	j.expect(t, "outer@1.timers inner@2.timers")
}

func TestTheTimersPhaseReadsTheClockOnce(t *testing.T) {
	loop, clock := simulatedLoop(t)
	j := &journal{loop: loop}
	after(loop, time.Second, j.callback("slow", func() { clock.now += time.Hour }))
	after(loop, 2*time.Second, j.callback("overdue"))
	j.expect(t, "slow@1.timers overdue@2.timers")
}

func TestATimerMayCancelOneThatIsDue(t *testing.T) {
	loop, _ := simulatedLoop(t)
	j := &journal{loop: loop}
	var closed *libuv.Timer
	after(loop, time.Second, func() {
		closed.Close(j.callback("closed"))
		closed.Start(0)
	})
	closed = after(loop, time.Second, j.callback("fired"))
	j.expect(t, "closed@2.close")
}

// The model is a list in the order of starting, whose earliest deadline must fire next, and on time.
func TestRandomTimersMatchAModel(t *testing.T) {
	type wait struct {
		timer int
		due   time.Duration
	}
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		loop, clock := simulatedLoop(t)
		var model []wait
		timers, changesLeft := make([]*libuv.Timer, 20), 500
		change := func(count int) {
			for ; count > 0 && changesLeft > 0; count, changesLeft = count-1, changesLeft-1 {
				i, delay := random.IntN(len(timers)), time.Duration(random.IntN(12)-2)*time.Millisecond
				model = slices.DeleteFunc(model, func(w wait) bool { return w.timer == i })
				if delay < 0 {
					timers[i].Stop()
					continue
				}
				timers[i].Start(delay)
				model = append(model, wait{i, clock.now + delay})
			}
		}
		for i := range timers {
			timers[i] = libuv.NewTimer(loop, func() {
				want := slices.MinFunc(model, func(a, b wait) int { return cmp.Compare(a.due, b.due) })
				if got := (wait{i, clock.now}); got != want {
					t.Fatalf("seed %d: %v fired, want %v", seed, got, want)
				}
				model = slices.DeleteFunc(model, func(w wait) bool { return w == want })
				change(random.IntN(6))
			})
		}
		change(30)
		if loop.Run(); len(model) > 0 {
			t.Fatalf("seed %d: %v never fired", seed, model)
		}
	}
}
