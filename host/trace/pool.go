package trace

// Records trips to the pool.

import (
	"container/list"
	"fmt"
	"slices"
	"strings"

	"minijs/libuv"
)

// A PoolTrip follows one job to the pool and back.
type PoolTrip struct {
	// Timing is for the pool to fill in.
	Timing libuv.JobTiming

	task      *Task
	submitted Micros
	element   *list.Element
	// behind are the oldest jobs that were unfinished at the submission.
	behind []*Task
}

// longestBlame is the most jobs that a warning names.
const longestBlame = 16

// Submit records that a task's work goes to the pool.
func (r *Recorder) Submit(task *Task) *PoolTrip {
	trip, size := &PoolTrip{task: task, submitted: now()}, libuv.PoolSize()
	unfinished := &r.trouble.poolTrips
	if unfinished.Len() >= size/2 { // name lookups wait even then
		for e := unfinished.Front(); e != nil && len(trip.behind) < min(size, longestBlame); e = e.Next() {
			trip.behind = append(trip.behind, e.Value.(*Task))
		}
	}
	trip.element = unfinished.PushBack(task)
	r.emitInJob(Event{Type: Submit, Time: trip.submitted, Task: *task, PoolSize: size})
	return trip
}

// Finish records that the job is back, just before its callback.
func (r *Recorder) Finish(trip *PoolTrip) {
	r.trouble.poolTrips.Remove(trip.element)
	started := micros(trip.Timing.Started)
	wait := max(started-trip.submitted, 0)
	r.emit(Event{
		Type: Job, Task: *trip.task, PoolThread: trip.Timing.Thread,
		Started: started, Wait: wait, Duration: micros(trip.Timing.Ended) - started,
	})
	if trip.Timing.Waited && wait >= poolWaitLimit && r.trouble.isNews(fullPool, trip.task, nil) {
		r.warn(fullPool, trip.task, fmt.Sprintf("%s waited %s for one of the pool's %s, behind %s",
			trip.task.Describe(), wait, Count(libuv.PoolSize(), "thread"), describeJobs(trip.behind)))
	}
}

func describeJobs(tasks []*Task) string {
	if len(tasks) == 0 {
		return "other threads' jobs"
	}
	var distinct []string
	times := map[string]int{}
	for _, task := range tasks {
		text := task.Describe()
		if times[text]++; !slices.Contains(distinct, text) {
			distinct = append(distinct, text)
		}
	}
	for i, text := range distinct {
		if times[text] > 1 {
			distinct[i] = fmt.Sprintf("%d × %s", times[text], text)
		}
	}
	return strings.Join(distinct, ", ")
}
