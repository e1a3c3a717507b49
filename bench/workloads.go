package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"
)

//go:embed workloads/*.?js workloads/package.json
var scripts embed.FS

// A workload is a script in workloads/, and how to measure it.
type workload struct {
	name, script string
	// size is the script's argument.
	size    int
	measure func(trial) (sample, error)
	// repeats multiplies the runs of a workload that is over in milliseconds.
	repeats       int
	needsPackages bool
	// isPortable says that the script needs only an engine, so that QuickJS can run it.
	isPortable bool
	// growsFrom is the size that -growth multiplies by ten, if it does.
	growsFrom int
}

var workloads = []workload{
	{name: "start-up, CommonJS", script: "start.cjs", measure: timeToExit, repeats: 10},
	{name: "start-up, ES module", script: "start.mjs", measure: timeToExit, repeats: 10},
	{name: "HTTP hello", script: "http.cjs", measure: timePerRequest},
	{name: "HTTP/2 hello", script: "http2.cjs", measure: timePerStream},
	{name: "HTTP/2 hello, compatibility API", script: "http2-compat.cjs", measure: timePerStream},
	{name: "Express JSON route", script: "express.cjs", measure: timePerRequest, needsPackages: true},
	{name: "8 pbkdf2 jobs", script: "pbkdf2.cjs", measure: timeToExit},
	{name: "20,000 readFile", script: "read-files.cjs", size: 20_000, measure: timeToExit, growsFrom: 20_000},
	{name: "200,000 timers", script: "timers.cjs", size: 200_000, measure: timeToExit, growsFrom: 200_000},
	{name: "200,000 timers, a closure each", script: "timer-closures.cjs", size: 200_000, measure: timeToExit},
	{name: "200,000 immediates", script: "immediates.cjs", size: 200_000, measure: timeToExit},
	{name: "900 connections", script: "connections.cjs", size: 900, measure: timeToExit, growsFrom: 900},
	{name: "600,000 JSON rows", script: "json.cjs", size: 600_000, measure: timeToExit, growsFrom: 60_000, isPortable: true},
	{name: "300,000 array cuts", script: "array-cuts.cjs", size: 300_000, measure: timeToExit, growsFrom: 300_000},
	{name: "regexps on 5,000 lines", script: "regexp-lines.cjs", size: 5_000, measure: timeToExit, growsFrom: 5_000},
	{name: "500,000 awaits", script: "awaits.cjs", size: 500_000, measure: timeToExit, isPortable: true},
	{name: "fib(32), without start-up", script: "fib.cjs", size: 32, measure: printedFigure("ms"), isPortable: true},
	{name: "acorn parses itself", script: "acorn.cjs", measure: timeToExit, needsPackages: true, isPortable: true},
	{name: "React renders a table", script: "react.cjs", measure: timeToExit, needsPackages: true, isPortable: true},
	{name: "React, one render when warm", script: "react-warm.cjs", measure: printedFigure("ms"), needsPackages: true, isPortable: true},
	{name: "TypeScript transpiles", script: "typescript.cjs", measure: timeToExit, needsPackages: true, isPortable: true},
	{name: "zod validates", script: "zod.cjs", measure: timeToExit, needsPackages: true, isPortable: true},
	{name: "bcryptjs, one hash", script: "bcrypt.cjs", measure: printedFigure("ms"), needsPackages: true, isPortable: true},
	{name: "a WebAssembly loop", script: "webassembly.cjs", size: 30_000_000, measure: printedFigure("ms")},
	{name: "loading Express", script: "load-express.cjs", measure: timeToExit, repeats: 3, needsPackages: true},
	{name: "timer lateness, p95", script: "lateness.cjs", measure: printedFigure("ms")},
	{name: "two workers over one", script: "workers.cjs", size: 10_000_000, measure: printedFigure("×")},
}

// unpack writes the scripts to folder, with the packages that the chosen ones need.
func unpack(folder string, chosen []workload) error {
	files, err := fs.Sub(scripts, "workloads")
	if err == nil {
		err = os.CopyFS(folder, files)
	}
	if err != nil || !slices.ContainsFunc(chosen, func(w workload) bool { return w.needsPackages }) {
		return err
	}
	install := exec.Command("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir = folder
	_, err = output(install)
	return err
}

// output runs cmd and returns its stdout. Its error includes stderr.
func output(cmd *exec.Cmd) (string, error) {
	stdout, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, exit.Stderr)
	}
	return string(stdout), err
}
