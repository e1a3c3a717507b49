// Listeners, on any number of emitters, that are removed together.
class Subscriptions {
  #undo = [];

  on(emitter, type, listener) {
    emitter.on(type, listener);
    this.remember(emitter, type, listener);
  }

  once(emitter, type, listener) {
    emitter.once(type, listener);
    this.remember(emitter, type, listener);
  }

  // Listens ahead of the others. Emitters from before prependListener existed still turn up as streams.
  first(emitter, type, listener) {
    if (typeof emitter.prependListener === 'function') emitter.prependListener(type, listener);
    else if (emitter._events?.[type]) emitter._events[type] = [listener].concat(emitter._events[type]);
    else emitter.on(type, listener);
    this.remember(emitter, type, listener);
  }

  remember(emitter, type, listener) {
    this.onCancel(() => emitter.removeListener?.(type, listener)); // a wrapper may have only on and once
  }

  onCancel(undo) {
    this.#undo.push(undo);
  }

  cancel() {
    for (const undo of this.#undo.splice(0)) undo();
  }
}

module.exports = { Subscriptions };
