// The local time zone.

package dates

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	_ "time/tzdata" // small containers have no zone files
)

// local belongs to the process. Go's own time.Local cannot change while workers read it.
var local atomic.Pointer[time.Location]

// Local returns the local zone. Its name is empty if it has none in the IANA database.
func Local() *time.Location {
	if local.Load() == nil {
		local.CompareAndSwap(nil, zoneFor(os.LookupEnv("TZ")))
	}
	return local.Load()
}

// SetLocal takes a new value of TZ.
func SetLocal(value string, isSet bool) { local.Store(zoneFor(value, isSet)) }

var wholeHours = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z]{3,4}([-+]?\d\d?)$`) })

// zoneFor reads TZ as Node does. Of POSIX's forms, that knows only a name and whole hours.
func zoneFor(value string, isSet bool) *time.Location {
	if !isSet {
		return zoneInFile("/etc/localtime")
	}
	name := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(value, ":"), "posix/"), "right/")
	if zone, err := time.LoadLocation(name); err == nil && zone != time.Local {
		return zone
	}
	if strings.HasPrefix(name, "/") {
		return zoneInFile(name)
	}
	if found := wholeHours().FindStringSubmatch(name); found != nil {
		hoursWest, _ := strconv.Atoi(found[1])
		return time.FixedZone("", -hoursWest*3600)
	}
	if strings.ContainsAny(name, "0123456789,") {
		return zoneInFile("/etc/localtime")
	}
	return time.FixedZone("", 0)
}

func zoneInFile(path string) *time.Location {
	target, _ := os.Readlink(path)
	_, name, _ := strings.Cut(target, "zoneinfo/")
	data, _ := os.ReadFile(path)
	zone, err := time.LoadLocationFromTZData(name, data)
	if err != nil {
		return time.UTC
	}
	return zone
}

// offsetAt returns how many milliseconds the local clock is ahead at a moment.
func offsetAt(moment int64) int64 {
	_, seconds := time.UnixMilli(moment).In(Local()).Zone()
	return int64(seconds) * 1000
}

// momentOf returns when the local clock shows a time. One that it shows twice means
// the first, and one that it skips is read with the offset from before the jump.
func momentOf(wall int64) int64 {
	before, after := offsetAt(wall-msPerDay), offsetAt(wall+msPerDay)
	if before != after && offsetAt(wall-before) != before && offsetAt(wall-after) == after {
		return wall - after
	}
	return wall - before
}
