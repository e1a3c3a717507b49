package host

// The variables behind process.env.

import (
	"os"
	"slices"
	"strings"
	"sync"
)

// An Environment is what process.env reads and writes. It is safe for several
// Runtimes to share.
type Environment interface {
	Lookup(name string) (value string, ok bool)
	Set(name, value string)
	Unset(name string)
	// Pairs returns every variable as "NAME=value".
	Pairs() []string
}

// processEnvironment is the operating system's.
type processEnvironment struct{}

func (processEnvironment) Lookup(name string) (string, bool) { return os.LookupEnv(name) }
func (processEnvironment) Set(name, value string)            { _ = os.Setenv(name, value) }
func (processEnvironment) Unset(name string)                 { _ = os.Unsetenv(name) }
func (processEnvironment) Pairs() []string                   { return os.Environ() }

// NewEnvironment makes an Environment apart from the process's, from
// "NAME=value" pairs.
func NewEnvironment(pairs []string) Environment {
	env := &privateEnvironment{values: map[string]string{}}
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		env.Set(name, value)
	}
	return env
}

type privateEnvironment struct {
	mutex  sync.Mutex
	names  []string
	values map[string]string
}

func (env *privateEnvironment) Lookup(name string) (string, bool) {
	env.mutex.Lock()
	defer env.mutex.Unlock()
	value, ok := env.values[name]
	return value, ok
}

func (env *privateEnvironment) Set(name, value string) {
	env.mutex.Lock()
	defer env.mutex.Unlock()
	if name == "" {
		return
	}
	if _, ok := env.values[name]; !ok {
		env.names = append(env.names, name)
	}
	env.values[name] = value
}

func (env *privateEnvironment) Unset(name string) {
	env.mutex.Lock()
	defer env.mutex.Unlock()
	delete(env.values, name)
	env.names = slices.DeleteFunc(env.names, func(other string) bool { return other == name })
}

func (env *privateEnvironment) Pairs() []string {
	env.mutex.Lock()
	defer env.mutex.Unlock()
	pairs := make([]string, len(env.names))
	for i, name := range env.names {
		pairs[i] = name + "=" + env.values[name]
	}
	return pairs
}
