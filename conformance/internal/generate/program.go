// Package generate writes random programs that mix every kind of callback, to
// compare minijs's order with Node's, and shrinks those on which they differ.
package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Program is a tree of steps. Each step schedules a callback, which prints
// the step's label and then takes the steps under it.
type Program struct {
	// Module makes it an ES module, which may await at top level.
	Module bool
	// Catches gives it listeners for uncaught exceptions and unhandled rejections.
	Catches bool
	steps   []step
}

type step struct {
	form  *form
	label string
	steps []step
}

// These keep a program's timings few enough to search.
const (
	maxSteps, maxDepth = 14, 3
	maxRacers          = 4
)

// New returns the program of a seed.
func New(seed uint64) Program {
	random := rand.New(rand.NewPCG(seed, 0))
	p := Program{Module: seed%2 == 1, Catches: random.IntN(8) > 0}
	made, racers := 0, 0
	var grow func(depth, count int) []step
	grow = func(depth, count int) (steps []step) {
		for len(steps) < count && made < maxSteps {
			f := &forms[random.IntN(len(forms))]
			if f.topLevel && (depth > 0 || !p.Module) || f.races && racers == maxRacers {
				continue
			}
			if made++; f.races {
				racers++
			}
			s := step{form: f, label: fmt.Sprintf("%s %d", f.name, made)}
			if depth < maxDepth {
				s.steps = grow(depth+1, random.IntN(maxDepth-depth))
			}
			steps = append(steps, s)
		}
		return steps
	}
	p.steps = grow(0, 3+random.IntN(5))
	return p
}

// FileName returns a name whose extension gives the program its kind.
func (p Program) FileName() string {
	if p.Module {
		return "program.mjs"
	}
	return "program.cjs"
}

// Source returns the program as JavaScript.
func (p Program) Source() string {
	source := "const fs = require('node:fs');\nconst file = __filename;\n"
	if p.Module {
		source = "import fs from 'node:fs';\nconst file = import.meta.filename;\n"
	}
	source += "const log = console.log;\nlet latest;\n"
	if p.Catches {
		source += "process.on('uncaughtException', (error) => log('uncaught', error.message));\n" +
			"process.on('unhandledRejection', (error) => log('unhandled', error.message));\n" +
			"process.on('rejectionHandled', () => log('handled late'));\n"
	}
	return source + render(p.steps) + "log('end of script');\n"
}

func render(steps []step) string {
	var source strings.Builder
	for _, s := range steps {
		body := "\n"
		for line := range strings.Lines(fmt.Sprintf("log('%s');\n%s", s.label, render(s.steps))) {
			body += "  " + line
		}
		source.WriteString(strings.NewReplacer("BODY", body, "LABEL", s.label).Replace(s.form.template) + "\n")
	}
	return source.String()
}

// Shrink returns a small part of p of which fails is still true.
func (p Program) Shrink(fails func(Program) bool) Program {
	for _, steps := range smaller(p.steps) {
		if candidate := (Program{p.Module, p.Catches, steps}); fails(candidate) {
			return candidate.Shrink(fails)
		}
	}
	return p
}

// smaller returns each way to drop one step, with or without those under it.
func smaller(steps []step) (candidates [][]step) {
	for at, s := range steps {
		replaced := func(with ...step) []step { return slices.Concat(steps[:at], with, steps[at+1:]) }
		candidates = append(candidates, replaced())
		if len(s.steps) > 0 {
			candidates = append(candidates, replaced(s.steps...))
		}
		for _, under := range smaller(s.steps) {
			candidates = append(candidates, replaced(step{s.form, s.label, under}))
		}
	}
	return candidates
}
