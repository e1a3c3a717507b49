package libuv

import (
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

var lastActs struct {
	mutex sync.Mutex
	list  []func()
}

// BeforeFatalSignal calls act, on any goroutine, before a SIGINT or SIGTERM that
// nothing watches ends the process.
func BeforeFatalSignal(act func()) {
	lastActs.mutex.Lock()
	lastActs.list = append(lastActs.list, act)
	lastActs.mutex.Unlock()

	signals.mutex.Lock()
	defer signals.mutex.Unlock()
	for _, number := range [...]syscall.Signal{unix.SIGINT, unix.SIGTERM} {
		catchSignal(number)
		if signals.fallbacks[number] == nil {
			signals.fallbacks[number] = func() { DieBySignal(number) }
		}
	}
}

func runLastActs() {
	lastActs.mutex.Lock()
	defer lastActs.mutex.Unlock()
	for _, act := range lastActs.list {
		act()
	}
}
