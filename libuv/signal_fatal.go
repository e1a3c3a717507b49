package libuv

// Ends the process as a signal would, after any last acts.

import (
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// fatalSignals end a C program, whereas Go ignores them or prints its stacks.
var fatalSignals = [...]syscall.Signal{
	unix.SIGHUP, unix.SIGINT, unix.SIGTERM, unix.SIGQUIT, unix.SIGABRT, unix.SIGUSR2, unix.SIGALRM, unix.SIGVTALRM, unix.SIGXCPU,
}

// UseDefaultSignalActions makes signals that nothing watches end the process
// as they end a C program.
func UseDefaultSignalActions() {
	for _, number := range fatalSignals {
		restoreSignal(number)
	}
}

// DieBySignal ends the process so that its parent sees the signal as the cause.
func DieBySignal(number syscall.Signal) {
	runLastActs()
	restoreSignal(number)
	_ = unix.Kill(os.Getpid(), number)
	if os.Getpid() != 1 { // which default actions spare
		time.Sleep(time.Second) // another thread may be the one that takes the signal
	}
	os.Exit(128 + int(number))
}

// ExitNow ends the process from any goroutine, after the same last acts.
func ExitNow(status int) {
	runLastActs()
	os.Exit(status)
}

func restoreSignal(number syscall.Signal) {
	if slices.Contains(fatalSignals[:], number) || number == unix.SIGTSTP {
		signal.Ignore(number) // so that Go installs its handler anew on the next Notify
		setDefaultAction(number)
	} else {
		signal.Reset(number)
	}
}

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
