package assert

import (
	"strings"
	"testing"
)

func TestCallAt(t *testing.T) {
	// The caret marks the column.
	for marked, want := range map[string]string{
		"try { assert.^ok(0); } catch {}":   "assert.ok(0)",
		"a(1); assert^(f(')'), 2); b()":     "assert(f(')'), 2)",
		`x = assert['ok']["apply"]^(0, [])`: `assert['ok']["apply"](0, [])`,
		"  .^ok(null)":                      "ok(null)",
		"ässört?.^ok(\r":                    "ässört?.ok(",
		"^no call":                          "",
	} {
		before, after, _ := strings.Cut(marked, "^")
		if got := callAt([]rune(before+after), len([]rune(before))); got != want {
			t.Errorf("callAt(%q) = %q, want %q", marked, got, want)
		}
	}
}

func FuzzCallAtStaysOnItsLine(f *testing.F) {
	f.Add(`a["b"].c('\'', (1))`, 3)
	f.Fuzz(func(t *testing.T, line string, column int) {
		plain := strings.IndexFunc(line, func(r rune) bool { return r < ' ' }) < 0
		if call := callAt([]rune(line), column); plain && !strings.Contains(string([]rune(line)), call) {
			t.Errorf("%q is not part of %q", call, line)
		}
	})
}
