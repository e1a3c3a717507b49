package text

import "testing"

func TestLengthAndWidth(t *testing.T) {
	for s, want := range map[string][2]int{"abc": {3, 3}, "漢字": {2, 4}, "🎉": {2, 2}, "e\u0301": {2, 1}, "a\tb": {3, 2}} {
		if got := [2]int{Length(s), Width(s)}; got != want {
			t.Errorf("length and width of %q = %v, want %v", s, got, want)
		}
	}
}

func TestStripEscapes(t *testing.T) {
	for styled, want := range map[string]string{
		"\x1b[1;31mred\x1b[0m":                      "red",
		"\x1b]8;;http://a.test\alink\x1b]8;;\x1b\\": "link",
		"[31m is not one":                           "[31m is not one",
	} {
		if got := StripEscapes(styled); got != want {
			t.Errorf("StripEscapes(%q) = %q, want %q", styled, got, want)
		}
	}
}
