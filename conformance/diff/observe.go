package diff

// Runs a script once, and keeps what is compared.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"minijs/conformance/internal/launch"
)

// An observation is what one run did.
type observation struct {
	launch.Result
	// messages is stderr without stack frames, under --stderr.
	messages string
	// client is what the client did, under --client.
	client launch.Result
	// callbacks are those that ran, under --order.
	callbacks []callback
}

func lines(text string) []string { return slices.Collect(strings.Lines(text)) }

// lines returns all that the run printed, stdout first.
func (o observation) lines() []string {
	var all []string
	for _, part := range [...]struct{ label, text string }{{"", o.Stdout}, {"stderr: ", o.messages}, {"client: ", o.client.Stdout}} {
		for line := range strings.Lines(part.text) {
			if !strings.HasSuffix(line, "\n") {
				line += " (no newline at the end)\n"
			}
			all = append(all, part.label+line)
		}
	}
	return all
}

func (o observation) ending() string {
	if o.client.Ending != "" {
		return "client's " + o.client.Ending + "\n" + o.Ending + "\n"
	}
	return o.Ending + "\n"
}

func (o observation) transcript() string { return strings.Join(o.lines(), "") + o.ending() }

func (o observation) order() []callbackID {
	ids := make([]callbackID, len(o.callbacks))
	for i, c := range o.callbacks {
		ids[i] = c.id
	}
	return ids
}

func (o observation) equals(other observation) bool {
	return o.Outcome == other.Outcome && o.messages == other.messages && o.client.Outcome == other.client.Outcome &&
		slices.Equal(o.order(), other.order())
}

// prepare settles what every run of the trial shares.
func (t *trial) prepare() (cleanUp func(), err error) {
	t.args = t.commandLine()
	if t.Client != "" {
		if t.port, err = freePort(); err != nil {
			return nil, err
		}
	}
	if !t.Order {
		return func() {}, nil
	}
	path, err := writeRecorder()
	t.args = append([]string{"--require=" + path}, t.args...)
	return func() { _ = os.Remove(path) }, err
}

func (t *trial) commandLine() []string {
	if t.IsSuite {
		return slices.Concat(t.Flags, t.Args)
	}
	return slices.Concat(t.Flags, []string{t.script}, t.Args)
}

func (t *trial) command(on runner) launch.Command {
	return launch.Command{Program: on.program, Args: t.args, Timeout: t.Timeout, Stdin: t.Stdin, AllStderr: t.Stderr}
}

func (t *trial) observe(ctx context.Context, on runner) (seen observation, err error) {
	var result, client launch.Result
	if t.Client == "" {
		result, err = t.command(on).Run(ctx)
	} else {
		result, client, err = t.serve(ctx, t.command(on))
	}
	if err == nil {
		seen, err = t.digest(result)
	}
	if seen.client = client; err != nil {
		err = fmt.Errorf("on %s: %w", on.name, err)
	}
	return seen, err
}

func (t *trial) digest(result launch.Result) (seen observation, err error) {
	seen.Result = result
	if t.Stderr {
		seen.messages = withoutFrames(result.Stderr)
	}
	if t.Order {
		seen.Stdout, seen.callbacks, err = t.names.takeRecords(result.Stdout)
	}
	if errors.Is(err, errNoRecords) {
		err = fmt.Errorf("%w (%s)\n%s", err, result.Ending, result.Stderr)
	}
	return seen, err
}

// checkUsable refuses a run of node against which any runtime would look the same.
func (t *trial) checkUsable(theirs observation) error {
	switch client := theirs.client; {
	case t.Client != "" && client.Ending == "":
		return fmt.Errorf("on %s the script did not listen on $PORT (%s)\n%s", t.node.name, theirs.Ending, theirs.Stderr)
	case t.Client != "" && client.Ending != "exit 0":
		return fmt.Errorf("the client must succeed against %s, but ended with %s\n%s", t.node.name, client.Ending, client.Stderr)
	case theirs.Ending == launch.TimedOut:
		return fmt.Errorf("timeout: %s did not end within %v; see --timeout", t.node.name, t.Timeout)
	}
	return nil
}

var (
	// framePatterns match the frames of a stack, and what else on stderr only says where.
	framePatterns = regexp.MustCompile(`(?m)` +
		`^.+:\d+\n.*\n[ \t]*\^+\n\n?|` + // the line that threw, and its caret
		`(\n[ \t]+(at (.+ \(.+\)|.+:\d+(:\d+)?|<anonymous>)|\.\.\. \d+ lines? matching cause stack trace \.\.\.))+|` +
		`^\n(Node\.js|minijs) v\d.*\n|^\(Use ` + "`" + `.+ --trace-.+\)\n`)
	warningPID = regexp.MustCompile(`(?m)^\(node:\d+\)`)
)

func withoutFrames(stderr string) string {
	return warningPID.ReplaceAllString(framePatterns.ReplaceAllString(stderr, ""), "(node)")
}
