package libuv

// The thread pool.

import (
	"fmt"
	"os"
	"runtime"
	"sync"
)

const (
	defaultPoolSize = 4
	maxPoolSize     = 1024
)

// sharedPool serves every loop in the process.
var sharedPool pool

// pool runs jobs in FIFO order on a fixed number of threads. The first job
// fixes that number; threads start as jobs need them.
type pool struct {
	mutex   sync.Mutex
	size    int
	threads int
	idle    []*poolThread // most recently used last

	queue jobQueue
	// heldBack are SlowIO jobs that reached the front while their share of the
	// pool was taken.
	heldBack    jobQueue
	slowRunning int

	reserveCores sync.Once
}

type poolThread struct {
	number int
	jobs   chan *Job
}

// PoolSize returns the number of threads that the process's pool has, or would
// have if its first job came now.
func PoolSize() int {
	sharedPool.mutex.Lock()
	defer sharedPool.mutex.Unlock()
	if sharedPool.size != 0 {
		return sharedPool.size
	}
	return configuredPoolSize()
}

// configuredPoolSize reads UV_THREADPOOL_SIZE as libuv does: like C's atoi,
// into an unsigned number.
func configuredPoolSize() int {
	text, set := os.LookupEnv("UV_THREADPOOL_SIZE")
	if !set {
		return defaultPoolSize
	}
	size := 0
	_, _ = fmt.Sscanf(text, "%d", &size)
	if size < 0 {
		return maxPoolSize
	}
	return min(max(size, 1), maxPoolSize)
}

func (p *pool) Execute(job *Job) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.size == 0 {
		p.size = configuredPoolSize()
	}
	if job.Kind == CPU {
		// With fewer, Go would make the loop wait its turn behind busy jobs.
		p.reserveCores.Do(func() { runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), min(p.size, 64)+2)) })
	}
	p.queue.push(job)
	started := (len(p.idle) > 0 || p.threads < p.size) && p.startNext()
	if !started && job.Timing != nil {
		job.Timing.Waited = true
	}
}

// startNext gives the next job that may run to a free thread.
func (p *pool) startNext() bool {
	job := p.takeNext()
	if job == nil {
		return false
	}
	if last := len(p.idle) - 1; last >= 0 {
		p.idle[last].jobs <- job
		p.idle = p.idle[:last]
		return true
	}
	p.threads++
	go p.serve(&poolThread{number: p.threads, jobs: make(chan *Job, 1)}, job)
	return true
}

func (p *pool) takeNext() *Job {
	slowMayRun := p.slowRunning < (p.size+1)/2
	if slowMayRun && p.heldBack.first != nil {
		p.slowRunning++
		return p.heldBack.pop()
	}
	for job := p.queue.pop(); job != nil; job = p.queue.pop() {
		if job.Kind != SlowIO {
			return job
		}
		if slowMayRun {
			p.slowRunning++
			return job
		}
		p.heldBack.push(job)
	}
	return nil
}

func (p *pool) serve(thread *poolThread, job *Job) {
	for {
		if job.Kind == CPU {
			runPatiently(func() { job.Run(thread.number) })
		} else {
			job.Run(thread.number)
		}

		p.mutex.Lock()
		if job.Kind == SlowIO {
			p.slowRunning--
		}
		next := p.takeNext()
		if next == nil {
			p.idle = append(p.idle, thread)
		}
		// Under the lock, so that a job submitted by this one's Done finds the
		// thread already free.
		job.Finish()
		p.mutex.Unlock()

		if job = next; job == nil {
			job = <-thread.jobs
		}
	}
}
