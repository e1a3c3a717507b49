package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/builtins"
)

// Pin makes an ArrayBuffer refuse to be transferred, as a WebAssembly memory's does.
func Pin(buffer *goja.Object) { builtins.Pinned.Set(buffer, new(true)) }

// IsPinned reports whether buffer is, by [Pin].
func IsPinned(buffer *goja.Object) bool { return builtins.Pinned.Get(buffer) != nil }
