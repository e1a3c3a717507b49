// A match that takes long must yield to vm's timeout and to worker.terminate().

package regexps

import (
	"time"

	"github.com/dlclark/regexp2/v2"
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

const (
	// patience is how long a match may run unwatched. Realms share that matcher, so none can stop it.
	patience = 100 * time.Millisecond
	// forever is a timeout all the same: without one, regexp2 reads no deadline.
	forever = 100 * 365 * 24 * time.Hour
)

// matchWatched does a match over again, on a matcher of its own that stops at an interrupt.
func (c *class) matchWatched(p *Pattern, match func(*regexp2.Regexp) error) error {
	matcher, err := p.newMatcher(forever)
	if err != nil {
		return err
	}
	stop, ended := raw.MatchStopper(matcher), make(chan struct{})
	defer close(ended)
	go func() {
		for ticks := time.Tick(patience / 10); ; {
			select {
			case <-ended:
				return
			case <-ticks:
				if c.Machine.IsInterrupted() {
					stop()
				}
			}
		}
	}()
	if err = match(matcher); c.Machine.IsInterrupted() {
		_, interrupt := c.RunProgram(goja.MustCompile("", "0", false)) // any program ends with goja's own error
		raw.Check(interrupt)
	}
	return err
}
