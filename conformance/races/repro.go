package races

// Writes a preload that makes a finding's timing on node, and tries it there.

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"minijs/conformance/internal/launch"
	"minijs/conformance/internal/timing"
)

// Each file of preload holds the function of its name, and helpers.js what those share.
//
//go:embed preload
var preloadParts embed.FS

// confirmations is how many runs in a row must fail on node.
const confirmations = 3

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

func (s *search) reproduce(found *finding) error {
	repro := &Repro{File: s.Repro}
	s.report.Repro = repro
	if !filepath.IsAbs(s.Repro) {
		repro.File = "./" + filepath.Clean(s.Repro)
	}
	preloads, err := s.preloads(found)
	if err != nil {
		repro.File, repro.Reason = "", err.Error()
		return nil
	}
	write := func(text string) error { return os.WriteFile(s.Repro, []byte(text), 0o644) }
	if err := write(preloads[0]); err != nil {
		repro.File, repro.Reason = "", "the preload could not be written"
		return err
	}
	version, err := s.onNode("--version")
	if repro.Node = strings.TrimSpace(version.Stdout); err != nil || !strings.HasPrefix(repro.Node, "v") || s.nodeIsMinijs() {
		repro.Node, repro.Reason = "", "there is no node at hand to try it on"
		return nil
	}
	if plain, err := s.onNode(s.Args...); err != nil || plain.Ending != "exit 0" {
		repro.Reason = "it failed on " + repro.Node + " without the preload too"
		return err
	}
	for _, preload := range preloads {
		if err := write(preload); err != nil {
			return err
		}
		if repro.Confirmed, err = s.failsOnNode(repro.File); repro.Confirmed || err != nil {
			return err
		}
	}
	repro.Reason = "it did not fail every time on " + repro.Node + ", where the window may be narrower than a preload can hit"
	return write(preloads[0])
}

func (s *search) onNode(args ...string) (launch.Result, error) {
	return launch.Command{Program: s.Node, Args: args, Stdin: s.Stdin, Timeout: cmp.Or(s.Timeout, defaultTimeout), AllStderr: true}.Run(s.ctx)
}

// nodeIsMinijs notices a link to this program, as projects make to run their tools on it.
func (s *search) nodeIsMinijs() bool {
	path, _ := exec.LookPath(s.Node)
	node, _ := os.Stat(path)
	self, _ := os.Stat(s.Minijs)
	return os.SameFile(node, self)
}

// failsOnNode reports whether node fails as minijs did: with that ending, test and kind of error.
func (s *search) failsOnNode(preload string) (bool, error) {
	want := s.report.Failure
	for range confirmations {
		s.progress("trying it on node")
		result, err := s.onNode(append([]string{"-r", preload}, s.Args...)...)
		got := failureOf(&run{Result: result, Record: &timing.Record{}})
		if err != nil || got.Ending != want.Ending || got.Test != want.Test || got.errorName() != want.errorName() {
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
		if err != nil || len(found.needs) == 0 {
			return []string{text}, err
		}
		if r, err := s.try(schedule); err == nil && r.failed() {
			texts = append(texts, text)
		} else {
			unlikely = append(unlikely, text)
		}
	}
	return append(texts, unlikely...), nil
}

func (f *finding) preload(schedule timing.Schedule) (string, error) {
	text, parts := "// Makes on node the timing under which minijs saw the program fail. Use it with node -r.\n'use strict';\n\n", []string{"helpers"}
	calls := ""
	for _, departure := range schedule {
		step, r := f.stepOf(departure.Step)
		call, ok := callFor(departure, step, r)
		if !ok {
			return "", fmt.Errorf("no preload can see to it that %s", f.describe(departure))
		}
		arguments, _ := json.Marshal(call)
		calls += fmt.Sprintf("\n// On minijs it is enough that %s.\n%s(%s);\n", strings.NewReplacer("\u2028", " ", "\u2029", " ").Replace(f.describe(departure)), call.function, arguments)
		if !slices.Contains(parts, call.function) {
			parts = append(parts, call.function)
		}
		if thread := r.Threads[step.Thread]; thread != nil && thread.Child && !strings.Contains(calls, "NODE_OPTIONS") {
			calls += "process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} -r ${JSON.stringify(__filename)}`;\n"
		}
	}
	var sources []string
	for _, part := range parts {
		source, _ := preloadParts.ReadFile("preload/" + part + ".js")
		sources = append(sources, string(source))
	}
	return text + strings.Join(sources, "\n") + calls, nil
}

// A call is the line of a preload that makes one departure.
type call struct {
	function string
	// Line and Nth pick the operation: the nth of its kind that stems from that line of the user's.
	Line string `json:"line"`
	Nth  int    `json:"nth"`
	Kind string `json:"kind,omitempty"`
	How  string `json:"how"`
	Byte int    `json:"byte,omitempty"`
	MS   int    `json:"ms"`
}

// briefly is the delay, in milliseconds, that stands in for a departure that has none.
const briefly = 40

func callFor(d timing.Departure, step *timing.Step, r *run) (c call, ok bool) {
	if step == nil {
		return c, false
	}
	c = call{Line: lineName(step.Place), Nth: 1, Kind: step.What, How: string(d.Effect), MS: d.Amount}
	if d.Delay() == 0 {
		c.MS = briefly
	}
	for _, other := range r.Steps {
		sameClass := other.Class == step.Class || other.Class == timing.Cancelled && step.Class == timing.Timer
		isEarlier := other.Born < step.Born || other.Born == step.Born && other.Time < step.Time
		if sameClass && isEarlier && other.What == step.What && other.Thread == step.Thread && lineName(other.Place) == c.Line {
			c.Nth++
		}
	}
	thread := r.Threads[step.Thread]
	switch {
	case strings.HasPrefix(step.What, "fs."):
		if c.function, c.Kind = "delayFileCall", step.What[len("fs."):]; d.Effect == timing.Hold && step.Class == timing.Delivery {
			c.How = "report"
		}
	case step.What == "socket read":
		c.function, c.Kind, c.Byte = "delayInput", "made", step.Source.Offset
		if c.Line, c.Nth = "", step.Source.Ordinal+1; step.Source.Made != nil {
			c.Line = lineName(*step.Source.Made)
		}
		if step.Source.Accepted {
			c.Kind = "accepted"
		}
		if d.Effect == timing.Cut {
			c.Byte += d.Amount
		}
	case thread != nil && (step.What == "main" || step.What == "worker entry" || step.What == "port message" && thread.Worker != 0):
		if c.function, c.Line, c.Kind = "stallThread", filepath.Base(thread.Script), strconv.Itoa(thread.Worker); step.What != "port message" {
			c.Nth = 0
		}
	default:
		c.function, c.Kind = "delayCallback", resourceTypes[step.What]
		if strings.HasPrefix(step.What, "crypto.") {
			c.Kind = "REQUEST"
		}
	}
	return c, c.Kind != ""
}

// resourceTypes gives, for an operation, how the name that async_hooks has for it ends.
var resourceTypes = map[string]string{
	"setTimeout": "Timeout", "setInterval": "Timeout", "setImmediate": "Immediate", "dns.lookup": "GETADDRINFOREQWRAP",
	"socket connect": "CONNECTWRAP", "server connection": "SERVERWRAP", "child exit": "PROCESSWRAP",
}

func lineName(place timing.Place) string {
	if len(place.Stack) == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d", filepath.Base(pathOf(place.Stack[0])), place.Compiled)
}
