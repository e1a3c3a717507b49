package tty

// Puts terminals in raw mode, and restores them.

import (
	"sync"

	"golang.org/x/sys/unix"

	"minijs/libuv"
)

// restoreOnSignal covers the first terminal made raw, which is the user's.
var restoreOnSignal sync.Once

// savedModes holds the settings that terminals had before raw mode, by descriptor.
type savedModes map[int]unix.Termios

// makeRaw delivers each key at once, unechoed. Unlike term.MakeRaw it keeps
// output processing, so that "\n" still starts a new line.
func (saved savedModes) makeRaw(fd int) error {
	if _, raw := saved[fd]; raw {
		return nil
	}
	before, err := unix.IoctlGetTermios(fd, getSettings)
	if err != nil {
		return err
	}
	settings := *before
	settings.Iflag &^= unix.BRKINT | unix.ICRNL | unix.INPCK | unix.ISTRIP | unix.IXON
	settings.Oflag |= unix.ONLCR
	settings.Cflag |= unix.CS8
	settings.Lflag &^= unix.ECHO | unix.ICANON | unix.IEXTEN | unix.ISIG
	settings.Cc[unix.VMIN], settings.Cc[unix.VTIME] = 1, 0
	if err = unix.IoctlSetTermios(fd, setSettings, &settings); err == nil {
		saved[fd] = *before
		restoreOnSignal.Do(func() {
			libuv.BeforeFatalSignal(func() { _ = unix.IoctlSetTermios(fd, setSettings, before) })
		})
	}
	return err
}

func (saved savedModes) restore(fd int) error {
	before, raw := saved[fd]
	if !raw {
		return nil
	}
	delete(saved, fd)
	return unix.IoctlSetTermios(fd, setSettings, &before)
}

func (saved savedModes) restoreAll() {
	for fd := range saved {
		_ = saved.restore(fd) // the terminal may have gone
	}
}
