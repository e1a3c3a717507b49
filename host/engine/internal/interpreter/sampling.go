package interpreter

// Answers a trace's requests for the stack, as goja's own loop would, so that tracing need not slow scripts down.

import (
	"cmp"
	"slices"
	"sync/atomic"

	"minijs/host/engine/internal/raw"
)

// Tracker returns the one tracker for which the interpreter does not stand aside.
func (r *Interpreter) Tracker() *raw.Tracker { return &r.tracker }

func (r *Interpreter) isProfiled() bool {
	return *r.profiler != 0 && *r.profiler != raw.Address(&r.tracker)
}

// mayGoOn gives a sample if that is what has stopped the loop.
func (r *Interpreter) mayGoOn() bool {
	if atomic.LoadInt32(&r.tracker.Req) == raw.SampleWanted {
		r.giveSample()
	}
	return atomic.LoadUint32(r.interrupted) == 0
}

func (r *Interpreter) giveSample() {
	m, t := r.machine, &r.tracker
	frames := append(t.Frames[:0], raw.StackFrame{Prg: m.Prg, PC: placeOf(m.Prg, m.PC)})
	for below := len(m.CallStack) - 1; below >= 0 && len(frames) < len(t.Frames); below-- {
		if caller := &m.CallStack[below]; caller.PC != raw.ReturnToGo {
			frames = append(frames, raw.StackFrame{Prg: caller.Prg, PC: caller.PC})
		}
	}
	t.NumFrames = len(frames)
	atomic.StoreInt32(&t.Req, raw.SampleReady)
}

// placeOf returns an instruction whose line is where the time went. The loop stops
// just after a call, which has a line, or at the top of a loop, which may have none yet.
func placeOf(program *raw.Program, pc int) int {
	next, _ := slices.BinarySearchFunc(program.SrcMap, pc-1, func(p raw.SourcePosition, pc int) int { return cmp.Compare(p.PC, pc) })
	if next == len(program.SrcMap) {
		return pc
	}
	return program.SrcMap[next].PC
}
