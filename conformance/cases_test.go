package conformance

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "rewrite expected output from the real thing, instead of comparing")

// A scriptCase is a script with its recording. It runs in dir.
type scriptCase struct{ name, dir, file, recording string }

func findCases(t *testing.T, pattern string) (cases []scriptCase) {
	scripts, err := filepath.Glob(pattern + "/*.[cm][jt]s")
	check(t, err)
	for _, script := range scripts {
		recording := strings.TrimSuffix(script, filepath.Ext(script)) + ".out"
		cases = append(cases, scriptCase{strings.TrimPrefix(script, "cases/"), filepath.Dir(script), filepath.Base(script), recording})
	}
	if len(cases) == 0 {
		t.Fatalf("no cases in %s", pattern)
	}
	return cases
}

// forEach runs test on each case in parallel.
func forEach(t *testing.T, cases []scriptCase, test func(*testing.T, scriptCase)) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func (c scriptCase) run(t *testing.T, program string, flags ...string) outcome {
	return invocation{program: program, dir: c.dir, args: append(flags, c.file)}.run(t)
}

// expectRecording checks minijs against the recording, or, for a case on the
// list of known failures, that it still differs.
func (c scriptCase) expectRecording(t *testing.T, flags ...string) {
	got, want := c.run(t, minijs, flags...), readFile(t, c.recording)
	if !slices.Contains(strings.Split(readFile(t, "known-failures.txt"), "\n"), c.name) {
		expectSame(t, want, got.transcript(), got.stderr[max(len(got.stderr)-2000, 0):])
	} else if got.transcript() == want {
		t.Error("passes now: remove it from known-failures.txt")
	}
}

func TestCases(t *testing.T) {
	forEach(t, findCases(t, "cases/*"), func(t *testing.T, c scriptCase) { c.expectRecording(t) })
}

func TestApps(t *testing.T) {
	forEach(t, installedApps(t), func(t *testing.T, c scriptCase) { c.expectRecording(t) })
}

// TestRecordings checks that the recordings are what Node 24 prints.
func TestRecordings(t *testing.T) {
	node := needNode24(t)
	forEach(t, slices.Concat(findCases(t, "cases/*"), installedApps(t)), func(t *testing.T, c scriptCase) {
		got := c.run(t, node)
		if *record {
			check(t, os.WriteFile(c.recording, []byte(got.transcript()), 0o644))
		}
		expectSame(t, readFile(t, c.recording), got.transcript(), got.stderr)
	})
}

// installedApps returns the apps as copied beside their packages.
func installedApps(t *testing.T) []scriptCase {
	apps, folder := findCases(t, "apps"), installPackages(t, "apps")
	for i := range apps {
		apps[i].dir = folder
	}
	return apps
}

// installPackages returns a copy of a folder, with its packages. Those are
// installed outside the project, where Go's tools do not come across them.
func installPackages(t *testing.T, name string) string {
	npm := needTool(t, "npm")
	manifest := sha256.Sum256([]byte(readFile(t, name+"/package.json") + readFile(t, name+"/package-lock.json")))
	folder := filepath.Join(os.TempDir(), fmt.Sprintf("minijs-%s-%x", name, manifest[:6]))
	check(t, os.MkdirAll(folder, 0o755))
	invocation{program: "cp", args: []string{"-R", name + "/.", folder}}.run(t)
	if _, err := os.Stat(filepath.Join(folder, "node_modules", ".package-lock.json")); err != nil {
		install := invocation{program: npm, dir: folder, args: []string{"ci", "--ignore-scripts", "--no-audit", "--no-fund"}}.run(t)
		if install.status != 0 {
			missingTool(t, "npm cannot install the packages:\n"+install.stderr)
		}
	}
	return folder
}
