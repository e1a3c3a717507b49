package libuv

// A job's way to the pool and back.

import (
	"sync"
	"time"
)

// A JobKind tells the pool what a job will do with its thread.
type JobKind uint8

const (
	// FastIO is a short system call, such as one on a file.
	FastIO JobKind = iota
	// SlowIO may wait on the network. Such jobs get at most half of the pool.
	SlowIO
	// CPU keeps a core busy.
	CPU
	// Query waits for a server's answer, and takes none of the pool's threads.
	Query
)

// A Job is one trip to the thread pool.
type Job struct {
	Kind JobKind
	// Work runs on a pool thread.
	Work func()
	// Done runs afterwards on the loop, in the poll phase.
	Done func()

	// Timing, when set, is filled in before Done runs.
	Timing *JobTiming

	loop *Loop
	next *Job
}

// JobTiming records a job's way through the pool, by [SystemClock].
type JobTiming struct {
	Started, Ended time.Duration
	Thread         int // counted from 1
	// Waited reports that the job found every thread open to it taken.
	Waited bool
}

// An Executor runs jobs away from the loop.
type Executor interface {
	// Execute arranges for job.Run and then job.Finish to be called.
	Execute(job *Job)
}

// Submit gives a job to the pool. The loop stays alive until its Done has run.
func (l *Loop) Submit(job *Job) {
	job.loop = l
	l.activeRequests++
	if job.Kind == Query && l.Seam == nil {
		go func() {
			job.Run(0)
			job.Finish()
		}()
		return
	}
	l.Pool.Execute(job)
}

// Run does the job's Work on the numbered thread, and fills in its Timing.
func (job *Job) Run(thread int) {
	if job.Timing == nil {
		job.Work()
		return
	}
	job.Timing.Thread, job.Timing.Started = thread, SystemClock{}.Now()
	job.Work()
	job.Timing.Ended = SystemClock{}.Now()
}

// Finish hands a job whose Work has run back to its loop. It is for
// implementations of [Executor], and is safe from any goroutine.
func (job *Job) Finish() {
	finished := &job.loop.finished
	finished.mutex.Lock()
	finished.jobs.push(job)
	finished.mutex.Unlock()
	finished.wakeup.Send()
}

type finishedJobs struct {
	mutex  sync.Mutex
	jobs   jobQueue
	wakeup *Async
}

// runFinishedJobs takes one batch; jobs that finish meanwhile wait a turn.
func (l *Loop) runFinishedJobs() {
	l.finished.mutex.Lock()
	batch := l.finished.jobs
	l.finished.jobs = jobQueue{}
	l.finished.mutex.Unlock()
	for job := batch.pop(); job != nil; job = batch.pop() {
		l.activeRequests--
		job.Done()
	}
}

// jobQueue is a FIFO linked through the jobs themselves.
type jobQueue struct{ first, last *Job }

func (q *jobQueue) push(job *Job) {
	if q.last == nil {
		q.first = job
	} else {
		q.last.next = job
	}
	q.last = job
}

func (q *jobQueue) pop() *Job {
	job := q.first
	if job != nil {
		q.first, job.next = job.next, nil
		if q.first == nil {
			q.last = nil
		}
	}
	return job
}
