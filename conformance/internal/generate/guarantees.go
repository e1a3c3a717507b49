package generate

// Programs that assert what Node guarantees, so that no timing may make them fail.

import (
	_ "embed"
	"math/rand/v2"
	"strconv"
)

//go:embed guarantees.js
var guarantees string

// guardedForms are the functions of guarantees.js that call back from the loop.
var guardedForms = []string{
	"timers", "immediates", "file", "hash", "lookup", "conversation", "conversation", "halfClose", "request", "messages", "child", "worker",
}

// Guarded returns the source of a seed's program, which is CommonJS.
func Guarded(seed uint64) string {
	random, left := rand.New(rand.NewPCG(seed, 1)), 7
	var grow func(count int) []step
	grow = func(count int) (steps []step) {
		for ; count > 0 && left > 0; count-- {
			left--
			name := guardedForms[random.IntN(len(guardedForms))]
			f := &form{template: name + "(" + strconv.Itoa(1+random.IntN(4)) + ", () => {BODY});"}
			steps = append(steps, step{f, name, grow(random.IntN(3))})
		}
		return steps
	}
	return guarantees + "\n" + render(grow(3))
}
