package explore

// The choices of when pool jobs finish.

import (
	"slices"
	"time"

	"minijs/host/trace"
	"minijs/libuv"
)

// heldJobs is a pool whose jobs finish when the schedule says.
type heldJobs struct {
	size int
	jobs []*heldJob
	// submitted is the task that the next job belongs to.
	submitted *trace.Task
	// batch is this poll's choices of whether one more job finishes.
	batch []*choice
	// sleepStart is the real time at which poll began to wait for the outside.
	sleepStart time.Time
}

type heldJob struct {
	*libuv.Job
	task *trace.Task
}

// Execute implements [libuv.Executor].
func (d *Director) Execute(job *libuv.Job) {
	p := &d.pool
	if p.size == 0 {
		p.size = libuv.PoolSize()
	}
	held := &heldJob{job, p.submitted}
	if p.submitted = nil; held.task == nil {
		held.task = &trace.Task{Name: "a pool job"}
	}
	p.jobs = append(p.jobs, held)
}

// running returns the jobs that would have a thread.
func (p *heldJobs) running() (running []*heldJob) {
	slowThreads := (p.size + 1) / 2
	for _, job := range p.jobs {
		if job.Kind == libuv.SlowIO {
			if slowThreads--; slowThreads < 0 {
				continue
			}
		}
		if running = append(running, job); len(running) == p.size {
			break
		}
	}
	return running
}

// finish does a job's work, here and now, and hands it back to the loop.
func (p *heldJobs) finish(job *heldJob) {
	thread := slices.Index(p.running(), job) + 1
	p.jobs = slices.DeleteFunc(p.jobs, func(other *heldJob) bool { return other == job })
	job.Run(thread)
	job.Finish()
}

// onPollStart decides which jobs this poll sees, or else how long it sleeps.
func (d *Director) onPollStart(timeout time.Duration) {
	outside := d.loop.ExpectsEvents()
	d.report.Outside = d.report.Outside || outside
	switch {
	case d.finishJobs(timeout), timeout == 0:
	case outside && len(d.pool.jobs) == 0 || timeout == libuv.Forever:
		d.pool.sleepStart = time.Now()
	default:
		d.now = d.millisecond() + timeout
	}
}

func (d *Director) onPollEnd(libuv.Woken) {
	if p := &d.pool; !p.sleepStart.IsZero() {
		d.now += time.Since(p.sleepStart)
		p.sleepStart = time.Time{}
	}
}

// finishJobs reports whether any job finished.
func (d *Director) finishJobs(timeout time.Duration) bool {
	p := &d.pool
	running := p.running()
	if len(running) == 0 {
		return false
	}
	oldest := running[0].task
	options := []Option{option(oldest.Describe()+" finishes in time for this poll", oldest)}
	for _, job := range running[1:] {
		options = append(options, option(job.task.Describe()+" finishes before "+oldest.Describe(), job.task, oldest))
	}
	if rival := d.rivalOfJobs(timeout); rival != nil {
		miss := option(oldest.Describe()+" misses the poll before "+rival.Describe(), oldest, rival).taking(timeout)
		if timeout <= slowestQuickJob || !slices.ContainsFunc(running, func(job *heldJob) bool { return job.Kind == libuv.FastIO }) {
			options = append(options, miss)
		} else if d.chooseLongWait(miss) {
			return false
		}
	}
	picked, _ := d.choose(options, true)
	if picked == len(running) {
		return false
	}
	for job := running[picked]; job != nil; job = d.chooseCompanion(job) {
		p.finish(job)
	}
	return true
}

// rivalOfJobs returns what would run next if no job finished now.
func (d *Director) rivalOfJobs(timeout time.Duration) *trace.Task {
	switch {
	case timeout == libuv.Forever:
		return nil
	case len(d.immediates) > 0:
		return d.immediates[0]
	case len(d.timers) > 0:
		return d.timers[0].Task
	}
	return nil
}

// chooseCompanion returns one more job for the poll that sees last, or nil.
func (d *Director) chooseCompanion(last *heldJob) *heldJob {
	running := d.pool.running()
	options := []Option{option("no more jobs finish for the poll that sees "+last.task.Describe(), last.task)}
	for _, job := range running {
		options = append(options, option("one poll sees both "+last.task.Describe()+" and "+job.task.Describe(), last.task, job.task))
	}
	picked, c := d.choose(options, false)
	d.pool.batch = append(d.pool.batch, c)
	if picked == 0 {
		return nil
	}
	return running[picked-1]
}

// judgeBatch runs after poll. One batch or two only matters if something can
// come between them.
func (d *Director) judgeBatch() {
	for _, c := range d.pool.batch {
		c.matterIf(len(d.immediates) > 0 || len(d.timers) > 0 && d.timers[0].due <= d.millisecond())
	}
	d.pool.batch = nil
}
