package engine

import "minijs/host/engine/internal/builtins"

// WatchPromises reports each promise from now on, except those that async
// functions return. It may be called once, after the realm has an AsyncContextTracker.
func (e *Engine) WatchPromises(watcher builtins.PromiseWatcher) {
	e.builtins.WatchPromises(watcher, e.stacks)
}

// WatchesPromises reports whether WatchPromises has been called.
func (e *Engine) WatchesPromises() bool { return e.builtins.IsWatched }
