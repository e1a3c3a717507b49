// The one private part of regexp2 that the engine touches.

package raw

import (
	"reflect"
	"sync"

	"github.com/dlclark/regexp2/v2"
)

// MatchStopper returns a function that makes a running match time out now, from
// any goroutine. The matcher must have a timeout, and no other user.
func MatchStopper(matcher *regexp2.Regexp) (stop func()) {
	pool := *privateField[*sync.Pool](reflect.ValueOf(matcher), "runnerPool")
	runner := pool.Get()
	pool.New = func() any { return runner }
	deadline := privateField[int64](reflect.ValueOf(runner), "deadline")
	return func() { expire(deadline) }
}

// expire writes one aligned word, which the match reads anew at each step.
//
//go:norace
//go:noinline
func expire(deadline *int64) { *deadline = 0 }
