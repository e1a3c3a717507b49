// Command bench measures minijs against node, and against bun, deno and QuickJS
// where they are installed. Run it from the project's root: go run ./bench
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

var (
	runs     = flag.Int("runs", 5, "runs of each workload")
	only     = flag.String("only", "", "run the workloads whose names match this regular expression")
	prebuilt = flag.String("minijs", "", "measure this binary, instead of building one")
	growth   = flag.Bool("growth", false, "compare minijs with itself at ten times the size")
	pgo      = flag.Bool("pgo", false, "rewrite "+pgoPath+" from profiles of the workloads")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() error {
	pattern, err := regexp.Compile("(?i)" + *only)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(workloads, func(w workload) bool { return !pattern.MatchString(w.name) })
	if len(chosen) == 0 || *runs < 1 {
		return fmt.Errorf("-only=%q and -runs=%d leave nothing to run", *only, *runs)
	}
	folder, err := os.MkdirTemp("", "minijs-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if err := unpack(folder, chosen); err != nil {
		return err
	}
	binary, err := findOrBuild(folder)
	if err != nil {
		return err
	}
	minijs := contender{"minijs", []string{binary}}
	switch {
	case *growth:
		return printGrowth(minijs, chosen, folder)
	case *pgo:
		return writeProfile(binary, chosen, folder)
	}
	return printRatios(minijs, chosen, folder)
}

func findOrBuild(folder string) (string, error) {
	if *prebuilt != "" {
		return filepath.Abs(*prebuilt)
	}
	binary := filepath.Join(folder, "minijs")
	build := exec.Command("go", "build", "-o", binary, "./cmd/minijs")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	_, err := output(build)
	return binary, err
}

// quickJS comes last, since it runs only some workloads.
var quickJS = contender{"QuickJS", []string{"qjs", "-m", "on-quickjs.mjs"}}

func printRatios(minijs contender, chosen []workload, folder string) error {
	contenders := []contender{{"node", []string{"node"}}, minijs}
	for _, other := range []contender{{"bun", []string{"bun"}}, {"deno", []string{"deno", "run", "-A"}}, quickJS} {
		if _, err := exec.LookPath(other.words[0]); err == nil {
			contenders = append(contenders, other)
		}
	}
	heading := []string{"Workload"}
	for _, c := range contenders {
		version, err := output(exec.Command(c.words[0], "--version"))
		if c.name == quickJS.name { // which has no such flag, and ends its help with an error
			help, _ := exec.Command(c.words[0], "--help").Output()
			version, err = string(help), nil
		}
		if err != nil {
			return err
		}
		version, _, _ = strings.Cut(version, "\n")
		fmt.Printf("%s: %s\n", c.name, version)
		if heading = append(heading, c.name); c.name != "node" {
			heading = append(heading, c.name+" / node", "RSS / node")
		}
	}
	fmt.Printf("%s/%s, %d cores, medians of %d or more runs\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), *runs)
	printHeading(heading...)
	for _, w := range chosen {
		var trials []trial
		for _, c := range contenders {
			if c.name != quickJS.name || w.isPortable {
				trials = append(trials, trial{c, w, folder})
			}
		}
		medians, err := alternate(trials, *runs)
		if err != nil {
			return err
		}
		row := []string{w.name, medians[0].String()}
		for _, s := range medians[1:] {
			row = append(row, s.over(medians[0])...)
		}
		printRow(append(row, make([]string, len(heading)-len(row))...)...)
	}
	return nil
}

func printGrowth(minijs contender, chosen []workload, folder string) error {
	printHeading("Script", "Size", "At that size", "At ten times", "Time grows", "RSS grows")
	for _, w := range chosen {
		if w.growsFrom == 0 {
			continue
		}
		small, large := trial{minijs, w, folder}, trial{minijs, w, folder}
		small.size, large.size = w.growsFrom, 10*w.growsFrom
		medians, err := alternate([]trial{small, large}, *runs)
		if err != nil {
			return err
		}
		printRow(append([]string{w.script, fmt.Sprint(w.growsFrom), medians[0].String()}, medians[1].over(medians[0])...)...)
	}
	return nil
}

func (s sample) String() string {
	digits := 0
	if s.value < 100 {
		digits = 1
	}
	if s.value < 2 {
		digits = 2
	}
	return fmt.Sprintf("%.*f %s, %.0f MB", digits, s.value, s.unit, s.peakMB)
}

// over returns the cells of s and of its ratios to base.
func (s sample) over(base sample) []string {
	return []string{s.String(), fmt.Sprintf("%.2f", s.value/base.value), fmt.Sprintf("%.2f", s.peakMB/base.peakMB)}
}

// Tables are Markdown, to go into docs/performance.md as they are.
func printHeading(cells ...string) {
	printRow(cells...)
	printRow(slices.Repeat([]string{"---"}, len(cells))...)
}

func printRow(cells ...string) {
	fmt.Printf("| %-30s |", cells[0])
	for _, cell := range cells[1:] {
		fmt.Printf(" %-16s |", cell)
	}
	fmt.Println()
}
