package main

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
)

func manageMemory(limitMB int) {
	debug.SetMaxStack(goStackLimit)
	engine.LimitHeap(uint64(limitMB)<<20, func() {
		fmt.Fprintf(os.Stderr, "FATAL ERROR: JavaScript heap out of memory: more than %d MB is in use. See --max-old-space-size.\n", limitMB)
		libuv.ExitNow(exitOutOfMemory)
	})
	if os.Getenv("GOGC") == "" {
		keepHeapFloor(struct{}{})
	}
}

// keepHeapFloor sets the collector's pace anew after each collection.
func keepHeapFloor(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(100, int(100*heapFloor/max(live[0].Value.Uint64(), leastGoal))))
	runtime.AddCleanup(new(*byte), keepHeapFloor, struct{}{})
}
