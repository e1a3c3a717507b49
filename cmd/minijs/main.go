// Command minijs runs JavaScript with callbacks in Node's order.
package main

import (
	_ "embed"
	"fmt"
	"os"

	"minijs/host"
	"minijs/host/shortcuts"
	"minijs/libuv"
)

// exitBadArguments is node's status for a command line that it cannot follow.
const exitBadArguments = 9

//go:embed help.txt
var help string

func main() {
	libuv.UseDefaultSignalActions()
	status, err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "minijs:", err)
	}
	os.Exit(status)
}

func run(args []string) (status int, err error) {
	c, err := parse(args, os.Getenv("NODE_OPTIONS"))
	if err == nil && len(c.envFiles) > 0 && !c.watches() { // a watched process reads them afresh
		if err = loadEnvFiles(c.envFiles); err == nil {
			c, err = parse(args, os.Getenv("NODE_OPTIONS")) // which a file may have set
		}
	}
	if err == nil {
		err = shortcuts.Check()
	}
	switch {
	case err != nil && c.comparing.on():
		return exitTrouble, err
	case err != nil:
		return exitBadArguments, err
	case c.help:
		fmt.Print(help)
		return 0, nil
	case c.v8Options:
		fmt.Println("minijs does not run on V8, and has none of its options.")
		return 0, nil
	case c.version:
		fmt.Printf("minijs v%s (Node.js v%s)\n", host.Version, host.NodeVersion)
		return 0, nil
	case c.tracing.readsStored():
		return c.readStored()
	case c.comparing.on():
		return c.compare()
	case c.packageScript != "":
		return 1, runPackageScript(c.packageScript, c.options.Args)
	}
	keepDescriptorsFromChildren()
	raiseDescriptorLimit()
	return c.runScript()
}
