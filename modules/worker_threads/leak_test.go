package workerthreads_test

import (
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
	"testing"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/modules"
)

// Half of the workers end by themselves, and half are stopped at whatever point they have reached.
const workersInTurn = `
const { Worker } = require('worker_threads');
const { once } = require('events');
(async () => {
  for (let i = 0; i < %d; i++) {
    if (i === 10) measure();
    const worker = new Worker("require('fs').openSync('/'); require('worker_threads')", { eval: true });
    await (i %% 2 ? worker.terminate() : once(worker, 'exit'));
  }
  measure();
})();`

type usage struct{ descriptors, threads, heap int }

func TestWorkersInTurnLeakNothing(t *testing.T) {
	const workers, heapPerWorker = 500, 2 << 10 // a Runtime is many times that
	// Go adds a thread now and then for its own reasons.
	const spareThreads = 16
	rt, err := host.New(host.Options{Modules: modules.All()})
	if err != nil {
		t.Fatal(err)
	}
	var samples []usage
	rt.SetFunc(rt.VM.GlobalObject(), "measure", 0, func(goja.FunctionCall) goja.Value {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		open, _ := os.ReadDir("/dev/fd")
		samples = append(samples, usage{len(open), pprof.Lookup("threadcreate").Count(), int(memory.HeapAlloc)})
		return nil
	})
	goroutines := runtime.NumGoroutine()
	if status := rt.Run(host.Entry{Name: "[eval]", Source: fmt.Sprintf(workersInTurn, workers)}); status != 0 || len(samples) != 2 {
		t.Fatalf("status %d, samples %v", status, samples)
	}
	before, after := samples[0], samples[1]
	t.Logf("from %+v to %+v", before, after)
	if after.descriptors != before.descriptors || after.threads-before.threads > spareThreads || after.heap-before.heap > workers*heapPerWorker {
		t.Errorf("usage grew from %+v to %+v", before, after)
	}
	// The last worker's goroutine returns just after it reports its exit.
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > goroutines; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("goroutines grew from %d to %d", goroutines, runtime.NumGoroutine())
		}
	}
}
