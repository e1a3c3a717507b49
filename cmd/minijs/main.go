// Command minijs runs JavaScript with callbacks in Node's order.
package main

import (
	"fmt"
	"os"

	"minijs/host"
	"minijs/modules"
)

func main() {
	rt, err := host.New(host.Options{Modules: modules.All(), Args: os.Args[1:]})
	if err != nil || len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: minijs script", err)
		os.Exit(9)
	}
	os.Exit(rt.Run(host.Entry{Path: os.Args[1]}))
}
