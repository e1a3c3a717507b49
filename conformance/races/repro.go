package races

// Tries a finding's preload on node.

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"minijs/conformance/internal/launch"
	"minijs/conformance/internal/timing"
)

// confirmations is how many runs in a row must fail on node.
const confirmations = 6

// A Repro is the outcome of --repro.
type Repro struct {
	// File is empty when no preload could be written.
	File string `json:"file,omitempty"`
	// Node is the version that it was tried on.
	Node      string `json:"node,omitempty"`
	Confirmed bool   `json:"confirmed"`
	// Reason says why it was not.
	Reason string `json:"reason,omitempty"`
}

func (r *Repro) print(out io.Writer, command string, quote func([]string) string) {
	if r.Confirmed {
		fmt.Fprintf(out, "Confirmed on node %s, where it failed %d times of %d:\n", r.Node, confirmations, confirmations)
	} else {
		fmt.Fprintf(out, "Not confirmed on node: %s.\n", r.Reason)
	}
	if r.File != "" {
		fmt.Fprintf(out, "  node -r %s %s\n", quote([]string{r.File}), command)
	}
}

// reproduce writes the preload, and returns the finding that it is for. Where node's own
// delays close the first one's window, another timing may show the same failure.
func (s *search) reproduce(first *finding, plans *planner) (*finding, error) {
	repro := &Repro{File: s.Repro}
	s.report.Repro = repro
	if !filepath.IsAbs(s.Repro) {
		repro.File = "./" + filepath.Clean(s.Repro)
	}
	preloads, unwritable := s.preloads(first)
	if repro.Reason = s.obstacleOnNode(); repro.Reason == "" {
		for found := range s.findingsLike(first, plans) {
			texts := preloads
			if found != first {
				texts, _ = s.preloads(found)
			}
			for _, text := range texts {
				if confirmed, err := s.failsOnNode(text); confirmed || err != nil {
					repro.Confirmed = confirmed
					return found, err
				}
			}
		}
		repro.Reason = "it did not fail every time on " + repro.Node + ", where the window may be narrower than a preload can hit"
	}
	if unwritable != nil {
		repro.File, repro.Reason = "", unwritable.Error()
		return first, s.removePreload()
	}
	return first, s.writePreload(preloads[0])
}

func (s *search) writePreload(text string) error {
	err := os.WriteFile(s.Repro, []byte(text), 0o644)
	if s.wrotePreload = err == nil; err != nil {
		s.report.Repro.File, s.report.Repro.Reason = "", "the preload could not be written"
	}
	return err
}

func (s *search) removePreload() error {
	if !s.wrotePreload {
		return nil
	}
	return os.Remove(s.Repro)
}

// obstacleOnNode says why no preload can be confirmed, if so.
func (s *search) obstacleOnNode() string {
	version, err := s.onNode("--version")
	if err != nil || !strings.HasPrefix(version.Stdout, "v") || s.nodeIsMinijs() {
		return "there is no node at hand to try it on"
	}
	s.report.Repro.Node = strings.TrimSpace(version.Stdout)
	for range confirmations {
		if plain, err := s.onNode(s.Args...); err == nil && plain.Ending == "exit 0" {
			return ""
		}
	}
	return "it always failed on " + s.report.Repro.Node + ", also without the preload"
}

// findingsLike yields first, and then a few other timings that end in the same failure.
func (s *search) findingsLike(first *finding, plans *planner) iter.Seq[*finding] {
	const mostRuns, mostFindings = 30, 4
	failsAlike := func(r *run) bool { return r.failed() && failureOf(r).isLike(s.report.Failure) }
	return func(yield func(*finding) bool) {
		seen := map[string]bool{first.flipped.schedule.Token(): true}
		if !yield(first) || s.first.failed() {
			return
		}
		for runs := 0; runs < mostRuns && len(seen) < mostFindings && s.limitReached() == ""; runs++ {
			schedule := plans.next()
			if schedule == nil {
				return
			}
			r, err := s.try(schedule)
			if err != nil {
				return
			}
			found := &finding{flipped: r, neighbour: s.first}
			if !failsAlike(r) || s.shrink(found, failsAlike) != nil || seen[found.flipped.schedule.Token()] {
				continue
			}
			if seen[found.flipped.schedule.Token()] = true; !yield(found) {
				return
			}
		}
	}
}

func (s *search) onNode(args ...string) (launch.Result, error) {
	timeout := cmp.Or(s.Timeout, defaultTimeout)
	if steps := s.first.Steps; len(steps) > 0 && s.first.Hang == "" {
		timeout += steps[len(steps)-1].Time // node's waits are real
	}
	return launch.Command{Program: s.Node, Args: args, Stdin: s.Stdin, Timeout: timeout, AllStderr: true}.Run(s.ctx)
}

// nodeIsMinijs notices a link to this program, as projects make to run their tools on it.
func (s *search) nodeIsMinijs() bool {
	path, _ := exec.LookPath(s.Node)
	node, _ := os.Stat(path)
	self, _ := os.Stat(s.Minijs)
	return os.SameFile(node, self)
}

// failsOnNode reports whether node, with that preload, fails as minijs did.
func (s *search) failsOnNode(preload string) (bool, error) {
	if err := s.writePreload(preload); err != nil {
		return false, err
	}
	for range confirmations {
		s.progress("trying it on node")
		result, err := s.onNode(append([]string{"-r", s.report.Repro.File}, s.Args...)...)
		if err != nil || !failureOf(&run{Result: result, Record: &timing.Record{}}).isLike(s.report.Failure) {
			return false, err
		}
	}
	return true, nil
}

// preloads returns texts that differ in their delays, the likeliest first. Node's own
// work takes real time, so a delay needs room to spare wherever the race leaves any.
func (s *search) preloads(found *finding) (texts []string, err error) {
	if s.first.failed() {
		return nil, fmt.Errorf("it fails when nothing is slow, and a preload can only add delays")
	}
	var unlikely []string
	for _, spare := range []time.Duration{150, 50, 15, 400, 3} {
		schedule := slices.Clone(found.flipped.schedule)
		for i, departure := range schedule {
			if departure.Delay() > 0 {
				schedule[i].Amount, schedule[i].Until = milliseconds(cmp.Or(found.needs[departure.Step], departure.Delay())+spare*time.Millisecond), 0
			}
		}
		text, err := found.preload(schedule)
		if err != nil {
			return nil, err
		}
		if len(found.needs) == 0 {
			return []string{text}, nil
		}
		if r, err := s.try(schedule); err == nil && r.failed() {
			texts = append(texts, text)
		} else {
			unlikely = append(unlikely, text)
		}
	}
	return append(texts, unlikely...), nil
}
