package trace

// Records trips to the pool.

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"minijs/libuv"
)

// A PoolTrip follows one job to the pool and back.
type PoolTrip struct {
	// Timing is for the pool to fill in.
	Timing libuv.JobTiming

	task      *Task
	submitted Micros
	group     *jobGroup
	// ahead are the jobs that were running or waiting at the submission, and behind says that in words.
	ahead  []jobCount
	behind string
}

// A jobGroup is the unfinished jobs of one operation and line.
type jobGroup struct {
	task Task
	// requestName is that of the requests that they work for, if all have the same.
	requestName string
	unfinished  atomic.Int64
}

type jobCount struct {
	group *jobGroup
	count int
}

type poolWatch struct{ groups []*jobGroup }

const (
	// mostGroups bounds the work of a submission. Further jobs join the last group, which loses its name.
	mostGroups = 32
	// groupsNamed is how many of them a warning names.
	groupsNamed = 4
)

// Submit records that a task's work goes to the pool.
func (r *Recorder) Submit(task *Task) *PoolTrip {
	trip := &PoolTrip{task: task, submitted: now()}
	w := &r.pool
	w.groups = slices.DeleteFunc(w.groups, func(group *jobGroup) bool {
		count := int(group.unfinished.Load())
		if count > 0 {
			trip.ahead = append(trip.ahead, jobCount{group, count})
		}
		return count == 0
	})
	trip.group, task.pending.trip = w.groupOf(task), trip
	trip.group.unfinished.Add(1)
	r.emitInJob(Event{Type: Submit, Time: trip.submitted, Task: *task, PoolSize: libuv.PoolSize()})
	return trip
}

func (w *poolWatch) groupOf(task *Task) *jobGroup {
	own, requestName := Task{Name: task.Name, Function: task.Function, At: task.ownSite()}, ""
	if request := task.pending.from.request; request != nil {
		requestName = request.name
	}
	if len(w.groups) >= mostGroups {
		own, requestName = Task{Name: "another job"}, ""
	}
	for _, group := range w.groups {
		if group.task.At == own.At && group.task.Name == own.Name && group.task.Function == own.Function {
			if group.requestName != requestName {
				group.requestName = ""
			}
			return group
		}
	}
	w.groups = append(w.groups, &jobGroup{task: own, requestName: requestName})
	return w.groups[len(w.groups)-1]
}

// Counted returns the job's work, made to tell the trace at once that it is done.
// Its callback may come much later, and meanwhile it holds nobody up.
func (trip *PoolTrip) Counted(work func()) func() {
	return func() {
		work()
		trip.group.unfinished.Add(-1)
	}
}

// Finish records that the job is back, just before its callback.
func (r *Recorder) Finish(trip *PoolTrip) {
	started := micros(trip.Timing.Started)
	wait := max(started-trip.submitted, 0)
	event := Event{
		Type: Job, Task: *trip.task, PoolThread: trip.Timing.Thread,
		Started: started, Wait: wait, Duration: micros(trip.Timing.Ended) - started,
	}
	if trip.Timing.Waited && wait >= poolWaitLimit {
		trip.behind = describeJobs(trip.ahead)
		event.Text = trip.behind
	}
	r.emit(event)
	if trip.behind != "" && r.trouble.isNews(fullPool, trip.task, nil) {
		subject := trip.task.Describe()
		if request := trip.task.pending.from.request; request != nil {
			subject = describeRequest(request.id, request.name) + ": " + subject
		}
		r.warn(fullPool, trip.task, fmt.Sprintf("%s waited %s for one of the pool's %s, behind %s",
			subject, wait, Count(libuv.PoolSize(), "thread"), trip.behind))
	}
}

// describeJobs lists the oldest groups, which are those that have the threads.
func describeJobs(jobs []jobCount) string {
	if len(jobs) == 0 {
		return "other threads' jobs"
	}
	var groups []string
	more := 0
	for _, each := range jobs {
		if len(groups) == groupsNamed {
			more += each.count
			continue
		}
		text := each.group.task.Describe()
		if each.count > 1 {
			text = fmt.Sprintf("%d × %s", each.count, text)
		}
		if each.group.requestName != "" {
			text += " for " + printable(each.group.requestName)
		}
		groups = append(groups, text)
	}
	if more > 0 {
		groups = append(groups, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(groups, ", ")
}
