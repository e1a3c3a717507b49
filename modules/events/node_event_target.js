// The base class of MessagePort.
const { validateString } = require('internal/validators');
const { CustomEvent, EventTarget, dispatch, kWantsValue } = require('./event_target.js');
const { kListeners, kMaxListeners } = require('./symbols.js');

// A method that a subclass may replace: (type, value) to the Event that web-style listeners get.
const kCreateEvent = Symbol('kCreateEvent');

// An EventTarget that also has EventEmitter's main methods, as MessagePort does.
class NodeEventTarget extends EventTarget {
  on(type, listener) {
    this.addEventListener(type, listener, { [kWantsValue]: true });
    return this;
  }

  addListener(type, listener) {
    return this.on(type, listener);
  }

  once(type, listener) {
    this.addEventListener(type, listener, { once: true, [kWantsValue]: true });
    return this;
  }

  off(type, listener, options) {
    this.removeEventListener(type, listener, options);
    return this;
  }

  removeListener(type, listener, options) {
    return this.off(type, listener, options);
  }

  removeAllListeners(type) {
    for (const name of type === undefined ? this.eventNames() : [`${type}`]) {
      for (const record of [...(this[kListeners].get(name)?.records ?? [])])
        this.off(name, record.callback, record.capture);
    }
    return this;
  }

  emit(type, value) {
    validateString(type, 'type');
    return dispatch(this, type, value, () => this[kCreateEvent](type, value));
  }

  eventNames() {
    return [...this[kListeners].keys()];
  }

  listenerCount(type) {
    return this[kListeners].get(`${type}`)?.records.size ?? 0;
  }

  getMaxListeners() {
    return this[kMaxListeners];
  }

  setMaxListeners(n) {
    require('./listeners.js').setMaxListeners(n, this);
  }

  [kCreateEvent](type, value) {
    return new CustomEvent(type, { detail: value });
  }
}

module.exports = { NodeEventTarget, kCreateEvent };
