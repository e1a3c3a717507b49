package engine

// jobQueue reads goja's promise job queue from the front.
type jobQueue struct {
	items *[]func()
	head  int
}

// QueueJob adds a microtask.
func (e *Engine) QueueJob(job func()) { *e.jobs.items = append(*e.jobs.items, job) }

// QueuedJobs returns the number of microtasks waiting.
func (e *Engine) QueuedJobs() int { return len(*e.jobs.items) - e.jobs.head }

// NextJob removes and returns the oldest microtask, or nil when none waits.
func (e *Engine) NextJob() func() {
	q := &e.jobs
	items := *q.items
	if q.head == len(items) {
		e.builtins.ReleaseKept()
		e.stacks.Job = nil
		return nil
	}
	job := items[q.head]
	items[q.head], e.stacks.Job = nil, job
	q.head++
	// Sliding back at half keeps a queue that never empties from growing.
	if left := len(items) - q.head; left == 0 || q.head > 64 && q.head > left {
		copy(items, items[q.head:])
		clear(items[q.head:])
		*q.items, q.head = items[:left], 0
	}
	return job
}
