package races

// Writes a script that makes a finding's timing on node.

import (
	"embed"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"minijs/conformance/internal/timing"
)

// Each file of preload holds the function of its name, and helpers.js what those share.
//
//go:embed preload
var preloadParts embed.FS

func (f *finding) preload(schedule timing.Schedule) (string, error) {
	text, parts := "// Makes on node the timing under which minijs saw the program fail. Use it with node -r.\n'use strict';\n\n", []string{"helpers"}
	calls := ""
	for _, departure := range schedule {
		if departure.Effect == timing.Random {
			calls, parts = calls+randomCall(departure.Amount), append(parts, "fixRandom")
			continue
		}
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

func randomCall(seed int) string {
	var first [16]float64
	source := timing.RandomSource(seed, 0)
	for i := range first {
		first[i] = source.Float64()
	}
	numbers, _ := json.MarshalIndent(first, "", "  ")
	return fmt.Sprintf("\nfixRandom(%s);\n", numbers)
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
	case step.What == "zlib":
		c.function = "delayZlib"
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
