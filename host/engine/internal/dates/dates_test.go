package dates

import (
	"math/rand/v2"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, text := range []string{"2022-03-05T10:20:30.4+05:30", "5 Mar 22 1:02 PM (note", "-000001-01", "1::2.3 GMT-", "10:10:10:10:10"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if moment := parse(text); moment != invalid && (moment > maxTime || moment < -maxTime) {
			t.Errorf("%q is %d", text, moment)
		}
	})
}

func TestTextsAndLocalFieldsLeadBackToTheirMoment(t *testing.T) {
	defer local.Store(nil)
	random := rand.New(rand.NewPCG(1, 2))
	for _, zone := range []string{"America/New_York", "Australia/Lord_Howe", "Pacific/Apia", "JST-9"} {
		SetLocal(zone, true)
		for range 2000 {
			moment := random.Int64N(2e9) * 1000
			if parse(fullText(moment)) != moment || parse(utcText(moment)) != moment {
				t.Fatalf("in %s, %d is not read back from %q or %q", zone, moment, fullText(moment), utcText(moment))
			}
			// A repeated time leads to its first occurrence.
			clock := clockAt(moment, true)
			if back := fieldsOf(clock).moment(true); back > moment || !clockAt(back, true).Equal(clock) {
				t.Fatalf("in %s, the fields of %d lead to %d", zone, moment, back)
			}
		}
	}
}
