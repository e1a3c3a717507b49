package main

// --diff: the flags that are its alone, and its exit status.

import (
	"cmp"
	"context"
	"os"

	"minijs/conformance/diff"
)

const defaultNodeReruns = 10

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
	report, err := diff.Comparer{
		Minijs: self, Node: cmp.Or(f.node, "node"), OtherNodes: f.otherNodes, Flags: c.options.ExecArgs, Args: c.options.Args[1:],
		Runs: cmp.Or(f.runs, defaultNodeReruns), Timeout: cmp.Or(f.timeout, defaultTimeout),
		Stdin: f.stdin, Stderr: f.stderr, Order: f.order, Client: f.client,
	}.Run(ctx, c.entry.Path, os.Stdout, f.json)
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
