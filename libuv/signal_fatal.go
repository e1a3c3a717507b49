package libuv

// Ends the process as a signal would, after any last acts.

import (
	"os"
	"os/signal"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// fatalSignals end a C program, whereas Go ignores them or prints its stacks.
var fatalSignals = [...]syscall.Signal{
	unix.SIGHUP, unix.SIGINT, unix.SIGTERM, unix.SIGQUIT, unix.SIGABRT, unix.SIGUSR2, unix.SIGALRM, unix.SIGVTALRM, unix.SIGXCPU,
}

// faultSignals end a C program too, but Go needs its own handlers for them, to
// turn faults into panics and to profile. Only one that was sent ends the process.
var faultSignals = [...]syscall.Signal{unix.SIGSEGV, unix.SIGBUS, unix.SIGFPE, unix.SIGILL, unix.SIGTRAP, unix.SIGSYS, unix.SIGPROF}

// rareSignalDelay spares a short script the thread that catching signals takes.
const rareSignalDelay = 50 * time.Millisecond

var usesDefaultActions atomic.Bool

// endsProcess reports whether a signal that nothing watches needs our help to end the process.
func endsProcess(number syscall.Signal) bool {
	return usesDefaultActions.Load() && (slices.Contains(faultSignals[:], number) || isSystemsOwnFatalSignal(number))
}

// UseDefaultSignalActions makes signals that nothing watches end the process
// as they end a C program.
func UseDefaultSignalActions() {
	for _, number := range fatalSignals {
		restoreSignal(number)
	}
	usesDefaultActions.Store(true)
	// A timer also starts Go's own poller, which cannot be left until descriptors have run out.
	time.AfterFunc(rareSignalDelay, func() {
		signals.mutex.Lock()
		defer signals.mutex.Unlock()
		for number := range syscall.Signal(highestSignal + 1) {
			if endsProcess(number) {
				catchSignal(number)
			}
		}
	})
}

// DieBySignal ends the process so that its parent sees the signal as the cause.
func DieBySignal(number syscall.Signal) {
	runLastActs()
	signal.Ignore(number)
	setDefaultAction(number)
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
	} else if !endsProcess(number) {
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
