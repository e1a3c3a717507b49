package loader

// What the loader decides from a text alone.

import (
	"net/url"
	"testing"
)

func TestPercentDecodeKeepsWhatIsNoEscape(t *testing.T) {
	for text, want := range map[string]string{"a%20b": "a b", "a % b": "a % b", "%zz%4": "%zz%4", "%%41%ff+": "%A\xff+"} {
		if got := string(percentDecode(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzPercentDecodeUndoesEscaping(f *testing.F) {
	f.Add("100% é\x00/?")
	f.Fuzz(func(t *testing.T, text string) {
		if got := string(percentDecode(url.PathEscape(text))); got != text {
			t.Errorf("got %q", got)
		}
	})
}

func TestURLOfAPathOrURL(t *testing.T) {
	for name, want := range map[string]string{
		"/a b/c:d.js": "file:///a%20b/c:d.js", "node:fs": "node:fs", "data:text/javascript,1": "data:text/javascript,1",
	} {
		if got := urlOf(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
