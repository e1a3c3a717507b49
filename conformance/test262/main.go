// Command test262 runs the ECMAScript test suite against a runtime.
//
//	go run ./conformance/test262 -runtime ./minijs CHECKOUT [PATH...]
//
// CHECKOUT is a copy of github.com/tc39/test262, and each PATH is a folder or a
// file under its test/, where it adds a package.json. Each failure is printed as
// it happens. The exit status is 1 when one of them is not in known-failures.txt.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// knownFailures has a test's name on each line, under a "# reason".
//
//go:embed known-failures.txt
var knownFailures string

func main() {
	binary := flag.String("runtime", "./minijs", "the runtime to test")
	parallel := flag.Int("parallel", runtime.NumCPU(), "how many tests run at once")
	oneMode := flag.Bool("one-mode", false, "run a test that allows both modes only as sloppy code, in half the time")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() == 0 {
		log.Fatal("usage: test262 [flags] CHECKOUT [PATH...]")
	}
	checkout, err := filepath.Abs(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	root := filepath.Join(checkout, "test")
	// The suite's fixtures are modules, whether or not they look it.
	if err := os.WriteFile(filepath.Join(root, "package.json"), []byte(`{"type": "module"}`), 0o644); err != nil {
		log.Fatal(err)
	}
	paths := flag.Args()[1:]
	if len(paths) == 0 {
		paths = []string{"language", "built-ins"}
	}
	var tests []test
	for _, path := range paths {
		found, err := findTests(filepath.Join(root, path))
		if err != nil {
			log.Fatal(err)
		}
		tests = append(tests, found...)
	}
	all := len(tests)
	if tests = slices.DeleteFunc(tests, test.isProposal); len(tests) == 0 {
		log.Fatal("no tests to run")
	}

	known, failed, unknown := strings.Split(knownFailures, "\n"), 0, 0
	runAll(runner{binary: *binary, checkout: checkout, oneMode: *oneMode}, tests, *parallel, func(t test, err error) {
		name, label := strings.TrimPrefix(t.file, root+"/"), "known"
		if failed++; !slices.Contains(known, name) {
			label, unknown = "FAIL", unknown+1
		}
		fmt.Printf("%s %s %v\n", label, name, err)
	})
	fmt.Printf("%d of %d pass, %d failures are not known, %d left out\n", len(tests)-failed, len(tests), unknown, all-len(tests))
	if unknown > 0 {
		os.Exit(1)
	}
}

func findTests(path string) (tests []test, err error) {
	err = filepath.WalkDir(path, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".js") || strings.Contains(file, "_FIXTURE") {
			return err
		}
		t, err := readTest(file)
		tests = append(tests, t)
		return err
	})
	return tests, err
}

// runAll reports one failure at a time.
func runAll(r runner, tests []test, parallel int, report func(test, error)) {
	var group sync.WaitGroup
	var lock sync.Mutex
	slots := make(chan struct{}, max(parallel, 1))
	for _, t := range tests {
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots }()
			if err := r.run(t); err != nil {
				lock.Lock()
				defer lock.Unlock()
				report(t, err)
			}
		})
	}
	group.Wait()
}
