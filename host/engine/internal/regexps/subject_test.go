package regexps

import (
	"strconv"
	"strings"
	"testing"

	"minijs/host/engine/internal/raw"
)

func TestLinesOfALongTextDoNotPushItOut(t *testing.T) {
	var cache subjects
	text, conversions := raw.ASCII(strings.Repeat("x", 1000*shortSubject)), 0
	for line := range 1000 {
		// A mark in the converted text lasts until it is converted again.
		if runes := cache.of(text, false).runes; runes[0] == 'x' {
			runes[0], conversions = 0, conversions+1
		}
		for edit := range 6 {
			cache.of(raw.ASCII(strings.Repeat("y", shortSubject)+strconv.Itoa(line+edit)), false)
		}
	}
	if conversions > 10 {
		t.Errorf("the text was converted %d times", conversions)
	}
}
