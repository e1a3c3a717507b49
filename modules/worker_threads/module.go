// Package workerthreads is the built-in "worker_threads".
package workerthreads

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "worker_threads", Private: true}
