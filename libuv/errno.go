package libuv

// Error numbers and their names.

import (
	"errors"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// An Errno is a failure as libuv numbers it: a system errno negated, or one of
// libuv's own codes.
type Errno int

// Codes that no system call returns.
const (
	EOF         Errno = -4095
	UNKNOWN     Errno = -4094
	EAIAgain    Errno = -3001
	EAIFail     Errno = -3004
	EAINoData   Errno = -3007
	EAINoName   Errno = -3008
	EAIBadFlags Errno = -3002
)

// ErrnoOf finds the Errno in err's chain, or returns UNKNOWN.
func ErrnoOf(err error) Errno {
	if errno, ok := errors.AsType[Errno](err); ok {
		return errno
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return -Errno(errno)
	}
	return UNKNOWN
}

// Name returns the code, such as "ENOENT".
func (e Errno) Name() string {
	switch e {
	case EOF:
		return "EOF"
	case EAIAgain:
		return "EAI_AGAIN"
	case EAIBadFlags:
		return "EAI_BADFLAGS"
	case EAIFail:
		return "EAI_FAIL"
	case EAINoData:
		return "EAI_NODATA"
	case EAINoName:
		return "EAI_NONAME"
	case -Errno(unix.ENOTSUP):
		return "ENOTSUP"
	}
	if name := unix.ErrnoName(syscall.Errno(-e)); name != "" {
		return name
	}
	return "UNKNOWN"
}

// IsKnown reports whether Node has a name and a description for the code.
func (e Errno) IsKnown() bool {
	name := e.Name()
	return (name != "UNKNOWN" || e == UNKNOWN) &&
		slices.ContainsFunc(descriptions[:], func(known struct{ name, text string }) bool { return known.name == name })
}

// Error returns the description that Node prints, which often differs from the
// system's.
func (e Errno) Error() string {
	name := e.Name()
	for _, known := range descriptions {
		if known.name == name {
			return known.text
		}
	}
	return syscall.Errno(-e).Error()
}
