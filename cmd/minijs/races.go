package main

// --find-races and --schedule.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"minijs/conformance/explore"
	"minijs/conformance/races"
)

const (
	defaultRaceRuns = 200
	defaultMaxTime  = time.Minute
	// longestMaxDelay stays under the time at which a run counts as hanging.
	longestMaxDelay = 5 * time.Minute
	mostJobs        = 256
)

type raceFlags struct {
	findRaces bool
	maxDelay  *time.Duration
	seed      *uint64
	maxTime   time.Duration
	jobs      int
	repro     string
}

func (c *command) raceFlags() []flag {
	f := &c.comparing.raceFlags
	return []flag{
		{name: "find-races", ours: true, set: turnOn(&f.findRaces)},
		{name: "max-delay", ours: true, takes: needsValue, set: func(value string) error {
			ms, err := strconv.ParseInt(strings.TrimSuffix(value, "ms"), 10, 64)
			if err != nil || ms < 0 || ms > longestMaxDelay.Milliseconds() {
				return fmt.Errorf("must be a whole number of milliseconds up to %d, not %q", longestMaxDelay.Milliseconds(), value)
			}
			f.maxDelay = new(time.Duration(ms) * time.Millisecond)
			return nil
		}},
		{name: "max-time", ours: true, takes: needsValue, set: seconds(&f.maxTime)},
		{name: "seed", ours: true, takes: needsValue, set: func(value string) error {
			seed, err := strconv.ParseUint(value, 10, 64)
			if f.seed = &seed; err != nil {
				return fmt.Errorf("must be a whole number, not %q", value)
			}
			return nil
		}},
		{name: "jobs", ours: true, takes: needsValue, set: positive(&f.jobs)},
		{name: "repro", ours: true, takes: needsValue, set: store(&f.repro)},
		{name: "schedule", ours: true, takes: needsValue, set: func(token string) (err error) {
			if c.token, c.schedule = token, nil; races.IsToken(token) {
				return races.CheckToken(token)
			}
			c.schedule, err = explore.ParseToken(token)
			return err
		}},
	}
}

func (c *command) checkRaceFlags() error {
	switch f := &c.comparing; {
	case f.findRaces && (f.diff || f.explore):
		return errors.New("--find-races does not go with --diff or --explore")
	case f.on() && c.token != "":
		return errors.New("--schedule replays one run, so it does not go with --find-races, --explore or --diff")
	case !f.findRaces && (f.seed != nil || f.maxTime != 0 || f.jobs != 0 || f.repro != ""):
		return errors.New("--seed, --max-time, --jobs and --repro go with --find-races")
	case !f.findRaces && !f.explore && f.maxDelay != nil:
		return errors.New("--max-delay goes with --find-races or --explore")
	case f.jobs > mostJobs:
		return fmt.Errorf("--jobs may be at most %d", mostJobs)
	case f.findRaces && (c.tracing.toStderr && c.tracing.files == nil || c.tracing.whyAlive):
		return errors.New("--find-races takes --trace-out; give --trace or --why-alive to the replay that it prints")
	}
	return nil
}

func (c *command) findRaces(ctx context.Context, self string) (status int, err error) {
	f, args := c.comparing, slices.Concat(c.options.ExecArgs, c.options.Args)
	search := races.Search{
		Minijs: self, Args: args, Stdin: f.stdin, Runs: cmp.Or(f.runs, defaultRaceRuns), MaxTime: f.maxTime, Timeout: f.timeout,
		MaxDelay: *cmp.Or(f.maxDelay, new(races.DefaultMaxDelay)), Seed: *cmp.Or(f.seed, new(uint64(1))), Jobs: max(f.jobs, 1),
		TraceFlags: c.observerArgs, Repro: f.repro, Node: cmp.Or(f.node, "node"),
	}
	if f.runs == 0 {
		search.MaxTime = cmp.Or(f.maxTime, defaultMaxTime)
	}
	if term.IsTerminal(unix.Stderr) && os.Getenv("TERM") != "dumb" {
		search.Progress = func(doing string) { fmt.Fprintf(os.Stderr, "\r\x1b[K%s", doing) }
	}
	report := search.Run(ctx)
	if search.Progress != nil {
		search.Progress("")
	}
	if f.json {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(report)
	} else {
		report.Print(os.Stdout, shellWords(args)+f.stdinRedirection(), shellWords)
	}
	return map[races.Verdict]int{races.Race: exitDiffers, races.Trouble: exitTrouble}[report.Verdict], err
}

// newReplay returns nil unless this process is to follow a token of --find-races.
func (c *command) newReplay() *races.Replay {
	if c.schedule != nil || c.browser {
		return nil
	}
	return races.NewReplay(c.token)
}
