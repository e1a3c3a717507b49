package json

import (
	stdjson "encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// FuzzParse compares the parser with Go's, through a round trip.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"a":[1,-0.5,2e3,true,null],"b":{"a":1,"a":2},"10":"x","2":{}}`, ` "é\u00e9\n\ud83c\udf89" `, `[1,]`, `{"a"}`, `01`, `-`, `"\x"`,
		`123456789012345678901234567890`, `[[[[]]]]`, "\"\t\"", `tru`, `{"__proto__":1}`,
	} {
		f.Add(seed)
	}
	realm := raw.NewRealm()
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.Count(text, "[")+strings.Count(text, "{") >= raw.MaxNesting {
			t.Skip()
		}
		var written string
		thrown := realm.Try(func() {
			written = Stringify(realm, Parse(realm, raw.NewStringValue(text)), goja.Undefined(), goja.Undefined()).String()
		})
		if valid := stdjson.Valid([]byte(text)); valid != (thrown == nil) {
			t.Fatalf("%q: valid is %v, but the parser says %v", text, valid, thrown)
		}
		var want, got any
		// Go refuses numbers that overflow, and merges keys that differ only in lone surrogates.
		if stdjson.Unmarshal([]byte(text), &want) != nil || strings.Contains(written, `\ud`) {
			return
		}
		if err := stdjson.Unmarshal([]byte(written), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q came back as %q (%v)", text, written, err)
		}
	})
}
