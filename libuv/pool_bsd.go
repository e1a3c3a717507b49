//go:build darwin || freebsd

package libuv

// runPatiently has no hint to give these schedulers.
func runPatiently(work func()) { work() }
