// Package dates replaces the parts of Date that deal in fields, text or the local zone.
package dates

import (
	"fmt"
	"math"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

type class struct {
	*raw.Realm
	prototype *goja.Object
}

// Install mends a realm's Date when a script first reads it.
func Install(r *raw.Realm) {
	r.MendGlobal("Date", func(constructor *goja.Object) {
		c := class{r, raw.GetNamed(constructor, "prototype").(*goja.Object)}
		c.mendConstructor(constructor)
		c.mendFields("", true)
		c.mendFields("UTC", false)
		c.reader("getTimezoneOffset", goja.NaN(), func(moment int64) goja.Value { return raw.IntToValue(-offsetAt(moment) / 60_000) })
		for name, format := range map[unistring.String]func(int64) string{
			"toString": fullText, "toDateString": dateText, "toTimeString": timeText, "toUTCString": utcText,
		} {
			c.reader(name, raw.ASCII("Invalid Date"), func(moment int64) goja.Value { return raw.ASCII(format(moment)) })
		}
		c.addLegacyMethods()
	})
}

func numberOf(moment int64) goja.Value {
	if moment == invalid {
		return goja.NaN()
	}
	return raw.IntToValue(moment)
}

func (c class) mendConstructor(constructor *goja.Object) {
	function := raw.As[raw.TemplatedFunction](constructor)
	construct := function.Construct
	function.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		if len(args) == 0 {
			return construct(nil, newTarget)
		}
		moment := momentOfArguments(args)
		date := construct(nil, newTarget)
		raw.As[raw.Date](date).Msec = moment
		return date
	}
	function.F = func(goja.FunctionCall) goja.Value {
		return raw.ASCII(fullText(raw.As[raw.Date](construct(nil, nil)).Msec))
	}
	c.Method(constructor, "parse", 1, func(call goja.FunctionCall) goja.Value {
		return numberOf(parse(raw.ToString(call.Argument(0)).String()))
	})
	c.Method(constructor, "UTC", 7, func(call goja.FunctionCall) goja.Value { return numberOf(fieldsIn(call.Arguments).moment(false)) })
}

func momentOfArguments(args []goja.Value) int64 {
	if len(args) > 1 {
		return fieldsIn(args).moment(true)
	}
	if date := raw.Cast[raw.Date](args[0], raw.TypeDate); date != nil {
		return date.Msec
	}
	value := raw.ToPrimitive(args[0])
	if goja.IsString(value) {
		return parse(value.String())
	}
	return clip(raw.ToFloat(value))
}

func fieldsIn(args []goja.Value) fields {
	f := fields{year: math.NaN(), day: 1}
	for i := range min(len(args), len(f)) {
		f[i] = raw.ToFloat(args[i])
	}
	f[year] = fullYear(f[year])
	return f
}

func fullYear(given float64) float64 {
	if whole := math.Trunc(given); whole >= 0 && whole <= 99 {
		return 1900 + whole
	}
	return given
}

func (c class) receiver(call goja.FunctionCall) *raw.Date {
	date := raw.Cast[raw.Date](call.This, raw.TypeDate)
	if date == nil {
		panic(c.TypeError("this is not a Date object."))
	}
	return date
}

func (c class) reader(name unistring.String, ifInvalid goja.Value, read func(moment int64) goja.Value) {
	c.Method(c.prototype, name, 0, func(call goja.FunctionCall) goja.Value {
		if moment := c.receiver(call).Msec; moment != invalid {
			return read(moment)
		}
		return ifInvalid
	})
}

func (c class) mendFields(zone unistring.String, isLocal bool) {
	for field, name := range [...]unistring.String{"FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"} {
		c.reader("get"+zone+name, goja.NaN(), func(moment int64) goja.Value { return raw.Int(int(fieldsOf(clockAt(moment, isLocal))[field])) })
		// A setter also takes the smaller fields of the date, or of the time.
		count := millisecond + 1 - field
		if field <= day {
			count = day + 1 - field
		}
		c.Method(c.prototype, "set"+zone+name, count, func(call goja.FunctionCall) goja.Value {
			date := c.receiver(call)
			before := date.Msec // which converting an argument may change
			var given fields
			taken := min(max(len(call.Arguments), 1), count)
			for i := range taken {
				given[i] = raw.ToFloat(call.Argument(i))
			}
			return set(date, before, field, given[:taken], isLocal)
		})
	}
	c.reader("get"+zone+"Day", goja.NaN(), func(moment int64) goja.Value { return raw.Int(int(clockAt(moment, isLocal).Weekday())) })
}

func set(date *raw.Date, before int64, first int, values []float64, isLocal bool) goja.Value {
	f := fields{year: 1970, day: 1}
	if before != invalid {
		f = fieldsOf(clockAt(before, isLocal))
	} else if first != year {
		return goja.NaN()
	}
	copy(f[first:], values)
	date.Msec = f.moment(isLocal)
	return numberOf(date.Msec)
}

func (c class) addLegacyMethods() {
	raw.SetHidden(c.prototype, "toGMTString", raw.GetNamed(c.prototype, "toUTCString"))
	c.reader("getYear", goja.NaN(), func(moment int64) goja.Value { return raw.Int(clockAt(moment, true).Year() - 1900) })
	c.Method(c.prototype, "setYear", 1, func(call goja.FunctionCall) goja.Value {
		date := c.receiver(call)
		before := date.Msec
		return set(date, before, year, []float64{fullYear(raw.ToFloat(call.Argument(0)))}, true)
	})
}

func yearText(clock time.Time) string {
	if clock.Year() < 0 {
		return fmt.Sprintf("-%04d", -clock.Year())
	}
	return fmt.Sprintf("%04d", clock.Year())
}

func fullText(moment int64) string { return dateText(moment) + " " + timeText(moment) }

func dateText(moment int64) string {
	clock := clockAt(moment, true)
	return clock.Format("Mon Jan 02 ") + yearText(clock)
}

func timeText(moment int64) string {
	at := time.UnixMilli(moment).In(Local())
	return at.Format("15:04:05 GMT-0700 (") + ZoneName(at) + ")"
}

func utcText(moment int64) string {
	clock := clockAt(moment, false)
	return clock.Format("Mon, 02 Jan ") + yearText(clock) + clock.Format(" 15:04:05 GMT")
}
