package crypto

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

const (
	bytesPerDraw   = 6
	maxRandomRange = 1<<(8*bytesPerDraw) - 1
	stockSize      = 1024 * bytesPerDraw
)

// A randomStock is the bytes from which randomInt draws. As in Node, a callback
// waits for the pool only when they have run out.
type randomStock struct {
	bytes   []byte
	waiting []func()
}

// draw returns a uniform number from low up to but without high, unless the stock runs out.
func (s *randomStock) draw(low, high int64) (n int64, ok bool) {
	span := high - low
	for len(s.bytes) > 0 {
		n = 0
		for _, digit := range s.bytes[:bytesPerDraw] {
			n = n<<8 | int64(digit)
		}
		// Draws beyond the last whole span would favour low numbers.
		if s.bytes = s.bytes[bytesPerDraw:]; n < maxRandomRange-maxRandomRange%span {
			return low + n%span, true
		}
	}
	return 0, false
}

func (s *randomStock) drawLater(rt *host.Runtime, low, high int64, callback goja.Value) {
	if n, ok := s.draw(low, high); ok {
		rt.NextTick(callback, goja.Undefined(), engine.Int(n))
		return
	}
	if s.waiting = append(s.waiting, func() { s.drawLater(rt, low, high, callback) }); len(s.waiting) > 1 {
		return
	}
	var fresh []byte
	rt.Submit(host.Request{
		Name: "crypto.randomInt", Kind: libuv.CPU,
		Work: func() { fresh = randomBytes(stockSize) },
		Done: func() {
			waiting := s.waiting
			s.bytes, s.waiting = fresh, nil
			for _, retry := range waiting {
				retry()
			}
		},
	})
}
