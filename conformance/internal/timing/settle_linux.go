package timing

// Waits for other programs to fall asleep, so that a busy machine does not change what a poll finds.

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// loopbackIsInstant says that bytes sent on loopback can be read once the write returns.
	loopbackIsInstant = true
	// bytesWaiting is FIONREAD.
	bytesWaiting = unix.TIOCINQ
	// freeTicks is how much a process may compute, in hundredths of a second, before that takes virtual time.
	freeTicks = 15
)

// settle returns once the processes and their descendants have all slept through two looks.
func (c *conductor) settle(pids []int) {
	start, ticksAtStart := time.Now(), map[int]int{}
	for calm := 0; calm < 2 && len(pids) > 0 && time.Since(start) < longestTurn; {
		calm++
		for queue := append([]int(nil), pids...); len(queue) > 0; queue = queue[1:] {
			pid := queue[0]
			awake, ticks, children := inspect(pid)
			queue = append(queue, children...)
			if _, known := ticksAtStart[pid]; !known {
				ticksAtStart[pid] = ticks
			}
			if c.busy[pid] = awake && (c.busy[pid] || ticks-ticksAtStart[pid] > freeTicks); awake && !c.busy[pid] {
				calm = 0
			}
		}
		if calm == 0 {
			time.Sleep(nap / 5)
		}
	}
}

// inspect sums up a process's threads, from the files that proc(5) describes.
func inspect(pid int) (awake bool, ticks int, children []int) {
	const state, userTime, systemTime = 0, 11, 12 // among the fields after the name
	folder := "/proc/" + strconv.Itoa(pid) + "/task/"
	threads, _ := os.ReadDir(folder)
	for _, thread := range threads {
		stat, _ := os.ReadFile(folder + thread.Name() + "/stat")
		if fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])); len(fields) > systemTime {
			user, _ := strconv.Atoi(fields[userTime])
			system, _ := strconv.Atoi(fields[systemTime])
			awake, ticks = awake || fields[state] == "R" || fields[state] == "D", ticks+user+system
		}
		listed, _ := os.ReadFile(folder + thread.Name() + "/children")
		for text := range strings.FieldsSeq(string(listed)) {
			child, _ := strconv.Atoi(text)
			children = append(children, child)
		}
	}
	return awake, ticks, children
}
