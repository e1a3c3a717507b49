package host

// A State is Go data that each Runtime has its own copy of. It lets a module's
// Go code find what its binding made.
type State[T any] struct{ _ byte } // not empty, so that each has an address of its own

// Of returns rt's copy, which starts as T's zero value.
func (s *State[T]) Of(rt *Runtime) *T {
	if value, ok := rt.states[s]; ok {
		return value.(*T)
	}
	value := new(T)
	rt.states[s] = value
	return value
}
