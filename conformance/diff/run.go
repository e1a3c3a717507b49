package diff

// Compares a file or a folder, and reports on it.

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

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
}

// Run compares the script at path, or each one in that folder, and writes the
// report to out as it goes. Its error means that nothing could be compared.
func (c Comparer) Run(ctx context.Context, path string, out io.Writer, asJSON bool) (*Report, error) {
	scripts, err := findScripts(path)
	if err != nil {
		return nil, err
	}
	report := &Report{Summary: map[Verdict]int{Same: 0, Race: 0, Different: 0, Trouble: 0}}
	if err := c.identifyNode(ctx, report); err != nil {
		return nil, err
	}
	text := out
	if asJSON {
		text = io.Discard
	}
	fmt.Fprintf(text, "minijs v%s against node %s (%s)\n", host.Version, report.Node.Version, report.Node.Path)
	if report.Note != "" {
		fmt.Fprintln(text, "note: "+report.Note)
	}
	for i := 0; i < len(scripts) && ctx.Err() == nil; i++ {
		comparison := c.Compare(ctx, scripts[i])
		report.Scripts = append(report.Scripts, comparison)
		report.Summary[comparison.Verdict]++
		if len(scripts) > 1 {
			fmt.Fprintf(text, "[%d/%d] ", i+1, len(scripts))
		}
		comparison.print(text)
	}
	if n := report.Summary; len(scripts) > 1 {
		fmt.Fprintf(text, "\n%s: %d same, %d race, %d different, %d trouble\n",
			trace.Count(len(report.Scripts), "script"), n[Same], n[Race], n[Different], n[Trouble])
	}
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return report, encoder.Encode(report)
	}
	return report, nil
}

func (c Comparer) identifyNode(ctx context.Context, report *Report) (err error) {
	if report.Node.Path, err = exec.LookPath(c.Node); err != nil {
		return fmt.Errorf("cannot find node: install Node 24, or name it with --node=PATH (%w)", err)
	}
	answer, err := c.run(ctx, c.Node, []string{"--version"})
	if err != nil || answer.Ending != "exit 0" {
		return fmt.Errorf("%s does not answer to --version as node does", report.Node.Path)
	}
	report.Node.Version = strings.TrimSpace(answer.Stdout)
	if major, _, _ := strings.Cut(host.NodeVersion, "."); !strings.HasPrefix(report.Node.Version, "v"+major+".") {
		report.Note = fmt.Sprintf("minijs follows Node %s, not %s, so a difference may lie between those two", major, report.Node.Version)
	}
	return nil
}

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

func (c Comparison) print(out io.Writer) {
	fmt.Fprintf(out, "%s: %s\n", c.Verdict, c.Script)
	if c.Reason != "" {
		fmt.Fprintf(out, "  %s\n", c.Reason)
	}
	fmt.Fprint(out, c.Diff)
	if d := c.First; d != nil {
		fmt.Fprintf(out, "The first difference is at line %d. %s\n", d.Line, d.explain())
	}
	if c.Stderr != "" {
		fmt.Fprintf(out, "minijs wrote to stderr:\n%s\n", strings.TrimRight(c.Stderr, "\n"))
	}
}

func (d *Difference) explain() string {
	switch {
	case d.Minijs == nil:
		return "minijs printed nothing more."
	case d.Callback == "":
		return "A traced run did not print it again."
	}
	text := "minijs printed it"
	if d.PrintedAt != "" {
		text += " at " + d.PrintedAt
	}
	if d.Kind == trace.Script {
		return text + ", in the main script, before the loop."
	}
	when := fmt.Sprintf("the %s phase of iteration %d", d.Phase, d.Iteration)
	if d.Phase == trace.OutsideLoop {
		when = "the main phase, outside the loop"
	} else if d.Iteration == 0 {
		when = "the timers phase before iteration 1"
	}
	text += fmt.Sprintf(",\nin %s, from the %s callback of %s", when, d.Kind, d.Callback)
	if d.ScheduledAt != "" {
		text += ", scheduled at " + d.ScheduledAt
	}
	return text + "."
}
