package tty

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

func TestRawModeIsUndoneAtTheEnd(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("no pseudo-terminals here:", err)
	}
	defer terminal.Close()
	fd := int(terminal.Fd())
	settings := func() unix.Termios {
		current, err := unix.IoctlGetTermios(fd, getSettings)
		if err != nil {
			t.Fatal(err)
		}
		return *current
	}
	before, modes := settings(), savedModes{}
	for range 2 { // the second call must not save the raw settings
		if err := modes.makeRaw(fd); err != nil {
			t.Fatal(err)
		}
	}
	if raw := settings(); raw.Lflag&(unix.ECHO|unix.ICANON|unix.ISIG) != 0 || raw.Oflag&unix.OPOST == 0 {
		t.Errorf("raw settings are %+v", raw)
	}
	modes.restoreAll()
	if after := settings(); after != before {
		t.Errorf("got %+v, want %+v", after, before)
	}
}
