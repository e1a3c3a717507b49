package races

// Runs the program under one timing: for a search, or as --schedule's replay.

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"minijs/conformance/internal/launch"
	"minijs/conformance/internal/timing"
	"minijs/host"
	"minijs/host/trace"
)

// defaultTimeout bounds a run until one has shown how long the program takes.
const defaultTimeout = 30 * time.Second

type run struct {
	launch.Result
	*timing.Record
	// schedule holds the departures, without the search's facts.
	schedule timing.Schedule
}

func (r *run) failed() bool { return r.Ending != "exit 0" }

func (s *search) token(schedule timing.Schedule) string {
	return slices.Concat(schedule, s.facts).Token()
}

func (s *search) try(schedule timing.Schedule) (*run, error) {
	return s.launch(schedule, timing.Settings{Watch: timing.WatchOwnCode})
}

func (s *search) launch(schedule timing.Schedule, settings timing.Settings, flags ...string) (*run, error) {
	folder, err := os.MkdirTemp("", "minijs-run")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	timeout := cmp.Or(s.Timeout, defaultTimeout)
	if settings.Watch == timing.WatchPackages {
		timeout *= 3
	}
	settings.Token, settings.Folder = s.token(schedule), folder
	result, err := launch.Command{
		Program: s.Minijs, Args: slices.Concat(flags, s.Args), Env: []string{settings.Variable()},
		Stdin: s.Stdin, Timeout: timeout, AllStderr: true,
	}.Run(s.ctx)
	record := timing.ReadRecord(folder)
	for _, group := range record.Detached {
		_ = unix.Kill(-group, unix.SIGKILL)
	}
	if err == nil && len(record.Steps) == 0 && result.Ending != launch.TimedOut {
		err = errors.New("the program did not start: " + strings.TrimSpace(result.Stderr))
	}
	return &run{result, record, schedule}, err
}

// IsToken reports whether a token is of the version that a Search prints.
func IsToken(token string) bool {
	version, _, _ := strings.Cut(token, "-")
	return version == timing.Version
}

// CheckToken says what is wrong with such a token.
func CheckToken(token string) error {
	_, err := timing.ParseToken(token)
	return err
}

// A Replay makes this process follow a timing.
type Replay struct {
	settings timing.Settings
	director *timing.Director
}

// NewReplay returns the replay of token, or without one, that of the run which started
// this process. It is nil if there is neither.
func NewReplay(token string) *Replay {
	settings, inherited := timing.TakeSettings()
	switch {
	case token != "":
		return &Replay{settings: timing.Settings{Token: token}}
	case inherited:
		return &Replay{settings: settings}
	}
	return nil
}

// Direct puts the replay in charge of the Runtime that options will make.
func (r *Replay) Direct(options *host.Options) (err error) {
	if r.director, err = timing.New(r.settings); err != nil {
		return err
	}
	options.Director, options.Clock = r.director, r.director
	if options.Trace == nil {
		options.Trace = trace.NewSession()
	}
	return nil
}

// End follows the Runtime's end. It notes on stderr what did not fit, unless a search is asking.
func (r *Replay) End() {
	if unfit := r.director.Close(); len(unfit) > 0 && r.settings.Folder == "" {
		fmt.Fprintf(os.Stderr, "minijs: part of the schedule did not fit, as this run never made its operation: %s\n",
			strings.TrimPrefix(unfit.Token(), timing.Version+"-"))
	}
}
