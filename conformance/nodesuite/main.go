// Command nodesuite runs a selection of Node's own tests against a runtime.
//
//	go run ./conformance/nodesuite -runtime ./minijs CLONE
//
// CLONE is a git clone of github.com/denoland/node_test. The selection is in tests.tsv, as an area and a
// file on each line. The exit status is 1 when the failures are not those of known-failures.txt.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"
	"time"
)

var (
	binary  = flag.String("runtime", "./minijs", "the runtime to test")
	only    = flag.String("only", "", "run only the tests whose area or file matches this `regexp`")
	timeout = flag.Duration("timeout", 15*time.Second, "how long one test may take")
	update  = flag.Bool("update", false, "write the results to known-failures.txt")
	verbose = flag.Bool("v", false, "show the end of each failure's output")
	lists   = flag.String("lists", "conformance/nodesuite", "the `folder` that holds the two lists")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: nodesuite [flags] CLONE")
	}
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(clone string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	pattern, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	program, err := exec.LookPath(*binary)
	if err == nil {
		program, err = filepath.Abs(program)
	}
	if err != nil {
		return err
	}
	tests, err := readTests(*lists)
	if err != nil {
		return err
	}
	chosen := matching(tests, pattern)
	if len(chosen) == 0 {
		return fmt.Errorf("no test matches %q", pattern)
	}

	root, err := os.MkdirTemp("", "nodesuite")
	if err != nil {
		return err
	}
	defer os.RemoveAll(root)
	if err := prepare(clone, root); err != nil {
		return err
	}
	if err := runAll(ctx, sandbox{root, program, *timeout}, chosen); err != nil {
		return err
	}

	surprises := report(os.Stdout, chosen, *verbose)
	if *update {
		return writeKnownFailures(*lists, tests)
	}
	if surprises > 0 {
		return fmt.Errorf("%d results differ from %s: mend them, or pass -update", surprises, knownFailuresFile)
	}
	return nil
}

// runAll stops at the first test that cannot be run at all.
func runAll(ctx context.Context, box sandbox, tests []*test) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	slots := make(chan struct{}, runtime.NumCPU()+1)
	var running sync.WaitGroup
	for serial, t := range tests {
		if slots <- struct{}{}; ctx.Err() != nil {
			break
		}
		running.Go(func() {
			if err := box.run(ctx, t, serial); err != nil {
				cancel(err)
			}
			<-slots
		})
	}
	running.Wait()
	return context.Cause(ctx)
}
