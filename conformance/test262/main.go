// Command test262 runs the ECMAScript test suite against a runtime.
//
//	go run ./conformance/test262 -runtime ./minijs CHECKOUT [PATH...]
//
// CHECKOUT is a copy of github.com/tc39/test262, to which it adds three files, and each
// PATH is a folder or a file under its test/. Each failure is printed as
// it happens. The exit status is 1 unless they are those in known-failures.txt.
package main

import (
	_ "embed"
	"flag"
	"fmt"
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
	r := runner{binary: *binary, checkout: checkout, oneMode: *oneMode}
	if err := r.install(); err != nil {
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

	known, failed, surprises := strings.Split(knownFailures, "\n"), map[string]bool{}, 0
	nameOf := func(file string) string { return strings.TrimPrefix(file, root+"/") }
	runAll(r, tests, *parallel, func(f failure) {
		if failed[f.file] && !f.isFatal {
			return
		}
		label := "known"
		switch failed[f.file] = true; {
		case f.isFatal:
			label, surprises = "FATAL", surprises+1
		case !slices.Contains(known, nameOf(f.file)):
			label, surprises = "FAIL", surprises+1
		}
		fmt.Println(label, nameOf(f.file), f.reason)
	})
	for _, t := range tests {
		if !failed[t.file] && !*oneMode && slices.Contains(known, nameOf(t.file)) {
			surprises++
			fmt.Println("PASS", nameOf(t.file), "is listed as a failure")
		}
	}
	fmt.Printf("%d of %d pass, %d results are not as listed, %d left out\n", len(tests)-len(failed), len(tests), surprises, all-len(tests))
	if surprises > 0 {
		os.Exit(1)
	}
}

// runAll reports one failure at a time.
func runAll(r runner, tests []test, parallel int, report func(failure)) {
	var group sync.WaitGroup
	var lock sync.Mutex
	slots := make(chan struct{}, max(parallel, 1))
	for batch := range slices.Chunk(tests, batchSize) {
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots }()
			failures, err := r.run(r.plans(batch))
			if err != nil {
				log.Fatal(err)
			}
			lock.Lock()
			defer lock.Unlock()
			for _, f := range failures {
				report(f)
			}
		})
	}
	group.Wait()
}
