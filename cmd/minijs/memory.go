package main

// The heap's limit, and how often Go collects.

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"minijs/host/engine"
	"minijs/libuv"
)

const (
	defaultHeapLimitMB = 4096
	// exitOutOfMemory is what a shell shows when node aborts.
	exitOutOfMemory = 134
	// goStackLimit makes recursion that goja does not count fail fast.
	goStackLimit = 256 << 20

	// heapFloor is how much garbage may gather, however little is alive. Go's own
	// floor, leastGoal, has a busy server collecting hundreds of times a second.
	heapFloor = 32 << 20
	leastGoal = 4 << 20
	// A heap that is filling up may grow by this factor, up to this many bytes.
	growthFactor, growthRoom = 7, 256 << 20
)

func manageMemory(limitMB int) {
	debug.SetMaxStack(goStackLimit)
	engine.LimitHeap(uint64(limitMB)<<20, func() {
		fmt.Fprintf(os.Stderr, "FATAL ERROR: JavaScript heap out of memory: more than %d MB is in use. See --max-old-space-size.\n", limitMB)
		libuv.ExitNow(exitOutOfMemory)
	})
	if os.Getenv("GOGC") == "" {
		setPace(pace{})
	}
}

// A pace is where the heap stood after a collection, and where the next one is due.
type pace struct{ live, goal uint64 }

// setPace runs after each collection.
func setPace(last pace) {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := sample[0].Value.Uint64()
	room := max(live, heapFloor)
	// A script that keeps most of what it makes would be scanned again for nothing.
	if last.goal > 0 && live > (last.live+last.goal)/2 {
		room = max(room, min(growthFactor*live, growthRoom))
	}
	debug.SetGCPercent(int(100 * room / max(live, leastGoal)))
	runtime.AddCleanup(new(*byte), setPace, pace{live, live + room})
}
