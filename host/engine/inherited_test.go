package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/dop251/goja"
)

func TestInheritedFollowsChangesToTheChain(t *testing.T) {
	vm, random := goja.New(), rand.New(rand.NewPCG(1, 2))
	chain := []*goja.Object{vm.NewObject()}
	for range 4 {
		chain = append(chain, vm.CreateObject(chain[len(chain)-1]))
	}
	instance, reader := chain[len(chain)-1], NewInherited("a")
	for step := range 50_000 {
		for range 1 + random.IntN(3) {
			at, name := random.IntN(len(chain)), string(rune('a'+random.IntN(3)))
			switch action := random.IntN(8); {
			case action < 2:
				Set(chain[at], name, Int(step))
			case action == 2:
				SetHidden(chain[at], name, Int(step))
			case action == 3:
				chain[at].Keys()
			case action == 4 && at > 0:
				Check(chain[at].SetPrototype(chain[random.IntN(at)]))
			default:
				Check(chain[at].Delete(name))
			}
		}
		if got, want := reader.Get(instance), instance.Get("a"); got != want {
			t.Fatalf("step %d: got %v, want %v", step, got, want)
		}
	}
}
