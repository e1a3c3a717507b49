package conformance

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/aymanbagabas/go-udiff"
)

// hangLimit only ends runs that would never end. No test should come near it.
const hangLimit = 3 * time.Minute

// minijs is the binary under test: $MINIJS, or one built for this run.
var minijs = os.Getenv("MINIJS")

func TestMain(m *testing.M) {
	if minijs == "" {
		folder, err := os.MkdirTemp("", "minijs-test")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(folder)
		minijs = filepath.Join(folder, "minijs")
		if output, err := exec.Command("go", "build", "-o", minijs, "../cmd/minijs").CombinedOutput(); err != nil {
			panic(fmt.Sprintf("cannot build minijs: %v\n%s", err, output))
		}
	}
	m.Run()
}

// An invocation is one run of a program. The zero program is minijs.
type invocation struct {
	program, dir, stdin string
	args, env           []string
}

type outcome struct {
	stdout, stderr string
	status         int // negative for a signal
}

// transcript is the form in which cases are recorded.
func (o outcome) transcript() string { return fmt.Sprintf("%sexit %d\n", o.stdout, o.status) }

// command prepares the run in a process group that ends with the test.
func (in invocation) command(t *testing.T) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), hangLimit)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, cmp.Or(in.program, minijs), in.args...)
	cmd.Dir, cmd.Env = in.dir, append(os.Environ(), in.env...)
	if in.stdin != "" {
		cmd.Stdin = strings.NewReader(in.stdin)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func (in invocation) run(t *testing.T) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := in.command(t)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	if strings.Contains(stderr.String(), "WARNING: DATA RACE") {
		t.Errorf("data race:\n%s", &stderr)
	}
	return outcome{stdout.String(), stderr.String(), statusOf(cmd.ProcessState)}
}

func statusOf(state *os.ProcessState) int {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return -int(status.Signal())
	}
	return state.ExitCode()
}

// writeFiles makes a folder that holds the given texts, by relative path.
func writeFiles(t *testing.T, files map[string]string) string {
	t.Helper()
	folder, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	for name, text := range files {
		path := filepath.Join(folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(path, []byte(text), 0o755))
	}
	return folder
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	check(t, err)
	return string(text)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectSame(t *testing.T, want, got, context string) {
	t.Helper()
	if got != want {
		t.Errorf("\n%s%s", udiff.Unified("want", "got", want, got), context)
	}
}

func expectContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// missingTool skips the test, or fails it where every tool is required.
func missingTool(t *testing.T, reason string) {
	t.Helper()
	if os.Getenv("MINIJS_REQUIRE_TOOLS") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// needTool returns the path of the first of the programs that is installed.
func needTool(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missingTool(t, "needs "+names[0]+" on PATH")
	return ""
}

func needNode24(t *testing.T) string {
	t.Helper()
	node := needTool(t, "node")
	if version := (invocation{program: node, args: []string{"--version"}}).run(t).stdout; !strings.HasPrefix(version, "v24.") {
		missingTool(t, "needs Node 24 on PATH, found "+strings.TrimSpace(version))
	}
	return node
}
