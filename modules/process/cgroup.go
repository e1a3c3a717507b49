package process

// The memory that Linux's control groups allow.

import (
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
)

// unlimited is what Node reports for a group without a limit. Without a group it reports 0.
const unlimited = math.MaxUint64

// groupMemory reads the process's limit and its group's use, under cgroup version 1 or 2.
func groupMemory(root fs.FS) (limit, used uint64) {
	folder, group, files := "sys/fs/cgroup", "", [...]string{"memory.max", "memory.high", "memory.current"}
	membership, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(membership)) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		if len(fields) == 3 && fields[1] == "" {
			group = fields[2]
		} else if len(fields) == 3 && slices.Contains(strings.Split(fields[1], ","), "memory") {
			folder, group = folder+"/memory", fields[2]
			files = [...]string{"memory.limit_in_bytes", "memory.soft_limit_in_bytes", "memory.usage_in_bytes"}
			break
		}
	}
	// A container may see its own group mounted at the top.
	if _, err := fs.Stat(root, path.Join(folder, group)); err == nil {
		folder = path.Join(folder, group)
	}
	read := func(name string) uint64 {
		text, _ := fs.ReadFile(root, path.Join(folder, name))
		number, _ := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64)
		// Version 1 says "no limit" with nearly 2^63.
		if strings.HasPrefix(string(text), "max") || number >= 1<<62 {
			return unlimited
		}
		return number
	}
	return min(read(files[0]), read(files[1])), read(files[2])
}
