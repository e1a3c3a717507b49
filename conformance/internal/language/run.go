package language

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

//go:embed driver.cjs
var driver string

// hangLimit is for one process, which takes a second or two.
const hangLimit = 3 * time.Minute

// Run returns what each program logs on a runtime, with that value of MINIJS_SHORTCUTS.
// One process runs them all, unless a program ends it.
func Run(ctx context.Context, runtime, shortcuts string, programs []*Program) (logs []string, err error) {
	for len(logs) < len(programs) {
		var sources []string
		for _, p := range programs[len(logs):] {
			sources = append(sources, p.String())
		}
		input, err := json.Marshal(sources)
		if err != nil {
			return nil, err
		}
		limited, cancel := context.WithTimeout(ctx, hangLimit)
		command := exec.CommandContext(limited, runtime, "-e", driver)
		command.Env = append(command.Environ(), "MINIJS_SHORTCUTS="+shortcuts)
		var stderr strings.Builder
		command.Stdin, command.Stderr = strings.NewReader(string(input)), &stderr
		output, err := command.Output()
		if cancel(); command.ProcessState == nil {
			return nil, err
		}
		lines := strings.Split(string(output), "\n")
		if logs = append(logs, lines[:len(lines)-1]...); len(logs) < len(programs) {
			logs = append(logs, fmt.Sprintf("%s ended (%v): %.300s", runtime, err, stderr.String()))
		}
	}
	return logs, nil
}
