// Time zones.

package intl

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/dates"
	"minijs/host/engine/internal/raw"
)

// zoneID() returns the IANA name of the local zone, or else its offset.
func zoneID(goja.FunctionCall) goja.Value {
	if name := dates.Local().String(); name != "" {
		return raw.NewStringValue(name)
	}
	if now := time.Now().In(dates.Local()); now.Format("-07:00") != "+00:00" {
		return raw.NewStringValue(now.Format("-07:00"))
	}
	return raw.NewStringValue("UTC")
}

// wallClock(zone) returns undefined for an unknown zone, and otherwise a function
// from a time to [offset in seconds, English name]. The default is the local zone.
func (in *intl) wallClock(call goja.FunctionCall) goja.Value {
	zone := dates.Local()
	if given := call.Argument(0); !goja.IsUndefined(given) {
		var err error
		if zone, err = time.LoadLocation(given.String()); err != nil || given.String() == "" || zone == time.Local {
			return goja.Undefined()
		}
	}
	return in.Function("", 1, func(call goja.FunctionCall) goja.Value {
		at := time.UnixMilli(call.Argument(0).ToInteger()).In(zone)
		_, offset := at.Zone()
		return in.Array(raw.Int(offset), raw.NewStringValue(dates.ZoneName(at)))
	})
}
