package main

import (
	"testing"
	"time"

	"github.com/google/pprof/profile"
)

func TestWeighSamples(t *testing.T) {
	for name, test := range map[string]struct {
		count        int64
		waited, want time.Duration
	}{
		"JavaScript":         {count: 20, waited: 3 * time.Millisecond, want: 200 * time.Millisecond},
		"a long native call": {count: 1, waited: 995 * time.Millisecond, want: time.Second},
	} {
		sample := &profile.Sample{Value: []int64{test.count, int64(test.waited)}}
		weighSamples(&profile.Profile{Period: int64(10 * time.Millisecond), Sample: []*profile.Sample{sample}})
		if got := time.Duration(sample.Value[1]); got != test.want {
			t.Errorf("%s weighs %v, want %v", name, got, test.want)
		}
	}
}
