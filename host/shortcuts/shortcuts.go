// Package shortcuts is the one switch for every path that exists only for speed.
//
// A shortcut gives the same result as the plain path beside it. MINIJS_SHORTCUTS
// lets tests, and users who suspect one, run a program both ways. The variable is
// read at the first question, and the answers then hold for the whole process.
package shortcuts

import (
	"cmp"
	"fmt"
	"os"
	"sync"
)

const variable = "MINIJS_SHORTCUTS"

var setting = sync.OnceValue(func() string { return cmp.Or(os.Getenv(variable), "on") })

// On reports whether shortcuts may be taken.
func On() bool { return setting() != "off" }

// Eager reports whether a shortcut that waits for code to grow hot should be taken from the first call.
func Eager() bool { return setting() == "eager" }

// Check refuses a setting that is none of off, on and eager.
func Check() error {
	switch setting() {
	case "off", "on", "eager":
		return nil
	}
	return fmt.Errorf("%s must be off, on or eager, not %q", variable, setting())
}
