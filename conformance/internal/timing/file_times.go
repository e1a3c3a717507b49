package timing

// The kernel dates files by the real clock, which ours runs ahead of. Left so, a fresh
// lock would look stale, and two writes a second apart could have one date.

import (
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// kernelLag is the most by which the clock that dates files is behind.
	kernelLag = 10 * time.Millisecond
	// Of the calls that change something, these leave a file's date alone, and these change its folder's too.
	undatedCalls = "chmod chown fchmod fchown fdatasync fsync lchmod lchown"
	namingCalls  = "rename rm rmdir unlink"
)

// A fileTime is when a file was last changed.
type fileTime struct {
	// real is zero until a stat has seen it.
	real, virtual time.Time
	// isChosen says that the script has set it.
	isChosen bool
}

func isAmong(names, name string) bool { return slices.Contains(strings.Fields(names), name) }

func (d *Director) dateChange(call *fileCall, use Use) {
	if !use.Changes || isAmong(undatedCalls, call.name) {
		return
	}
	d.process.fileTimes.Store(use.Name, &fileTime{virtual: d.dateAt(d.now), isChosen: strings.HasSuffix(call.name, "utimes")})
	if use.Value == Absent || isAmong(namingCalls, call.name) {
		d.process.fileTimes.Store(filepath.Dir(use.Name), &fileTime{virtual: d.dateAt(d.now)})
	}
}

// FileTime implements [host.Director]. What another process has changed is dated when it is first seen.
func (d *Director) FileTime(modified time.Time) time.Time {
	call := d.uses.call
	if call == nil || len(call.files) == 0 || modified.Before(d.dateAt(-kernelLag)) || modified.After(time.Now()) {
		return modified
	}
	seen := fileTime{real: modified, virtual: d.dateAt(d.now)}
	if stored, ok := d.process.fileTimes.Load(call.files[0]); ok {
		if known := stored.(*fileTime); known.real.IsZero() || known.real.Equal(modified) {
			seen.virtual, seen.isChosen = known.virtual, known.isChosen
		}
	}
	if d.process.fileTimes.Store(call.files[0], &seen); seen.isChosen {
		return modified
	}
	return seen.virtual
}
