//go:build !linux

package process

// residentBytes settles for the peak, since the current figure would need cgo.
func residentBytes() int { return peakResidentBytes() }
