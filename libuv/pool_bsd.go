//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package libuv

// runPatiently has no hint to give these schedulers.
func runPatiently(work func()) { work() }
