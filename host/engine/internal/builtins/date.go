package builtins

import (
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// mendDate spells out the time zone, which goja abbreviates.
func (b *Builtins) mendDate() {
	b.MendGlobal("Date", func(class *goja.Object) {
		prototype := raw.GetNamed(class, "prototype").(*goja.Object)
		for _, name := range [...]unistring.String{"toString", "toTimeString"} {
			b.Wrap(prototype, name, func(call goja.FunctionCall, original raw.Native) goja.Value {
				text := original(call)
				return withZoneName(text, time.UnixMilli(raw.As[raw.Date](call.This.(*goja.Object)).Msec))
			})
		}
		function := raw.As[raw.TemplatedFunction](class)
		now := function.F
		function.F = func(call goja.FunctionCall) goja.Value { return withZoneName(now(call), time.Now()) }
	})
}

func withZoneName(text goja.Value, at time.Time) goja.Value {
	if rest, _, found := strings.Cut(text.String(), "("); found {
		return raw.NewStringValue(rest + "(" + ZoneName(at) + ")")
	}
	return text
}

// ZoneName returns the English name of a time's zone, or its offset when the
// abbreviation is not a well-known one.
func ZoneName(at time.Time) string {
	const hour = 3600
	abbreviation, offset := at.Zone()
	switch {
	case abbreviation == "CST" && offset == 8*hour:
		return "China Standard Time"
	case abbreviation == "IST" && offset == 5.5*hour:
		return "India Standard Time"
	case abbreviation == "IST" && offset == 2*hour:
		return "Israel Standard Time"
	case abbreviation == "IST":
		return "Irish Standard Time"
	case abbreviation == "PST" && offset > 0:
		return "Philippine Standard Time"
	}
	for line := range strings.SplitSeq(zoneNames, ",") {
		if name, ok := strings.CutPrefix(line, abbreviation+" "); ok {
			return name + " Time"
		}
	}
	return at.Format("GMT-07:00")
}

const zoneNames = "UTC Coordinated Universal,GMT Greenwich Mean,BST British Summer," +
	"WET Western European Standard,WEST Western European Summer,CET Central European Standard,CEST Central European Summer," +
	"EET Eastern European Standard,EEST Eastern European Summer,MSK Moscow Standard,IDT Israel Daylight," +
	"WAT West Africa Standard,CAT Central Africa,EAT East Africa,SAST South Africa Standard," +
	"NST Newfoundland Standard,NDT Newfoundland Daylight,AST Atlantic Standard,ADT Atlantic Daylight," +
	"EST Eastern Standard,EDT Eastern Daylight,CST Central Standard,CDT Central Daylight," +
	"MST Mountain Standard,MDT Mountain Daylight,PST Pacific Standard,PDT Pacific Daylight," +
	"AKST Alaska Standard,AKDT Alaska Daylight,HST Hawaii-Aleutian Standard," +
	"PKT Pakistan Standard,WIB Western Indonesia,HKT Hong Kong Standard,JST Japan Standard,KST Korean Standard," +
	"AWST Australian Western Standard,ACST Australian Central Standard,ACDT Australian Central Daylight," +
	"AEST Australian Eastern Standard,AEDT Australian Eastern Daylight,NZST New Zealand Standard,NZDT New Zealand Daylight"
