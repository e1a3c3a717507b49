package main

import (
	"slices"
	"strings"
	"testing"
)

func TestFlagsEndAtTheScript(t *testing.T) {
	c, err := parse(strings.Fields("--trace -r first --no-warnings app.js --trace=x -e"), `--require "from env"`)
	if err != nil {
		t.Fatal(err)
	}
	for name, pair := range map[string][2][]string{
		"argv":     {c.options.Args, {"app.js", "--trace=x", "-e"}},
		"execArgv": {c.options.ExecArgs, {"-r", "first", "--no-warnings"}},
		"preloads": {c.options.Loader.Require, {"from env", "first"}},
	} {
		if !slices.Equal(pair[0], pair[1]) {
			t.Errorf("%s is %q, want %q", name, pair[0], pair[1])
		}
	}
}

func TestEveryFlagInTheHelpExists(t *testing.T) {
	flags := new(command).flags()
	for word := range strings.FieldsFuncSeq(help, func(r rune) bool { return r != '-' && (r < 'a' || r > 'z') }) {
		if name, ok := strings.CutPrefix(word, "--"); ok && !slices.ContainsFunc(flags, func(f flag) bool { return f.name == name }) {
			t.Errorf("the help names %s", word)
		}
	}
}

func FuzzSplitOptions(f *testing.F) {
	f.Add("--require", `C:\my "files"`)
	f.Add("é", " ")
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	f.Fuzz(func(t *testing.T, first, second string) {
		_, _ = parse([]string{first, second}, second)
		if first == "" || second == "" {
			return
		}
		got, err := splitOptions(`"` + quote.Replace(first) + `"  "` + quote.Replace(second) + `"`)
		if err != nil || !slices.Equal(got, []string{first, second}) {
			t.Errorf("%q and %q came back as %q, %v", first, second, got, err)
		}
	})
}
