package main

// Reads the command line and NODE_OPTIONS.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"minijs/host"
)

// parse reads node's command line: flags, then a script, then its arguments.
// nodeOptions is NODE_OPTIONS, whose flags come first. With an error, the
// command holds the flags before it.
func parse(args []string, nodeOptions string) (*command, error) {
	c := &command{}
	flags := c.flags()
	inherited, err := splitOptions(nodeOptions)
	if err != nil {
		return c, err
	}
	for len(inherited) > 0 {
		if inherited, err = c.parseFlags(flags, inherited, true); err != nil {
			return c, fmt.Errorf("in NODE_OPTIONS: %w", err)
		}
		inherited = inherited[min(1, len(inherited)):] // node skips words that are not flags
	}

	rest, err := c.parseFlags(flags, args, false)
	if err != nil {
		return c, err
	}
	if len(rest) > 0 && rest[0] == "--" {
		rest = rest[1:]
	}
	if c.check && c.hasSource {
		return c, errors.New("either --check or --eval can be used, not both")
	}
	if c.browser && (c.comparing.on() || c.token != "" || c.entry.Print || c.options.Loader.Require != nil) {
		return c, errors.New("--browser does not go with --diff, --explore, --find-races, --schedule, --print or --require")
	}
	if err := cmp.Or(c.comparing.check(), c.checkRaceFlags()); err != nil {
		return c, err
	}
	c.options.Args = slices.Clone(rest)
	if !c.hasSource && len(rest) > 0 && rest[0] != "-" {
		c.entry.Path = rest[0]
	}
	return c, c.checkSupervisorFlags()
}

func isFlag(arg string) bool { return strings.HasPrefix(arg, "-") && arg != "-" && arg != "--" }

// parseFlags applies the flags at the start of args and returns what follows.
func (c *command) parseFlags(flags []flag, args []string, inherited bool) ([]string, error) {
	for len(args) > 0 && isFlag(args[0]) {
		arg, before := args[0], args
		args = args[1:]
		// -p is a switch that may be followed by the source, as if by -e.
		if arg == "-pe" || (arg == "-p" || arg == "--print") && len(args) > 0 && !isFlag(args[0]) {
			c.entry.Print, arg = true, "-e"
		}
		name, value, hasValue := strings.Cut(arg, "=")
		at := slices.IndexFunc(flags, func(f flag) bool {
			return "--"+f.name == strings.ReplaceAll(name, "_", "-") || "-"+f.short == name
		})
		if at < 0 && slices.Contains(strings.Fields(lackingFlags), name) {
			return nil, fmt.Errorf("node's %s is not supported by minijs", name)
		}
		if at < 0 {
			return nil, fmt.Errorf("bad option: %s%s", arg, suggestion(flags, name))
		}
		switch f := flags[at]; {
		case inherited && (f.perRun || f.ours):
			return nil, fmt.Errorf("%s is not allowed", name)
		case f.takes == noValue && hasValue:
			return nil, fmt.Errorf("%s takes no value", name)
		case f.takes == needsValue && (hasValue && value == "" || !hasValue && (len(args) == 0 || isFlag(args[0]))):
			return nil, fmt.Errorf("%s requires an argument", name)
		case f.takes == needsValue && !hasValue:
			value, args = args[0], args[1:]
			if strings.HasPrefix(value, `\-`) { // node's way to start a value with a dash
				value = value[1:]
			}
		}
		if err := flags[at].set(value); err != nil {
			return nil, fmt.Errorf("%s %w", name, err)
		}
		if !inherited {
			c.noteWords(flags[at], before[:len(before)-len(args)])
		}
	}
	return args, nil
}

// noteWords keeps a flag's words for the processes that inherit it.
func (c *command) noteWords(f flag, words []string) {
	switch o := &c.options; {
	case f.ours && isObserver(f.name):
		c.observerArgs = append(c.observerArgs, strings.Join(words, "="))
	case f.ours:
	case f.supervisor:
		o.ExecArgs = append(o.ExecArgs, words...)
	default:
		o.ExecArgs, o.ChildArgs = append(o.ExecArgs, words...), append(o.ChildArgs, words...)
	}
}

// splitOptions splits at spaces, except between double quotes.
func splitOptions(text string) (words []string, err error) {
	quoted, escaped, startsWord := false, false, true
	for _, r := range []byte(text) {
		switch {
		case !escaped && quoted && r == '\\':
			escaped = true
		case !escaped && r == '"':
			quoted = !quoted
		case !quoted && r == ' ':
			startsWord = true
		default:
			if startsWord {
				words = append(words, "")
			}
			words[len(words)-1] += string([]byte{r})
			escaped, startsWord = false, false
		}
	}
	if quoted {
		return nil, errors.New("invalid value for NODE_OPTIONS (unterminated string)")
	}
	return words, nil
}

// applyWorkerFlags is host.Options.ApplyFlags.
func applyWorkerFlags(options *host.Options, entry *host.Entry, nodeOptions string) error {
	c, err := parse(options.ExecArgs, nodeOptions)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(options.ExecArgs, func(arg string) bool { return strings.HasPrefix(arg, "--title") }) {
		return errors.New("--title applies to the whole process")
	}
	c.readWarningEnvironment()
	c.options.Loader.OnRead = options.Loader.OnRead
	options.Flags, options.ChildArgs = c.options.Flags, c.options.ChildArgs
	options.Loader, options.Warnings, options.UnhandledRejections = c.options.Loader, c.options.Warnings, c.options.UnhandledRejections
	options.Network, entry.InputType = c.options.Network, c.entry.InputType
	return nil
}
