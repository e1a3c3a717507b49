package dotenv

import (
	"slices"
	"strings"
	"testing"
)

const sample = "# note\nexport B = two words # why\nA=\"x\\ny\"\nC='kept\n# lines'\nnot a variable\nD=\"open\nE= \nB=last\n"

func TestParse(t *testing.T) {
	want := []Variable{{"A", "x\ny"}, {"B", "last"}, {"C", "kept\n# lines"}, {"D", `"open`}, {"E", ""}}
	if got := Parse(sample); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParseIgnoresHowTheFileWasSaved(f *testing.F) {
	f.Add(sample)
	f.Add("=\nexport =1\nA=`")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.TrimLeft(text, "\ufeff")
		plain, saved := Parse(text), Parse("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"))
		if !slices.Equal(plain, saved) {
			t.Errorf("plain %q, with BOM and CRLF %q", plain, saved)
		}
		for _, v := range plain {
			if v.Name == "" || strings.ContainsAny(v.Name, "=\n") {
				t.Errorf("%q cannot name a variable", v.Name)
			}
		}
	})
}
