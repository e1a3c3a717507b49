// Package timing runs a program under one chosen timing, the same way every time.
//
// Time is virtual, and by default nothing takes any: a pool job or a message on
// a socket arrives in the next poll. A [Schedule] lists the departures from that.
// Each JavaScript thread has a [Director], which is its loop's clock, pool and
// seam. Threads and child processes take turns, led by the first thread's
// conductor. A run can leave a [Record] of its steps for a search to read.
package timing

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Version starts every token of this package's.
const Version = "v2"

// An Effect is a way to depart from the default timing.
type Effect string

// The effects. Amounts of time are milliseconds.
const (
	// Hold makes a job's work, a job's report or an arrival late, while the loop goes on.
	Hold Effect = "hold"
	// Stall stops the whole thread just before a callback.
	Stall Effect = "stall"
	// Pause stops the whole thread just before a timer reads the clock to start.
	Pause Effect = "pause"
	// Early does a job's work as it is submitted, ahead of the code that follows.
	Early Effect = "early"
	// Cut makes a read take only that many bytes.
	Cut Effect = "cut"
	// Random seeds Math.random.
	Random Effect = "random"
	// Took is no departure but a fact: how long a heavy job computed when it was measured.
	Took Effect = "took"
)

// A Departure applies an effect to one step.
type Departure struct {
	Effect Effect
	Amount int
	Step   Name
	// Until, when set, ends a delay as soon as that step has run.
	Until Name
}

// Delay returns the most time that the departure adds.
func (d Departure) Delay() time.Duration {
	if d.Effect == Hold || d.Effect == Stall || d.Effect == Pause {
		return time.Duration(d.Amount) * time.Millisecond
	}
	return 0
}

func (d Departure) String() string {
	text := string(d.Effect) + strconv.Itoa(d.Amount)
	for _, name := range []Name{d.Step, d.Until} {
		if name != 0 {
			text += "." + name.String()
		}
	}
	return text
}

// A Schedule is a timing.
type Schedule []Departure

// Delay returns the most time that the schedule adds.
func (s Schedule) Delay() (total time.Duration) {
	for _, d := range s {
		total += d.Delay()
	}
	return total
}

// Token returns the schedule as --schedule takes it: "v2-hold12.k3f9a2x.u8d7f6q-random7".
func (s Schedule) Token() string {
	parts := []string{Version}
	for _, d := range s {
		parts = append(parts, d.String())
	}
	return strings.Join(parts, "-")
}

// ParseToken is the inverse of Token.
func ParseToken(token string) (Schedule, error) {
	pattern := regexp.MustCompile(`^(hold|stall|pause|early|cut|random|took)(\d{1,7})(?:\.([0-9a-z]{1,8}))?(?:\.([0-9a-z]{1,8}))?$`)
	schedule := Schedule{}
	for _, part := range strings.Split(token, "-")[1:] {
		if match := pattern.FindStringSubmatch(part); match != nil {
			amount, _ := strconv.Atoi(match[2])
			step, _ := strconv.ParseUint(match[3], 36, 64) // 0 when absent
			until, _ := strconv.ParseUint(match[4], 36, 64)
			if effect := Effect(match[1]); (effect == Random) == (step == 0) {
				schedule = append(schedule, Departure{effect, amount, Name(step), Name(until)})
			}
		}
	}
	if schedule.Token() != token {
		return nil, fmt.Errorf("takes a token that --find-races printed, such as %s-hold12.k3f9a2x, not %q", Version, token)
	}
	return schedule, nil
}
