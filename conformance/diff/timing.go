package diff

// Looks for a timing that explains a difference.

import (
	"context"
	"fmt"
	"slices"

	"minijs/conformance/explore"
	"minijs/conformance/internal/launch"
)

// searchRuns bounds the search for a timing that gives node's output.
const searchRuns = 200

// blameTiming returns the evidence, if any, that timing decides between ours and
// node's: a race can go one way nearly always on node, and the other way here.
// Without evidence, isSure says that every timing was tried.
func (t *trial) blameTiming(ctx context.Context, ours observation, seen evidence) (reason string, isSure bool) {
	isMinijs, theirs := t.subject.program == t.Minijs, seen.runs[0]
	if !isMinijs {
		if reason = t.repeatSubject(ctx, ours, seen); reason != "" {
			return reason, true
		}
	}
	// Only the order may be put down to chance on minijs. A wrong line is wrong, however rare.
	hasSameLines := slices.Equal(sorted(seen.masked(ours)), sorted(seen.masked(theirs)))
	if !hasSameLines && slices.Equal(ours.order(), theirs.order()) {
		return "", false
	}
	if t.Client == "" {
		reason, isSure = t.searchTimings(ctx, ours, seen)
	}
	if reason == "" && !isSure && isMinijs && hasSameLines && ours.ending() == theirs.ending() {
		reason = t.repeatSubject(ctx, ours, seen)
	}
	return reason, isSure
}

// repeatSubject says so if another run of the subject equals one of node's.
func (t *trial) repeatSubject(ctx context.Context, ours observation, seen evidence) (reason string) {
	if runs, _ := t.rerun(ctx, t.subject, ours, seen.runs); slices.ContainsFunc(seen.runs, runs[len(runs)-1].equals) {
		return fmt.Sprintf("%s varies: its run %d gave what %s did", t.subject.name, len(runs), t.node.name)
	}
	return ""
}

func (t *trial) searchTimings(ctx context.Context, ours observation, seen evidence) (reason string, isSure bool) {
	token, isSure := t.findSchedule(ctx, seen.runs[0], seen)
	switch {
	case token == "":
		return "", isSure
	case t.subject.program == t.Minijs:
		return "the order depends on timing: minijs gives node's with --schedule=" + token + t.underRecorder(), true
	}
	if token, isSure = t.findSchedule(ctx, ours, seen); token == "" {
		return "", isSure
	}
	return "the order depends on timing: minijs gives both under different timings", true
}

// findSchedule returns the token of a timing under which minijs does as wanted, or "".
func (t *trial) findSchedule(ctx context.Context, wanted observation, seen evidence) (token string, triedAll bool) {
	ctx, cancel := context.WithTimeout(ctx, t.Timeout)
	defer cancel()
	wantedLines := seen.masked(wanted)
	match := func(result launch.Result) (agreed int, isWanted bool) {
		got, err := t.digest(result)
		if err != nil {
			return 0, false
		}
		gotLines, doubt := seen.noise.mask(got.lines())
		agreed = lengthThrough(got.Stdout, sharedLength(gotLines, wantedLines))
		if t.Order {
			agreed = len(result.Stdout)
			if at := sharedLength(got.order(), wanted.order()); at < len(got.callbacks) {
				agreed = got.callbacks[at].offset
			}
		}
		return agreed, doubt == "" && got.ending() == wanted.ending() &&
			slices.Equal(gotLines, wantedLines) && slices.Equal(got.order(), wanted.order())
	}
	search := explore.Search{Minijs: t.Minijs, Args: t.args, Runs: searchRuns, Timeout: t.Timeout, Stdin: t.Stdin, Match: match}
	findings, err := search.Run(ctx)
	for _, found := range findings.Outcomes {
		if _, isWanted := match(found.Result); isWanted {
			return found.Schedule.Token(), false
		}
	}
	return "", err == nil && findings.Complete && !findings.Outside
}

// underRecorder warns that a token was found with the recorder loaded.
func (t *trial) underRecorder() string {
	if t.Order {
		return ", while its callbacks are recorded"
	}
	return ""
}

// lengthThrough returns where the line with the given index ends, before its newline.
func lengthThrough(text string, index int) (length int) {
	for _, line := range lines(text)[:min(index+1, len(lines(text)))] {
		length += len(line)
	}
	return max(length-1, 0)
}
