package raw

// What a trace needs to see of goja: the running stack, and what a job will do.

import (
	"reflect"
	"runtime"
	"strings"
	"sync"
	"time"
	"unsafe"
)

// Tracker is profTracker. While the interpreter has one, it looks at Req after
// each instruction, and on SampleWanted copies its stack into Frames.
type Tracker struct {
	Req, Finished int32
	Start, Stop   time.Time
	NumFrames     int
	Frames        [64]StackFrame
}

// The values of a Tracker's Req, which both sides use atomically.
const (
	SampleNone int32 = iota
	SampleWanted
	SampleReady
)

// reactionJob is the closure that newPromiseReactionJob returns.
type reactionJob struct {
	_        uintptr // its code
	reaction *PromiseReaction
}

// reactionCode says of each job's code whether it is that closure's. Inlining makes several copies.
var reactionCode sync.Map

// ReactionOf returns the reaction that a job from goja's queue will run, or nil for any other job.
func ReactionOf(job func()) *PromiseReaction {
	code := reflect.ValueOf(job).Pointer()
	isReaction, known := reactionCode.Load(code)
	if !known {
		isReaction = strings.Contains(runtime.FuncForPC(code).Name(), ".newPromiseReactionJob.")
		reactionCode.Store(code, isReaction)
	}
	if !isReaction.(bool) {
		return nil
	}
	return (*(**reactionJob)(unsafe.Pointer(&job))).reaction
}
