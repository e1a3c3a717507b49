package libuv_test

import (
	"fmt"
	"testing"
	"time"

	"minijs/libuv"
)

func TestPhasesRunInOrder(t *testing.T) {
	loop, clock := simulatedLoop(t)
	loop.Pool = inlinePool{}
	j := &journal{loop: loop}
	near, _ := streamPair(t, loop)
	libuv.NewTimer(loop, nil).Close(j.callback("closed"))
	after(loop, time.Millisecond, j.callback("later"))
	once(loop, libuv.NewCheck, j.callback("check", func() { clock.now += time.Millisecond }))
	submit(loop, j.callback("job"))
	once(loop, libuv.NewPrepare, j.callback("prepare"))
	once(loop, libuv.NewIdle, j.callback("idle"))
	succeed(t, near.Shutdown(func(error) { j.note("shutdown") }))
	after(loop, 0, j.callback("due"))
	j.expect(t, "due@0.timers shutdown@1.pending idle@1.idle prepare@1.prepare job@1.poll check@1.check closed@1.close later@1.timers")
}

func TestPendingRunsEightRoundsAfterPoll(t *testing.T) {
	loop := newLoop(t)
	loop.Pool = inlinePool{}
	var iterations []uint64
	var shutDown func(error)
	shutDown = func(error) {
		if iterations = append(iterations, loop.Metrics().Iterations); len(iterations) <= 9 {
			near, _ := streamPair(t, loop)
			succeed(t, near.Shutdown(shutDown))
		}
	}
	submit(loop, func() { shutDown(nil) })
	loop.Run()
	if got := fmt.Sprint(iterations); got != "[1 1 1 1 1 1 1 1 1 2]" {
		t.Error(got)
	}
}

func TestHandlesCloseNewestFirstAndNewcomersWaitATurn(t *testing.T) {
	loop := newLoop(t)
	j := &journal{loop: loop}
	first, late := libuv.NewTimer(loop, nil), libuv.NewTimer(loop, nil)
	first.Close(j.callback("first"))
	libuv.NewTimer(loop, nil).Close(j.callback("second", func() { late.Close(j.callback("late")) }))
	first.Close(j.callback("twice"))
	j.expect(t, "second@1.close first@1.close late@2.close")
}

func TestWhatKeepsTheLoopAlive(t *testing.T) {
	for name, c := range map[string]struct {
		alive   bool
		arrange func(*libuv.Loop)
	}{
		"nothing":          {false, func(*libuv.Loop) {}},
		"a started timer":  {true, func(l *libuv.Loop) { after(l, time.Hour, nil) }},
		"a stopped timer":  {false, func(l *libuv.Loop) { after(l, time.Hour, nil).Stop() }},
		"an unref'd timer": {false, func(l *libuv.Loop) { after(l, time.Hour, nil).Unref() }},
		"refs do not add up": {false, func(l *libuv.Loop) {
			timer := after(l, time.Hour, nil)
			timer.Ref()
			timer.Unref()
		}},
		"an unref'd handle that is closing": {true, func(l *libuv.Loop) {
			timer := after(l, time.Hour, nil)
			timer.Unref()
			timer.Close(nil)
		}},
		"an Async":       {true, func(l *libuv.Loop) { libuv.NewAsync(l, nil) }},
		"a job":          {true, func(l *libuv.Loop) { submit(l, nil) }},
		"an idle stream": {false, func(l *libuv.Loop) { streamPair(t, l) }},
	} {
		loop := newLoop(t)
		if c.arrange(loop); loop.Alive() != c.alive {
			t.Errorf("%s: alive is %v", name, !c.alive)
		}
	}
}

func TestADeadLoopSkipsEvenOverdueTimers(t *testing.T) {
	loop := newLoop(t)
	j := &journal{loop: loop}
	after(loop, 0, j.callback("overdue")).Unref()
	j.expect(t, "")
	libuv.NewTimer(loop, nil).Close(nil)
	j.expect(t, "overdue@0.timers")
}

func TestStopFinishesTheIterationAndRunResumes(t *testing.T) {
	loop, _ := simulatedLoop(t)
	j := &journal{loop: loop}
	after(loop, time.Hour, j.callback("timer"))
	once(loop, libuv.NewPrepare, loop.Stop)
	once(loop, libuv.NewCheck, j.callback("check"))
	j.expect(t, "check@1.check")
	j.expect(t, "timer@2.timers")
}

func TestPollSleepsOnlyWhenNothingElseWaits(t *testing.T) {
	for name, c := range map[string]struct {
		timeout time.Duration
		arrange func(*libuv.Loop)
	}{
		"no timer":         {libuv.Forever, func(*libuv.Loop) {}},
		"two timers":       {time.Second, func(l *libuv.Loop) { after(l, time.Hour, nil); after(l, time.Second, nil) }},
		"an unref'd timer": {time.Second, func(l *libuv.Loop) { after(l, time.Second, nil).Unref() }},
		"an idle handle":   {0, func(l *libuv.Loop) { libuv.NewIdle(l, func() {}).Start() }},
		"a closing handle": {0, func(l *libuv.Loop) { libuv.NewTimer(l, nil).Close(nil) }},
	} {
		loop := loopWith(t, &fakeClock{})
		libuv.NewAsync(loop, nil)
		c.arrange(loop)
		loop.Hooks = &libuv.Hooks{PollStart: func(timeout time.Duration) {
			if loop.Stop(); timeout != c.timeout {
				t.Errorf("%s: timeout %v, want %v", name, timeout, c.timeout)
			}
		}}
		loop.Run()
	}
}

func TestPhaseHandlesMayStopEachOther(t *testing.T) {
	loop := newLoop(t)
	j := &journal{loop: loop}
	older := libuv.NewIdle(loop, j.callback("older"))
	older.Start()
	once(loop, libuv.NewIdle, j.callback("newer", older.Stop, func() { once(loop, libuv.NewIdle, j.callback("newcomer")) }))
	j.expect(t, "newer@1.idle newcomer@2.idle")
}
