//go:build !linux

package timing

// loopbackIsInstant is false where a kernel thread carries the bytes.
const loopbackIsInstant = false

// bytesWaiting is FIONREAD.
const bytesWaiting = 0x4004667f

// settle cannot see other programs here, so they run by the real clock.
func (c *conductor) settle([]int) {}
