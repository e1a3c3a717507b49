// Package watch is --watch: it runs a script in a child process, and restarts
// that when a file changes.
package watch

import (
	"embed"
	"os"
	"strconv"

	"golang.org/x/sys/unix"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is hidden from scripts.
var Module = host.Module{Name: "watch", Source: source, Private: true}

// Start supervises the script that the command line names.
func Start(rt *host.Runtime) {
	rt.CallMethod(rt.Require("watch/supervisor.js"), "main", rt.StringArray(rt.Options.Args))
}

// descriptorVariable is set by spawnWatched in changes.js.
const descriptorVariable = "MINIJS_WATCH_FD"

// Reporter returns the function by which a watched process tells its supervisor
// of each file that it loads, or nil in any other process.
func Reporter() func(path string) {
	fd, err := strconv.Atoi(os.Getenv(descriptorVariable))
	if err != nil {
		return nil
	}
	_ = os.Unsetenv(descriptorVariable)
	unix.CloseOnExec(fd)
	pipe := os.NewFile(uintptr(fd), "supervisor")
	return func(path string) {
		_, _ = pipe.WriteString(path + "\x00") // fails only when nobody is watching any more
	}
}
