package diff

// Compares a file or a folder, and reports on it.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"minijs/conformance/internal/launch"
	"minijs/host"
	"minijs/host/trace"
)

// A Report is the result for a file or a folder, and what --json prints.
type Report struct {
	Node struct {
		Path    string `json:"path"`
		Version string `json:"version"`
	} `json:"node"`
	// Note is set when that is not the version that minijs follows.
	Note    string          `json:"note,omitempty"`
	Scripts []Comparison    `json:"scripts"`
	Summary map[Verdict]int `json:"summary"`
	// OtherNodes compares each further node, which takes the place of minijs, with this one.
	OtherNodes []*Report `json:"otherNodes,omitempty"`
}

// Total counts the comparisons with a verdict, those of other nodes too.
func (r *Report) Total(verdict Verdict) int {
	total := r.Summary[verdict]
	for _, other := range r.OtherNodes {
		total += other.Summary[verdict]
	}
	return total
}

// Run compares the script at path, or each one in that folder, and writes the
// report to out as it goes. Its error means that nothing could be compared.
func (c Comparer) Run(ctx context.Context, path string, out io.Writer, asJSON bool) (*Report, error) {
	scripts, err := findScripts(path)
	if c.IsSuite {
		scripts = []string{path}
	} else if err != nil {
		return nil, err
	}
	nodes, err := c.identifyNodes(ctx)
	if err != nil {
		return nil, err
	}
	text := out
	if asJSON {
		text = io.Discard
	}
	report, reference := nodes[0], nodes[0].Node
	fmt.Fprintf(text, "minijs v%s against node %s (%s)\n", host.Version, reference.Version, reference.Path)
	if !report.isFollowed() {
		report.Note = fmt.Sprintf("minijs follows Node %s, not %s, so a difference may lie between those two", followedMajor(), reference.Version)
		fmt.Fprintln(text, "note: "+report.Note)
	}
	c.compareAll(ctx, report, scripts, runner{"node", reference.Path}, runner{"minijs", c.Minijs}, text)
	for _, other := range nodes[1:] {
		fmt.Fprintf(text, "\nnode %s (%s) against node %s\n", other.Node.Version, other.Node.Path, reference.Version)
		c.compareAll(ctx, other, scripts, runner{"node " + reference.Version, reference.Path}, runner{"node " + other.Node.Version, other.Node.Path}, text)
		report.OtherNodes = append(report.OtherNodes, other)
	}
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(report)
	}
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	return report, err
}

func (c Comparer) compareAll(ctx context.Context, report *Report, scripts []string, node, subject runner, text io.Writer) {
	report.Summary = map[Verdict]int{Same: 0, Race: 0, Different: 0, Inconclusive: 0, Trouble: 0}
	for i := 0; i < len(scripts) && ctx.Err() == nil; i++ {
		comparison := c.compare(ctx, scripts[i], node, subject)
		report.Scripts = append(report.Scripts, comparison)
		report.Summary[comparison.Verdict]++
		if len(scripts) > 1 {
			fmt.Fprintf(text, "[%d/%d] ", i+1, len(scripts))
		}
		comparison.print(text, node.name, subject.name)
	}
	if n := report.Summary; len(scripts) > 1 {
		undecided := ""
		if n[Inconclusive] > 0 {
			undecided = fmt.Sprintf(", %d inconclusive", n[Inconclusive])
		}
		fmt.Fprintf(text, "\n%s: %d same, %d race, %d different, %d trouble%s\n",
			trace.Count(len(report.Scripts), "script"), n[Same], n[Race], n[Different], n[Trouble], undecided)
	}
}

// identifyNodes starts a report for each node. The first is the one that the
// others and minijs are compared with: of the version that minijs follows, if any is.
func (c Comparer) identifyNodes(ctx context.Context) (reports []*Report, err error) {
	for _, name := range append([]string{c.Node}, c.OtherNodes...) {
		report := &Report{}
		if report.Node.Path, err = exec.LookPath(name); err != nil {
			return nil, fmt.Errorf("cannot find node: install Node 24, or name it with --node=PATH (%w)", err)
		}
		answer, err := launch.Command{Program: report.Node.Path, Args: []string{"--version"}, Timeout: c.Timeout}.Run(ctx)
		if err != nil || answer.Ending != "exit 0" {
			return nil, fmt.Errorf("%s does not answer to --version as node does", report.Node.Path)
		}
		if isSameFile(report.Node.Path, c.Minijs) {
			return nil, fmt.Errorf("%s is minijs itself: name a real node with --node=PATH", report.Node.Path)
		}
		report.Node.Version = strings.TrimSpace(answer.Stdout)
		reports = append(reports, report)
	}
	at := max(slices.IndexFunc(reports, (*Report).isFollowed), 0)
	reports[0], reports[at] = reports[at], reports[0]
	return reports, nil
}

func isSameFile(path, other string) bool {
	info, err := os.Stat(path)
	otherInfo, otherErr := os.Stat(other)
	return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
}

func followedMajor() string {
	major, _, _ := strings.Cut(host.NodeVersion, ".")
	return major
}

func (r *Report) isFollowed() bool { return strings.HasPrefix(r.Node.Version, "v"+followedMajor()+".") }

var scriptExtensions = [...]string{".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"}

// findScripts walks a folder, leaving out packages, hidden files and fixtures.
func findScripts(path string) (scripts []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(found string, entry fs.DirEntry, err error) error {
		if err != nil || found == "." {
			return err
		}
		name := entry.Name()
		skipped := strings.HasPrefix(name, ".") || name == "node_modules" || name == "fixtures" || strings.HasSuffix(name, ".d.ts")
		if skipped && entry.IsDir() {
			return fs.SkipDir
		}
		if !skipped && !entry.IsDir() && slices.Contains(scriptExtensions[:], filepath.Ext(name)) {
			// Not joined, which would strip "./" from a name that starts with a dash.
			scripts = append(scripts, strings.TrimSuffix(path, "/")+"/"+found)
		}
		return nil
	})
	if err == nil && len(scripts) == 0 {
		err = fmt.Errorf("%s holds no scripts", path)
	}
	return scripts, err
}
