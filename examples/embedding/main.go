// Command embedding runs a script from Go, with a native module of its own.
//
//	go run ./examples/embedding
package main

import (
	"log"
	"os"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/modules"
)

// loadShout is an ordinary goja_nodejs module loader.
func loadShout(vm *goja.Runtime, module *goja.Object) {
	exports := module.Get("exports").ToObject(vm)
	_ = exports.Set("shout", func(text string) string { return strings.ToUpper(text) + "!" })
}

const script = `
const { shout } = require('shout');
setTimeout(() => console.log(shout('later')), 10);
console.log(shout('now'));
`

func main() {
	rt, err := host.New(host.Options{Modules: append(modules.All(), host.NativeModule("shout", loadShout))})
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(rt.Run(host.Entry{Name: "embedded.js", Source: script}))
}
