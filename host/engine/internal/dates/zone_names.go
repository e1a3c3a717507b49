package dates

import (
	"strings"
	"time"
)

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
