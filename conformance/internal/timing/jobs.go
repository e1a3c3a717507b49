package timing

// The pool. When a job works and when it reports are two steps, each with its own timing.

import (
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"minijs/libuv"
)

const (
	// heavy is the processor time from which a job's computing counts on the virtual clock.
	heavy = 10 * time.Millisecond
	// blockedAfter is how long a system call may take before it counts as waiting for
	// another program, as a read from a FIFO does.
	blockedAfter = 2 * time.Second
)

type pool struct {
	size int
	// active jobs have a thread, or need none. Lookups wait apart once they have half of the threads.
	active, queue, lookups []*job
}

type job struct {
	*libuv.Job
	*task
	call   *fileCall
	thread int
	// over is made as the work starts, and closed once it has ended.
	over chan struct{}
	took time.Duration
}

func (j *job) workName() Name { return j.name.with("work") }

// Execute implements [libuv.Executor].
func (d *Director) Execute(submitted *libuv.Job) {
	j, done := &job{Job: submitted, task: d.newest}, submitted.Done
	if strings.HasPrefix(j.what, "fs.") {
		j.call = d.uses.call
	}
	submitted.Done = func() {
		report := j.describe(j.name, Delivery)
		report.Parent, report.Took = j.workName(), j.took
		d.deliver(report, j.origin)
		d.uses.call = j.call // for its next trip
		done()
		d.delivering = false
	}
	if d.pool.size == 0 {
		d.pool.size = libuv.PoolSize()
	}
	if j.Kind == libuv.Query {
		d.pool.active = append(d.pool.active, j)
		return
	}
	d.pool.queue = append(d.pool.queue, j)
	d.pool.fill(d.now)
	if _, early := d.departure(Early, j.workName()); early {
		d.hurry(j)
	}
}

// hurry does a job's work now, after that of the jobs ahead of it. Those that are held or slow may still keep it waiting.
func (d *Director) hurry(j *job) {
	for waiting := -1; j.thread == 0 && waiting != len(d.pool.queue)+len(d.pool.lookups); d.advanceJobs() {
		waiting = len(d.pool.queue) + len(d.pool.lookups)
	}
	if j.thread != 0 {
		d.work(j)
	}
}

// fill gives free threads to waiting jobs.
func (p *pool) fill(now time.Duration) {
	for len(p.queue)+len(p.lookups) > 0 {
		thread, looking := 1, 0
		for slices.ContainsFunc(p.active, func(j *job) bool { return j.thread == thread }) {
			thread++
		}
		for _, j := range p.active {
			if j.Kind == libuv.SlowIO {
				looking++
			}
		}
		var next *job
		switch mayLook := looking < (p.size+1)/2; {
		case thread > p.size, len(p.queue) == 0 && !mayLook:
			return
		case mayLook && len(p.lookups) > 0:
			next, p.lookups = p.lookups[0], p.lookups[1:]
		default:
			if next, p.queue = p.queue[0], p.queue[1:]; next.Kind == libuv.SlowIO && !mayLook {
				p.lookups = append(p.lookups, next)
				continue
			}
		}
		next.thread, next.due, p.active = thread, now, append(p.active, next)
	}
}

// advanceJobs does the work that is due, and hands the loop the jobs that may report.
func (d *Director) advanceJobs() {
	d.pool.active = slices.DeleteFunc(d.pool.active, func(j *job) bool {
		if j.over == nil && !d.held(j.workName(), j.due) {
			d.work(j)
		}
		select {
		case <-j.over:
		default:
			d.news.Outside = d.news.Outside || j.over != nil
			return false
		}
		if d.awaits(j.due) || d.held(j.name, j.due) {
			return false
		}
		j.Finish()
		return true
	})
	d.pool.fill(d.now)
}

func (d *Director) work(j *job) {
	d.take(j.describe(j.workName(), Work))
	d.useFiles(j)
	j.over, d.news.Active = make(chan struct{}), true
	run := func() {
		j.Run(j.thread)
		close(j.over)
	}
	switch j.Kind {
	case libuv.CPU:
		if took := processorTime(run); took >= heavy {
			j.took = took.Truncate(time.Millisecond)
		}
		if fact, ok := d.departure(Took, j.name); ok {
			j.took = time.Duration(fact.Amount) * time.Millisecond
		}
	case libuv.Query:
		d.sockets.asked = time.Now()
		go run()
	default:
		go run()
		select {
		case <-j.over:
		case <-time.After(blockedAfter):
		}
	}
	j.due = d.now + j.took
}

// processorTime measures what a busy machine does not change.
func processorTime(run func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var before, after unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &before)
	run()
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &after)
	return time.Duration(after.Nano() - before.Nano())
}
