package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A contender is a JavaScript runtime, as the words that come before a script.
type contender struct {
	name  string
	words []string
}

// A trial is one contender running one workload.
type trial struct {
	contender
	workload
	folder string
}

// A sample is what a trial measured. Less is better.
type sample struct {
	value  float64
	unit   string
	peakMB float64
}

func (t trial) command() *exec.Cmd {
	words := slices.Concat(t.words, []string{t.script, strconv.Itoa(t.size)})
	cmd := exec.Command(words[0], words[1:]...)
	// With extra certificates to read, node takes twice as long to start.
	cmd.Dir, cmd.Env = t.folder, append(os.Environ(), "NODE_EXTRA_CA_CERTS=", "NODE_OPTIONS=")
	return cmd
}

func peakMB(ended *exec.Cmd) float64 {
	peak := float64(ended.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		return peak / 1024
	}
	return peak
}

func timeToExit(t trial) (sample, error) {
	cmd, start := t.command(), time.Now()
	if _, err := output(cmd); err != nil {
		return sample{}, err
	}
	return sample{time.Since(start).Seconds() * 1000, "ms", peakMB(cmd)}, nil
}

// printedFigure measures a script that measures itself.
func printedFigure(unit string) func(trial) (sample, error) {
	return func(t trial) (sample, error) {
		cmd := t.command()
		printed, err := output(cmd)
		if err != nil {
			return sample{}, err
		}
		value, err := strconv.ParseFloat(strings.TrimSpace(printed), 64)
		return sample{value, unit, peakMB(cmd)}, err
	}
}

func timePerRequest(t trial) (sample, error) { return loadServer(t, requestsPerSecond) }

// loadServer times the requests to a server, which prints its URL and exits on SIGTERM.
func loadServer(t trial, rateOf func(url, duration string) (float64, error)) (sample, error) {
	server := t.command()
	server.Stderr = os.Stderr
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return sample{}, err
	}
	var rate float64
	url, err := bufio.NewReader(stdout).ReadString('\n')
	// The first round warms up a compiling engine.
	for _, duration := range []string{"1s", "3s"} {
		if err == nil {
			rate, err = rateOf(strings.TrimSpace(url), duration)
		}
	}
	_ = server.Process.Signal(syscall.SIGTERM)
	_ = server.Wait()
	return sample{1e6 / rate, "µs", peakMB(server)}, err
}

var rateLine = regexp.MustCompile(`Requests/sec:\s*(\S+)`)

func requestsPerSecond(url, duration string) (float64, error) {
	report, err := output(exec.Command("wrk", "-t1", "-c64", "-d"+duration, url))
	if err != nil {
		return 0, err
	}
	rate := rateLine.FindStringSubmatch(report)
	if rate == nil || strings.Contains(report, "Socket errors") || strings.Contains(report, "Non-2xx") {
		return 0, fmt.Errorf("requests failed:\n%s", report)
	}
	return strconv.ParseFloat(rate[1], 64)
}

// alternate runs the trials in turn, so that a slow moment hits them alike, and
// returns the median of each.
func alternate(trials []trial, runs int) ([]sample, error) {
	samples := make([][]sample, len(trials))
	for range runs * max(trials[0].repeats, 1) {
		for i, t := range trials {
			s, err := t.measure(t)
			if err != nil {
				return nil, fmt.Errorf("%s on %s: %w", t.workload.name, t.contender.name, err)
			}
			samples[i] = append(samples[i], s)
		}
	}
	medians := make([]sample, len(trials))
	for i, all := range samples {
		medians[i] = sample{
			median(all, func(s sample) float64 { return s.value }), all[0].unit,
			median(all, func(s sample) float64 { return s.peakMB }),
		}
	}
	return medians, nil
}

func median(samples []sample, figure func(sample) float64) float64 {
	figures := make([]float64, len(samples))
	for i, s := range samples {
		figures[i] = figure(s)
	}
	slices.Sort(figures)
	return (figures[len(figures)/2] + figures[(len(figures)-1)/2]) / 2
}
