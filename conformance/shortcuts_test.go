package conformance

import "testing"

func TestUnknownShortcutsSettingIsRefused(t *testing.T) {
	got := invocation{args: []string{"-p", "1"}, env: []string{"MINIJS_SHORTCUTS=0"}}.run(t)
	expectSame(t, "exit 9\n", got.transcript(), got.stderr)
	expectContains(t, got.stderr, `MINIJS_SHORTCUTS must be off, on or eager, not "0"`)
}
