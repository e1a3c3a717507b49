package percent

import "testing"

func FuzzDecodeUndoesEncode(f *testing.F) {
	for _, seed := range []string{"", "a b", "100%", "%41", "é🎉\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := string(Decode(Encode(text, "-_"))); got != text {
			t.Errorf("%q came back as %q", text, got)
		}
	})
}

func TestMalformedEscapesStayText(t *testing.T) {
	if got := string(Decode("%4%41%zz%%4")); got != "%4A%zz%%4" {
		t.Errorf("got %q", got)
	}
}
