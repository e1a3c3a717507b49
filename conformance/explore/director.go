package explore

// Steers one run by a schedule, and notes the choices that it met.

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/trace"
	"minijs/libuv"
)

const (
	// slack is "a few milliseconds": the most that one choice lets pass.
	slack = 4 * time.Millisecond
	// slowestQuickJob parts the short waits for a file from the long ones, in tokens.
	slowestQuickJob = 20 * time.Millisecond
	// readCost passes at each look at the clock, so that busy waits end.
	readCost = 2 * time.Microsecond
	// choicesKept bounds the report of one run.
	choicesKept = 5_000

	// searchVariable holds the date at which a Search began, in milliseconds. It
	// also asks for a report on reportFD.
	searchVariable = "MINIJS_SEARCH"
	reportFD       = 3
)

// A choice is a moment at which timing could go several ways.
type choice struct {
	At      position
	Options []Option
	// Printed is the length of stdout so far.
	Printed int
}

func (o Option) taking(delay time.Duration) Option {
	o.Delay = delay
	return o
}

// matterIf marks every option as one that could change the order.
func (c *choice) matterIf(matters bool) {
	for i := range c.Options {
		c.Options[i].Matters = c.Options[i].Matters || matters
	}
}

// An Option is one way that a choice can go.
type Option struct {
	Text  string
	Sites []trace.Site
	// Delay is the time that it lets pass.
	Delay time.Duration
	// Matters is set, perhaps later in the run, when taking it could change the order.
	Matters bool
}

func option(text string, tasks ...*trace.Task) Option {
	o := Option{Text: text}
	for _, task := range tasks {
		if task.At != nil {
			o.Sites = append(o.Sites, *task.At)
		}
	}
	return o
}

// A report is what a run tells the Search.
type report struct {
	Choices []*choice
	// Overflowed says that there were more choices than choicesKept.
	Overflowed bool
	// Outside says that the script waited on something whose timing is not ours.
	Outside bool
}

// A Director makes a Runtime follow a Schedule. It is the loop's clock and
// pool, and learns what is pending by being a writer of the trace.
type Director struct {
	loop     *libuv.Loop
	now      time.Duration
	epoch    time.Time
	reportTo *os.File

	remaining  Schedule
	met, waits int // choices so far, and long waits since the last
	printed    int
	report     report

	timers     []*timer
	immediates []*trace.Task
	pool       heldJobs
}

// NewDirector makes a Director, which belongs in Options.Clock and in the trace's session.
func NewDirector(schedule Schedule) *Director {
	d := &Director{remaining: schedule, epoch: time.Now()}
	if epoch, err := strconv.ParseInt(os.Getenv(searchVariable), 10, 64); err == nil {
		d.epoch, d.reportTo = time.UnixMilli(epoch), os.NewFile(reportFD, "report")
		unix.CloseOnExec(reportFD)
		_ = os.Unsetenv(searchVariable)
	}
	return d
}

// Attach takes over what else makes one run of rt differ from the next.
func (d *Director) Attach(rt *host.Runtime) {
	d.loop = rt.Loop
	d.loop.Pool = d
	d.loop.Hooks = &libuv.Hooks{Phase: d.onPhase, PollStart: d.onPollStart, PollEnd: d.onPollEnd}
	rt.VM.SetTimeSource(func() time.Time { return d.epoch.Add(d.Now()) })
	rt.VM.SetRandSource(rand.New(rand.NewPCG(1, 1)).Float64)
}

// Now implements [libuv.Clock].
func (d *Director) Now() time.Duration {
	d.now += readCost
	return d.now
}

// millisecond is the time as timers see it.
func (d *Director) millisecond() time.Duration { return d.now.Truncate(time.Millisecond) }

// choose returns the index of the option that the schedule takes.
func (d *Director) choose(options []Option, matters bool) (int, *choice) {
	c := &choice{position{Number: d.met}, options, d.printed}
	c.matterIf(matters)
	if len(options) == 1 {
		return 0, c
	}
	d.met, d.waits = d.met+1, 0
	return d.pick(c), c
}

// chooseLongWait reports whether the schedule takes wait.
func (d *Director) chooseLongWait(wait Option) bool {
	d.waits++
	c := &choice{position{d.met, d.waits}, []Option{{}, wait}, d.printed}
	c.matterIf(true)
	return d.pick(c) == 1
}

func (d *Director) pick(c *choice) (picked int) {
	if len(d.remaining) > 0 && d.remaining[0].choice == c.At && d.remaining[0].option < len(c.Options) {
		picked, d.remaining = d.remaining[0].option, d.remaining[1:]
	}
	if len(d.report.Choices) < choicesKept {
		d.report.Choices = append(d.report.Choices, c)
	} else {
		d.report.Overflowed = true
	}
	return picked
}

func (d *Director) onPhase(phase libuv.Phase) {
	switch phase {
	case libuv.PhaseCheck:
		d.judgeBatch()
	case libuv.PhaseTimers:
		d.now += 10 * readCost // or a chain of immediates would stop time
		d.beforeTimers()
	}
}

// Write implements [trace.Writer].
func (d *Director) Write(e *trace.Event) {
	switch {
	case e.Thread != 0, e.Type == trace.Warning:
	case e.Type == trace.Output && e.FD == unix.Stdout:
		d.printed += len(e.Text)
	case e.Type == trace.Submit:
		d.pool.submitted = new(e.Task)
	case e.Kind == trace.Timer:
		d.followTimer(e.Type, new(e.Task))
	case e.Kind == trace.Immediate:
		d.followImmediate(e.Type, new(e.Task))
	}
}

// Flush implements [trace.Writer].
func (*Director) Flush(trace.Micros) {}

// Close implements [trace.Writer]. It sends the report.
func (d *Director) Close() error {
	if d.reportTo != nil {
		return json.NewEncoder(d.reportTo).Encode(d.report)
	}
	if len(d.remaining) > 0 {
		return errors.New("the schedule does not fit this run: was the token made for another version of the script?")
	}
	return nil
}
