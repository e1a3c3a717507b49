// Time zones.

package intl

import (
	"os"
	"strings"
	"time"
	_ "time/tzdata" // small containers have no zone files

	"github.com/dop251/goja"

	"minijs/host/engine/internal/builtins"
	"minijs/host/engine/internal/raw"
)

// zoneID() returns the IANA name of the local zone.
func zoneID(goja.FunctionCall) goja.Value {
	name := time.Local.String()
	if name == "Local" {
		name, _ = os.Readlink("/etc/localtime")
	}
	if _, inDatabase, found := strings.Cut(name, "zoneinfo/"); found {
		name = inDatabase
	}
	if name == "" {
		name = "UTC"
	}
	return raw.NewStringValue(name)
}

// wallClock(zone) returns undefined for an unknown zone, and otherwise a function
// from a time to [offset in seconds, abbreviation, English name]. The default is the local zone.
func (in *intl) wallClock(call goja.FunctionCall) goja.Value {
	zone := time.Local
	if given := call.Argument(0); !goja.IsUndefined(given) {
		var err error
		if zone, err = time.LoadLocation(given.String()); err != nil || given.String() == "" || zone == time.Local {
			return goja.Undefined()
		}
	}
	return in.Function("", 1, func(call goja.FunctionCall) goja.Value {
		at := time.UnixMilli(call.Argument(0).ToInteger()).In(zone)
		abbreviation, offset := at.Zone()
		return in.Array(raw.Int(offset), raw.NewStringValue(abbreviation), raw.NewStringValue(builtins.ZoneName(at)))
	})
}
