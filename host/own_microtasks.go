package host

// Microtask queues other than the Runtime's.

import "github.com/dop251/goja"

// A MicrotaskQueue holds microtasks apart from the Runtime's own, as a vm context may ask. The zero value is empty.
type MicrotaskQueue struct{ waiting []heldJob }

type heldJob struct {
	run     func()
	context goja.Value
}

// RunWithQueue runs body with the queue in place of the Runtime's, and then the queue's microtasks.
// If body throws they wait for the next run. If one of them is interrupted, the rest are dropped.
func (rt *Runtime) RunWithQueue(queue *MicrotaskQueue, body func()) {
	outer, context := rt.swapJobs(queue.waiting), rt.scope.context
	queue.waiting = nil
	bodyReturned := false
	defer func() {
		if left := rt.swapJobs(outer); !bodyReturned {
			queue.waiting = left
		} else {
			rt.scope.context = context
		}
	}()
	body()
	bodyReturned, context = true, rt.scope.context
	rt.runJobs()
}

// swapJobs replaces the microtasks that wait, and returns them.
func (rt *Runtime) swapJobs(jobs []heldJob) (replaced []heldJob) {
	rt.stampJobs()
	for rt.QueuedJobs() > 0 {
		replaced = append(replaced, heldJob{rt.NextJob(), rt.scope.jobContexts.pop()})
	}
	for _, job := range jobs {
		rt.QueueJob(job.run)
		if rt.scope.tracking {
			rt.scope.jobContexts.push(job.context)
		}
	}
	return replaced
}
