// Command test262 runs folders of the ECMAScript test suite against a runtime.
//
//	go run ./conformance/test262 -runtime ./minijs CHECKOUT [FOLDER...]
//
// CHECKOUT is a copy of github.com/tc39/test262, and each FOLDER lies under its
// test/, where it adds a package.json. The exit status is 1 when a folder's
// pass rate is under -min.
package main

import (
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

// defaultFolders cover what minijs adds to goja's syntax.
var defaultFolders = []string{
	"language/module-code",
	"language/expressions/dynamic-import",
	"language/statements/async-generator",
	"built-ins/AsyncGeneratorPrototype",
}

func main() {
	binary := flag.String("runtime", "./minijs", "the runtime to test")
	minimum := flag.Float64("min", 95, "the lowest pass rate of a folder, in percent")
	verbose := flag.Bool("v", false, "list the failures")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() == 0 {
		log.Fatal("usage: test262 [flags] CHECKOUT [FOLDER...]")
	}
	checkout, err := filepath.Abs(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	// The suite's fixtures are modules, whether or not they look it.
	if err := os.WriteFile(filepath.Join(checkout, "test", "package.json"), []byte(`{"type": "module"}`), 0o644); err != nil {
		log.Fatal(err)
	}
	folders := flag.Args()[1:]
	if len(folders) == 0 {
		folders = defaultFolders
	}
	status := 0
	for _, folder := range folders {
		tests, skipped, err := findTests(filepath.Join(checkout, "test", folder))
		if err != nil || len(tests) == 0 {
			log.Fatalf("no tests in %s: %v", folder, err)
		}
		failures := runAll(runner{binary: *binary, checkout: checkout}, tests)
		if *verbose {
			fmt.Print(strings.Join(failures, ""))
		}
		passed := len(tests) - len(failures)
		rate := 100 * float64(passed) / float64(len(tests))
		fmt.Printf("%s: %d of %d (%.1f%%), %d left out\n", folder, passed, len(tests), rate, skipped)
		if rate < *minimum {
			status = 1
		}
	}
	os.Exit(status)
}

func findTests(folder string) (tests []test, skipped int, err error) {
	err = filepath.WalkDir(folder, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".js") || strings.Contains(file, "_FIXTURE") {
			return err
		}
		t, err := readTest(file)
		if t.isProposal() {
			skipped++
		} else {
			tests = append(tests, t)
		}
		return err
	})
	return tests, skipped, err
}

// runAll returns a line for each failure.
func runAll(r runner, tests []test) (failures []string) {
	var group sync.WaitGroup
	var lock sync.Mutex
	slots := make(chan struct{}, runtime.NumCPU())
	for _, t := range tests {
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots }()
			if err := r.run(t); err != nil {
				lock.Lock()
				defer lock.Unlock()
				failures = append(failures, fmt.Sprintf("FAIL %s: %v\n", strings.TrimPrefix(t.file, r.checkout+"/test/"), err))
			}
		})
	}
	group.Wait()
	slices.Sort(failures)
	return failures
}
