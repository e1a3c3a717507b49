package main

// "Did you mean", for a mistyped flag.

import (
	"strings"
)

// suggestion names the flag nearest to a mistyped one, if any is near.
func suggestion(flags []flag, typed string) string {
	typed = strings.TrimLeft(typed, "-")
	best, bestDistance := "", len(typed)/3+1
	for _, f := range flags {
		if d := editDistance(typed, f.name); d <= bestDistance && (best == "" || d < bestDistance) {
			best, bestDistance = f.name, d
		}
	}
	if best == "" {
		return "\nRun minijs --help for the flags."
	}
	return "\nDid you mean --" + best + "?"
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
