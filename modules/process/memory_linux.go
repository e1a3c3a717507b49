package process

// The process's memory, from /proc.

import (
	"fmt"
	"os"
)

func residentBytes() int {
	statm, _ := os.ReadFile("/proc/self/statm")
	var size, resident int
	_, _ = fmt.Sscan(string(statm), &size, &resident)
	return resident * os.Getpagesize()
}
