// Date.parse: the standard's form, and the loose ones that Node accepts.

package dates

import (
	"slices"
	"strings"
)

// A reading is what a text has said so far.
type reading struct {
	tokens
	// date holds up to three numbers, whose meaning waits until all are known.
	date       []int
	namedMonth int
	// clock holds hours, minutes, seconds and milliseconds, as far as they were given.
	clock []int
	// halfDay is "am", "pm" or empty.
	halfDay string
	zone    offset
	// hasNumber says that the date proper has begun. Until then, unknown words are ignored.
	hasNumber bool
}

// An offset is a zone that the text names. Its sign is 0 until it does.
type offset struct {
	sign, hours, minutes int
	awaitsMinutes        bool
}

// clockLimits are one more than each part of a clock can be.
var clockLimits = [...]int{24, 60, 60, 1000}

func parse(text string) int64 {
	r := &reading{tokens: tokens(text)}
	isStandard := r.readStandardDate()
	switch r.hasNumber = len(r.date) > 0; {
	case isStandard && r.peek().kind == endOfText:
		r.zone.sign = 1 // a standard date without a time is in UTC
		return r.moment(true)
	case isStandard && r.skip("T"):
		if !r.readStandardTime() {
			return invalid
		}
		return r.moment(true)
	}
	for r.peek().kind != endOfText {
		if !r.readLoosely(r.next()) {
			return invalid
		}
	}
	return r.moment(false)
}

// readStandardDate reads YYYY, YYYY-MM or YYYY-MM-DD. Where it gives up, what it has read stands.
func (r *reading) readStandardDate() bool {
	width, sign := 4, r.peek().sign()
	if sign != 0 {
		width = 6
		r.next()
	}
	number, ok := r.fixed(width, 0, 999_999)
	if !ok || sign < 0 && number == 0 {
		return false
	}
	if sign < 0 {
		number = -number
	}
	r.date = append(r.date, number)
	for _, most := range [...]int{12, 31} {
		if !r.skip("-") {
			break
		}
		if number, ok = r.fixed(2, 1, most); !ok {
			return false
		}
		r.date = append(r.date, number)
	}
	return true
}

func (r *reading) readStandardTime() bool {
	for len(r.clock) == 0 || len(r.clock) < 3 && r.skip(":") {
		number, ok := r.fixed(2, 0, 59)
		if r.clock = append(r.clock, number); !ok {
			return false
		}
	}
	if len(r.clock) == 3 && r.skip(".") {
		if r.peek().kind != digits {
			return false
		}
		r.clock = append(r.clock, r.next().thousandths())
	}
	return len(r.clock) >= 2 && r.readStandardZone() && r.peek().kind == endOfText
}

func (r *reading) readStandardZone() bool {
	if r.skip("Z") {
		r.zone.sign = 1
		return true
	}
	if r.zone.sign = r.peek().sign(); r.zone.sign == 0 {
		return true
	}
	r.next()
	if both, ok := r.fixed(4, 0, 2359); ok {
		r.zone.hours, r.zone.minutes = both/100, both%100
		return r.zone.minutes < 60
	}
	hours, hasHours := r.fixed(2, 0, 23)
	hasColon := r.skip(":")
	minutes, hasMinutes := r.fixed(2, 0, 59)
	r.zone.hours, r.zone.minutes = hours, minutes
	return hasHours && hasColon && hasMinutes
}

// readLoosely reports whether the text can still be a date.
func (r *reading) readLoosely(t token) bool {
	switch {
	case t.kind == digits:
		r.hasNumber = true
		return r.placeNumber(t.number())
	case t.kind == letters:
		return r.placeWord(strings.ToLower(t.text))
	case t.sign() != 0 && (len(r.clock) > 0 || r.zone.sign != 0 && r.zone.hours == 0 && r.zone.minutes == 0 && !r.zone.awaitsMinutes):
		r.hasNumber = true
		return r.readLooseOffset(t.sign())
	}
	return !r.hasNumber || t.sign() == 0 && t.text != ")"
}

// placeNumber decides from what follows a number, and from what is still missing, which field it is.
func (r *reading) placeNumber(number int) bool {
	if r.skip(":") {
		if r.skip(":") {
			r.clock = append(r.clock, number, 0)
			return len(r.clock) == 2
		}
		r.skip(".")
		r.clock = append(r.clock, number)
		return len(r.clock) <= len(clockLimits)
	}
	hasPoint := r.skip(".")
	endsClock := len(r.clock) > 0 && len(r.clock) < len(clockLimits) && number < clockLimits[len(r.clock)]
	switch next := r.peek(); {
	case endsClock && hasPoint:
		if next.kind != digits {
			return false
		}
		r.closeClock(number, r.next().thousandths())
	case r.zone.awaitsMinutes && number < 60:
		r.zone.minutes, r.zone.awaitsMinutes = number, false
	case endsClock:
		r.closeClock(number)
		return next.kind == endOfText || next.kind == space || next.sign() != 0 || strings.EqualFold(next.text, "Z")
	default:
		r.skip("-")
		r.date = append(r.date, number)
	}
	return len(r.date) <= 3
}

func (r *reading) closeClock(last ...int) {
	r.clock = slices.Concat(r.clock, last, make([]int, len(clockLimits)))[:len(clockLimits)]
}

var (
	monthStarts = [...]string{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"}
	zoneWords   = [...]struct {
		names     string
		hoursWest int
	}{{"z ut utc gmt", 0}, {"edt", 4}, {"est cdt", 5}, {"cst mdt", 6}, {"mst pdt", 7}, {"pst", 8}}
)

func (r *reading) placeWord(word string) bool {
	if (word == "am" || word == "pm") && len(r.clock) > 0 {
		r.halfDay = word
		return true
	}
	if found := slices.Index(monthStarts[:], word[:min(len(word), 3)]); found >= 0 {
		r.namedMonth = found + 1
		r.skip("-")
		return true
	}
	for _, zone := range zoneWords {
		if r.hasNumber && slices.Contains(strings.Fields(zone.names), word) {
			r.zone = offset{sign: -1, hours: zone.hoursWest}
			return true
		}
	}
	return !r.hasNumber && r.peek().kind != digits
}

// readLooseOffset reads H, HH, HMM or HHMM after a sign, or the hours before a colon.
func (r *reading) readLooseOffset(sign int) bool {
	var number token
	if r.peek().kind == digits {
		number = r.next()
	}
	r.zone = offset{sign: sign, hours: number.number(), awaitsMinutes: r.peek().text == ":"}
	if !r.zone.awaitsMinutes && len(number.text) > 2 {
		r.zone.hours, r.zone.minutes = r.zone.hours/100, r.zone.hours%100
	}
	return r.zone.awaitsMinutes || len(number.text) >= 1 && len(number.text) <= 4
}

// calendarDate puts the numbers in order. The first is the year if it cannot be a day.
func (r *reading) calendarDate(isStandard bool) (y, m, d int) {
	numbers := slices.Concat(r.date, []int{1, 1, 1})
	switch yearLeads := isStandard || numbers[0] < 1 || numbers[0] > 31; {
	case r.namedMonth == 0 && yearLeads:
		y, m, d = numbers[0], numbers[1], numbers[2]
	case r.namedMonth == 0:
		y, m, d = numbers[2], numbers[0], numbers[1]
	case yearLeads:
		y, m, d = numbers[0], r.namedMonth, numbers[1]
	default:
		y, m, d = numbers[1], r.namedMonth, numbers[0]
	}
	if !isStandard && y >= 0 && y < 100 {
		y = 1950 + (y+50)%100
	}
	return y, m, d
}

func (r *reading) moment(isStandard bool) int64 {
	y, m, d := r.calendarDate(isStandard)
	if r.closeClock(); len(r.date) == 0 || m < 1 || m > 12 || d < 1 || d > 31 || r.halfDay != "" && r.clock[0] > 12 {
		return invalid
	}
	if r.halfDay != "" {
		r.clock[0] = r.clock[0]%12 + 12*strings.Count(r.halfDay, "p")
	}
	f := fields{year: float64(y), month: float64(m - 1), day: float64(d)}
	for part, value := range r.clock {
		if f[hour+part] = float64(value); value >= clockLimits[part] && !slices.Equal(r.clock, []int{24, 0, 0, 0}) {
			return invalid
		}
	}
	f[minute] -= float64(r.zone.sign * (r.zone.hours*60 + r.zone.minutes))
	return f.moment(r.zone.sign == 0)
}
