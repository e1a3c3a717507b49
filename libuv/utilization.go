package libuv

// How busy a loop has been.

import (
	"sync"
	"time"
)

// utilization splits a loop's time into sleep and work.
type utilization struct {
	mutex sync.Mutex
	// started is when Run was first called, and asleepSince when the current sleep began. Each is 0 otherwise.
	started, asleepSince time.Duration
	idle                 time.Duration
}

func (u *utilization) start(now time.Duration) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.started == 0 {
		u.started = now
	}
}

func (u *utilization) fallAsleep(now time.Duration) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.asleepSince = now
}

func (u *utilization) wakeUp() {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.idle, u.asleepSince = u.idle+SystemClock{}.Now()-u.asleepSince, 0
}

// Utilization returns when Run was first called, by the loop's clock, or else
// zero; and how long poll has slept since. It is safe from any goroutine.
func (l *Loop) Utilization() (started, idle time.Duration) {
	u := &l.utilization
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.asleepSince == 0 {
		return u.started, u.idle
	}
	return u.started, u.idle + SystemClock{}.Now() - u.asleepSince
}
