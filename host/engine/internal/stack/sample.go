package stack

import "minijs/host/engine/internal/raw"

// Sampled returns the sites of a tracker's sample, innermost first.
func Sampled(tracker *raw.Tracker) (sites []Site) {
	for _, frame := range tracker.Frames[:min(tracker.NumFrames, len(tracker.Frames))] {
		if frame.Prg != nil && !isPlumbing(frame.Prg) {
			sites = append(sites, Site{program: frame.Prg, pc: frame.PC})
		}
	}
	return sites
}
