package builtins

import "minijs/host/engine/internal/raw"

// Pinned marks an ArrayBuffer whose memory a script may not take away.
var Pinned raw.Slot[bool]
