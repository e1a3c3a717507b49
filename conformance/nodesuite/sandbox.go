package main

// Unpacks the tests, and runs each where it can reach no other machine.

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"minijs/conformance/internal/launch"
)

// commit holds the tests of Node 24.12.0.
const commit = "170b25ab9080b9d58d21b582fbf28ee5676b8387"

// shownOutput is how many bytes a failure keeps of the end of its output.
const shownOutput = 800

// prepare fills root with the tests, and checks that they can be run there.
func prepare(clone, root string) error {
	archive := filepath.Join(root, "tests.tar")
	for _, command := range [][]string{
		{
			"git", "-C", clone, "archive", "--output", archive, commit, "package.json", "test/common", "test/fixtures",
			"test/async-hooks", "test/es-module", "test/module-hooks", "test/parallel",
			":!test/fixtures/postject-copy", ":!test/fixtures/snapshot", ":!test/fixtures/wpt",
		},
		{"tar", "-xf", archive, "-C", root},
		isolated(root, os.DevNull, "true"),
	} {
		if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command[0], err, output)
		}
	}
	return nil
}

// isolated wraps a command so that it runs in a network that holds only loopback. That takes Linux and iproute2.
func isolated(folder, outputFile string, command ...string) []string {
	wrapper := []string{"unshare", "--net"}
	if os.Geteuid() != 0 {
		wrapper = append(wrapper, "--map-root-user")
	}
	const script = `ip link set lo up && cd "$1" && shift && exec "$@" >"$0" 2>&1`
	return append(append(wrapper, "sh", "-c", script, outputFile, folder), command...)
}

type sandbox struct {
	root, program string
	timeout       time.Duration
}

// run sets t.failure. A test passes by exiting with 0, unless it says that it skipped itself.
func (s sandbox) run(ctx context.Context, t *test, serial int) error {
	outputFile := filepath.Join(s.root, fmt.Sprint("output-", serial))
	command := isolated(s.root, outputFile, s.program, "test/"+t.file)
	result, err := launch.Command{
		Program: command[0], Args: command[1:], Timeout: s.timeout,
		Env: []string{"NODE_SKIP_FLAG_CHECK=1", "NODE_TEST_KNOWN_GLOBALS=0", "NO_COLOR=1", fmt.Sprint("TEST_SERIAL_ID=", serial)},
	}.Run(ctx)
	if err != nil {
		return err
	}
	output, err := os.ReadFile(outputFile)
	if err != nil {
		return fmt.Errorf("%s did not start: %w\n%s", t.file, err, result.Stderr)
	}
	switch t.output = string(output[max(len(output)-shownOutput, 0):]); {
	case result.Ending != "exit 0":
		t.failure = result.Ending
	case strings.Contains(string(output), "1..0 # Skipped"):
		t.failure = "skipped itself"
	default:
		t.failure = ""
	}
	return nil
}
