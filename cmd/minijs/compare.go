package main

// --diff, --explore and --find-races: what they share, and the exit status that each ends with.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"minijs/conformance/explore"
)

// The exit statuses of all three, after diff(1).
const (
	exitDiffers = 1
	exitTrouble = 2
)

const (
	defaultTimeout     = 30 * time.Second
	defaultExploreRuns = 1000
)

// compareFlags are --diff, --explore and their settings.
type compareFlags struct {
	diff, explore, json bool
	node                string
	runs                int
	timeout             time.Duration
	stdinPath           string
	// stdin is what stdinPath holds, once compare has read it.
	stdin []byte
	diffFlags
	raceFlags
}

func seconds(target *time.Duration) func(string) error {
	return func(value string) (err error) {
		if _, err := strconv.ParseFloat(value, 64); err == nil {
			value += "s"
		}
		if *target, err = time.ParseDuration(value); err != nil || *target <= 0 {
			return errors.New("must be a number of seconds, or a time such as 500ms")
		}
		return nil
	}
}

func (f *compareFlags) on() bool { return f.diff || f.explore || f.findRaces }

func (f *compareFlags) check() error {
	switch {
	case f.diff && f.explore:
		return errors.New("either --diff or --explore can be used, not both")
	case !f.diff && f.isUsed():
		return errors.New("--order, --stderr, --client and a second --node go with --diff")
	case !f.diff && (f.json && !f.findRaces || f.node != "" && f.repro == ""):
		return errors.New("--json and --node go with --diff; --json also with --find-races, and --node with --repro")
	case !f.on() && (f.runs != 0 || f.timeout != 0 || f.stdinPath != ""):
		return errors.New("--runs, --timeout and --stdin go with --diff or --explore, or with --find-races")
	}
	return nil
}

// maxStdin is the most bytes that --stdin may feed a run.
const maxStdin = 64 << 20

func (f *compareFlags) readStdin() (err error) {
	file := os.Stdin
	switch f.stdinPath {
	case "":
		return nil
	case "-":
	default:
		if file, err = os.Open(f.stdinPath); err != nil {
			return err
		}
		defer file.Close()
	}
	if f.stdin, err = io.ReadAll(io.LimitReader(file, maxStdin+1)); len(f.stdin) > maxStdin {
		return fmt.Errorf("the input is larger than %d MiB", maxStdin>>20)
	}
	return err
}

// stdinRedirection ends a command that replays a run.
func (f *compareFlags) stdinRedirection() string {
	switch f.stdinPath {
	case "":
		return ""
	case "-":
		return " < FILE_WITH_THE_SAME_INPUT"
	}
	return " < " + shellWords([]string{f.stdinPath})
}

// compare runs --diff, --explore or --find-races.
func (c *command) compare() (status int, err error) {
	if c.entry.Path == "" && (!c.comparing.findRaces || !c.has("test") && !c.hasSource) {
		return exitTrouble, errors.New("--diff, --explore and --find-races need a script to run")
	}
	self, err := os.Executable()
	if err != nil {
		return exitTrouble, err
	}
	if err := c.comparing.readStdin(); err != nil {
		return exitTrouble, fmt.Errorf("--stdin: %w", err)
	}
	// Runs have sessions of their own, so Ctrl-C reaches them only through us.
	ctx, stop := signal.NotifyContext(context.Background(), unix.SIGINT, unix.SIGTERM, unix.SIGHUP)
	defer stop()
	if c.comparing.diff {
		return c.diff(ctx, self)
	}
	if c.comparing.findRaces {
		return c.findRaces(ctx, self)
	}
	return c.explore(ctx, self)
}

func (c *command) explore(ctx context.Context, self string) (status int, err error) {
	if info, err := os.Stat(c.entry.Path); err != nil {
		return exitTrouble, err
	} else if info.IsDir() {
		return exitTrouble, fmt.Errorf("--explore takes one script, and %s is a folder", c.entry.Path)
	}
	args := slices.Concat(c.options.ExecArgs, c.options.Args)
	findings, err := explore.Search{
		Minijs: self, Args: args, Runs: cmp.Or(c.comparing.runs, defaultExploreRuns), Timeout: cmp.Or(c.comparing.timeout, defaultTimeout),
		Stdin: c.comparing.stdin, MaxDelay: c.comparing.maxDelay,
	}.Run(ctx)
	if err != nil {
		return exitTrouble, err
	}
	findings.Print(os.Stdout, shellWords(args)+c.comparing.stdinRedirection())
	if len(findings.Outcomes) > 1 {
		return exitDiffers, nil
	}
	return 0, nil
}

// shellWords joins args into a command that is safe to paste.
func shellWords(args []string) string {
	const harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@"
	words := slices.Clone(args)
	for i, word := range words {
		if word == "" || strings.Trim(word, harmless) != "" {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
