package console

import (
	"testing"
	"time"
)

func TestElapsedTimeChangesUnitAsItGrows(t *testing.T) {
	for elapsed, want := range map[time.Duration]string{
		49400 * time.Nanosecond:                   "0.049ms",
		100 * time.Millisecond:                    "100ms",
		1500 * time.Millisecond:                   "1.500s",
		61300 * time.Millisecond:                  "1:01.300 (m:ss.mmm)",
		time.Hour + 2*time.Minute + 3*time.Second: "1:02:03.000 (h:mm:ss.mmm)",
	} {
		if got := formatElapsed(elapsed); got != want {
			t.Errorf("formatElapsed(%v) = %q, want %q", elapsed, got, want)
		}
	}
}
