package main

// --diff: the flags that are its alone, and its exit status.

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"net/url"
	"os"
	"strings"

	"minijs/conformance/diff"
)

const defaultNodeReruns = 10

//go:embed diff_reporter.mjs
var steadyReporter string

type diffFlags struct {
	order, stderr bool
	client        string
	// otherNodes holds each --node after the first.
	otherNodes []string
}

func (f *diffFlags) isUsed() bool {
	return f.order || f.stderr || f.client != "" || f.otherNodes != nil
}

func (f *compareFlags) addNode(path string) error {
	if f.node == "" {
		f.node = path
	} else {
		f.otherNodes = append(f.otherNodes, path)
	}
	return nil
}

func (c *command) diff(ctx context.Context, self string) (status int, err error) {
	f := c.comparing
	flags, path, args := c.options.ExecArgs, c.entry.Path, c.options.Args
	if !c.has("test") {
		args = args[1:]
	} else if path = strings.Join(append([]string{"--test"}, args...), " "); f.order || f.client != "" {
		return exitTrouble, errors.New("--order and --client do not go with --test")
	} else if !c.has("test-reporter") {
		flags = append(flags, "--test-reporter=data:text/javascript,"+url.PathEscape(steadyReporter))
	}
	report, err := diff.Comparer{
		Minijs: self, Node: cmp.Or(f.node, "node"), OtherNodes: f.otherNodes, Flags: flags, Args: args, IsSuite: c.has("test"),
		Runs: cmp.Or(f.runs, defaultNodeReruns), Timeout: cmp.Or(f.timeout, defaultTimeout),
		Stdin: f.stdin, Stderr: f.stderr, Order: f.order, Client: f.client,
	}.Run(ctx, path, os.Stdout, f.json)
	switch {
	case err != nil, report.Total(diff.Trouble) > 0:
		return exitTrouble, err
	case report.Total(diff.Different) > 0:
		return exitDiffers, nil
	case report.Total(diff.Inconclusive) > 0:
		return exitTrouble, nil
	}
	return 0, nil
}
