package diff

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func commonSubsequence(a, b string) int {
	row := make([]int, len(b)+1)
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			if a[i] == b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], max(diagonal, row[j], row[j+1])
		}
	}
	return row[len(b)]
}

func check(t *testing.T, a, b string) {
	t.Helper()
	var left, right []byte
	shared := 0
	for _, edit := range Edits(len(a), len(b), func(i, j int) bool { return a[i] == b[j] }) {
		if edit.Op != OnlyExpected {
			left = append(left, a[edit.Actual])
		}
		if edit.Op != OnlyActual {
			right = append(right, b[edit.Expected])
		}
		if edit.Op == Both && a[edit.Actual] == b[edit.Expected] {
			shared++
		}
	}
	if want := commonSubsequence(a, b); string(left) != a || string(right) != b || shared != want {
		t.Fatalf("%q to %q: rebuilt %q and %q sharing %d, want %d", a, b, left, right, shared, want)
	}
}

func TestEditsRebuildBothSidesAndAreShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		letters := make([]byte, random.IntN(12))
		for i := range letters {
			letters[i] = "abc"[random.IntN(3)]
		}
		return string(letters)
	}
	for range 2000 {
		check(t, word(), word())
	}
}

func TestSidesPastTheLimitAreReplaced(t *testing.T) {
	check(t, strings.Repeat("a", maxEdits), strings.Repeat("b", 10))
}
