package timing

// Notes which files and connections each step uses.

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

type uses struct {
	// call is the file system's function that is being called, or going on.
	call   *fileCall
	memory memory
	// noted keeps a step from reporting the same use again.
	noted   map[noted]bool
	notedIn Name
	draws   int
	stamped time.Duration
}

type noted struct {
	thing Name
	how   string
	line  int
}

type fileCall struct {
	name  string
	sync  bool
	files []string
}

// lookingCalls change no file.
const lookingCalls = "access exists fstat lstat opendir read readFile readdir readlink readv realpath stat statfs watch"

// drawsKept is how many calls of Math.random are noted.
const drawsKept = 8

func inPackage(file string) bool { return strings.Contains(file, "/node_modules/") }

// FileCall implements [host.Director].
func (d *Director) FileCall(name string, sync bool) {
	if sync {
		d.Now() // so that a loop which waits for a file lets the pool make it
	}
	d.uses.call = &fileCall{name: name, sync: sync}
}

// File implements [host.Director].
func (d *Director) File(path string, fd int) {
	call := d.uses.call
	if call == nil {
		return
	}
	if path == "" {
		if path, _ = os.Readlink("/dev/fd/" + strconv.Itoa(fd)); !filepath.IsAbs(path) {
			return
		}
	}
	path, _ = filepath.Abs(path)
	if call.files = append(call.files, path); call.sync && call.name != "close" {
		use := call.use(len(call.files) - 1)
		d.dateChange(call, use)
		use.How, use.Place = use.How+"Sync", d.place(d.callers(), d.inherited().Place)
		d.note(use)
	}
}

// File returns the thing that is the file at an absolute path.
func File(path string) Thing { return Thing{Kind: "file", Name: path, ID: Name(0).with(path)} }

// The Values of a use that did not find a file.
const (
	Absent = "absent"
	Folder = "a folder"
)

// use describes what the call is about to do to its file of that index.
func (call *fileCall) use(index int) Use {
	use := Use{Thing: File(call.files[index]), How: "fs." + call.name, Value: Absent}
	if info, err := os.Lstat(use.Name); err == nil && info.IsDir() {
		use.Value = Folder
	} else if err == nil {
		use.Value = strconv.FormatInt(info.Size(), 10) + " bytes"
	}
	switch call.name {
	case "copyFile", "cp", "link", "symlink":
		use.Changes = index > 0
	case "mkdir", "open":
		use.Changes = use.Value == Absent
	default:
		use.Changes = !isAmong(lookingCalls, call.name)
	}
	return use
}

// useFiles notes the files of a job as it does its work.
func (d *Director) useFiles(j *job) {
	if j.call == nil || j.what == "fs.close" {
		return
	}
	for index := range j.call.files {
		use := j.call.use(index)
		d.dateChange(j.call, use)
		use.Step, use.Time, use.Place = j.workName(), d.stamp(), j.Place
		d.recorder.add(entry{Use: &use})
	}
}

func (d *Director) use(thing Thing, at Place, how string, changes bool) {
	d.note(Use{Thing: thing, Place: at, How: how, Changes: changes})
}

// note records a use by the running step, unless that line has made it in this step before.
func (d *Director) note(use Use) {
	if d.uses.notedIn != d.step || d.uses.noted == nil {
		d.uses.noted, d.uses.notedIn = map[noted]bool{}, d.step
	}
	key := noted{thing: use.ID, how: use.How}
	if len(use.Stack) > 0 {
		key.line = use.Stack[0].Line
	}
	if !d.uses.noted[key] {
		d.uses.noted[key], use.Step, use.Time = true, d.step, d.stamp()
		d.recorder.add(entry{Use: &use})
	}
}

func (d *Director) noteRandom() {
	if d.uses.draws < drawsKept {
		d.uses.draws++
		d.use(Thing{Kind: "random", Name: "Math.random()"}, d.place(d.callers(), d.inherited().Place), "calls", false)
	}
}

// stamp returns a time for a use that is later than the last. It leaves the clock
// alone, so that watching does not change the run.
func (d *Director) stamp() time.Duration {
	d.uses.stamped = max(d.uses.stamped+1, d.now)
	return d.uses.stamped
}
