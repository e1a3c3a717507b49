package process

// The process's memory, from /proc and /sys.

import (
	"fmt"
	"os"
	"strings"
)

func residentBytes() int {
	statm, _ := os.ReadFile("/proc/self/statm")
	var size, resident int
	_, _ = fmt.Sscan(string(statm), &size, &resident)
	return resident * os.Getpagesize()
}

// memoryLimit is that of the process's cgroup (version 2), or 0 when it has none.
func memoryLimit() (limit int) {
	membership, _ := os.ReadFile("/proc/self/cgroup")
	_, group, _ := strings.Cut(strings.TrimSpace(string(membership)), "0::")
	text, _ := os.ReadFile("/sys/fs/cgroup" + group + "/memory.max")
	_, _ = fmt.Sscan(string(text), &limit) // "max" leaves it 0
	return limit
}
