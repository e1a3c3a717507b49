package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

var streamRateLine = regexp.MustCompile(`finished in \S+, (\S+) req/s`)

func timePerStream(t trial) (sample, error) { return loadServer(t, streamsPerSecond) }

// streamsPerSecond keeps as many requests in flight as wrk does for HTTP/1.
func streamsPerSecond(url, duration string) (float64, error) {
	report, err := output(exec.Command("h2load", "--clients=8", "--max-concurrent-streams=8", "--duration="+duration, url))
	if err != nil {
		return 0, err
	}
	rate := streamRateLine.FindStringSubmatch(report)
	if rate == nil || !strings.Contains(report, " 0 failed, 0 errored, 0 timeout") {
		return 0, fmt.Errorf("requests failed:\n%s", report)
	}
	return strconv.ParseFloat(rate[1], 64)
}
