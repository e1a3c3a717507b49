// From the fields of a date to milliseconds, and back.

package dates

import (
	"math"
	"time"
)

const (
	msPerDay = 86_400_000
	// maxTime is the furthest that a date may lie from 1970.
	maxTime = 100_000_000 * msPerDay
	// invalid is how goja stores an invalid date.
	invalid = math.MinInt64
)

// The positions in fields.
const (
	year = iota
	month
	day
	hour
	minute
	second
	millisecond
)

// fields is a reading of a clock, in the order of Date's arguments. Any of them may be out of range.
type fields [millisecond + 1]float64

// clockAt returns a time whose UTC fields show the local clock, or else UTC.
func clockAt(moment int64, isLocal bool) time.Time {
	if isLocal {
		moment += offsetAt(moment)
	}
	return time.UnixMilli(moment).UTC()
}

func fieldsOf(clock time.Time) fields {
	y, m, d := clock.Date()
	hours, minutes, seconds := clock.Clock()
	return fields{float64(y), float64(m - 1), float64(d), float64(hours), float64(minutes), float64(seconds), float64(clock.Nanosecond() / 1e6)}
}

// wall is the language's MakeDate. It is NaN for a year or month that no other field could make up for.
func (f fields) wall() float64 {
	for i := range f {
		f[i] = math.Trunc(f[i])
	}
	if !(math.Abs(f[year]) <= 1e6 && math.Abs(f[month]) <= 1e7) {
		return math.NaN()
	}
	days := float64(time.Date(int(f[year]), time.Month(f[month]+1), 1, 0, 0, 0, 0, time.UTC).Unix()/86400-1) + f[day]
	// The conversions forbid fused multiplication, which rounds differently.
	withinDay := float64(f[hour]*3_600_000) + float64(f[minute]*60_000) + float64(f[second]*1000) + f[millisecond]
	return float64(days*msPerDay) + withinDay
}

func (f fields) moment(isLocal bool) int64 {
	wall := f.wall()
	if isLocal && math.Abs(wall) <= maxTime+msPerDay {
		wall = float64(momentOf(int64(wall)))
	}
	return clip(wall)
}

func clip(moment float64) int64 {
	if !(math.Abs(moment) <= maxTime) {
		return invalid
	}
	return int64(moment)
}
