package query

import (
	"testing"

	"golang.org/x/net/dns/dnsmessage"
)

// FuzzRecordsKeepTheirShape checks what records.js relies on: a fixed number of fields for each kind.
func FuzzRecordsKeepTheirShape(f *testing.F) {
	f.Add([]byte("\x01\x02\x00\x03\x01u\x03sip\x00\x04host\x04test\x00"))
	f.Add([]byte("\x80\x05issueca.test"))
	f.Add([]byte("\x80\x05iss"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for code, want := range map[dnsmessage.Type]struct{ fields, leastSize int }{typeCAA: {3, 2}, typeTLSA: {4, 3}, typeNAPTR: {6, 8}} {
			var record Record
			if record.fillFromBytes(code, data) && (len(record.Numbers)+len(record.Texts) != want.fields || len(data) < want.leastSize) {
				t.Errorf("type %d: %q gives %+v", code, data, record)
			}
		}
	})
}
