//go:build !linux

package process

// residentBytes settles for the peak, since the current figure would need cgo.
func residentBytes() int { return peakResidentBytes() }

// memoryLimit is 0, for unknown.
func memoryLimit() int { return 0 }
