package explore

import "testing"

func FuzzParseToken(f *testing.F) {
	for _, seed := range []string{"v1", "v1-0.1-4.2", "v2-0.1", "", "-", "v1-4.1-2.1", "v1-0.0", "v1-+1.1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, token string) {
		if schedule, err := ParseToken(token); err == nil && schedule.Token() != token {
			t.Errorf("%q came back as %q", token, schedule.Token())
		}
	})
}
