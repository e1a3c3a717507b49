//go:build !linux

package socket

import "time"

// inputAge is 0 where the kernel does not say when data came.
func inputAge(int) time.Duration { return 0 }
