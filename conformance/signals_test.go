package conformance

import (
	"bufio"
	"os"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// A shell whose stdin is left non-blocking fails its next read.
func TestSharedStdinIsBlockingAgainAfterASignal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{unix.SIGINT, unix.SIGTERM} {
		var ends [2]int
		check(t, unix.Pipe(ends[:]))
		reader, writer := os.NewFile(uintptr(ends[0]), "reader"), os.NewFile(uintptr(ends[1]), "writer")
		isBlocking := func() bool {
			flags, err := unix.FcntlInt(uintptr(ends[0]), unix.F_GETFL, 0)
			check(t, err)
			return flags&unix.O_NONBLOCK == 0
		}
		cmd := invocation{args: []string{"-e", "process.stdin.resume(); console.log()"}}.command(t)
		cmd.Stdin = reader
		stdout, err := cmd.StdoutPipe()
		check(t, err)
		check(t, cmd.Start())
		bufio.NewScanner(stdout).Scan()
		whileRunning := isBlocking()
		check(t, cmd.Process.Signal(signal))
		_ = cmd.Wait() // reports the signal
		if status := statusOf(cmd.ProcessState); whileRunning || !isBlocking() || status != -int(signal) {
			t.Errorf("%v: blocking %v, then %v, with status %d", signal, whileRunning, isBlocking(), status)
		}
		reader.Close()
		writer.Close()
	}
}
