// The base of MessagePort: an EventTarget that also has EventEmitter's methods, whose listeners get
// the message in place of the event. A port receives, and holds the loop, while it has listeners.

const { getEventListeners, getMaxListeners, setMaxListeners } = require('events');
const { validateFunction } = require('internal/validators');
const { CustomEvent, EventTarget } = require('../events/event_target.js');

const { kHandle } = binding;

function payloadOf(event) {
  if ('data' in event) return event.data;
  return 'detail' in event ? event.detail : event;
}

class PortTarget extends EventTarget {
  // By type, the listeners given to on() and once(), each with the function that stands for it.
  #adapters = new Map();
  #listening = false;

  #noteListeners(type) {
    if (type !== 'message' || this.#listening === this.listenerCount(type) > 0) return;
    this.#listening = !this.#listening;
    this[kHandle].setReceiving(this.#listening);
    this[kHandle].setRef(this.#listening);
  }

  addEventListener(...args) {
    super.addEventListener(...args);
    const [type, , options] = args;
    if (!this.#adapters.has(type)) this.#adapters.set(type, new Map());
    this.#noteListeners(type);
    options?.signal?.addEventListener('abort', () => this.#noteListeners(type), { once: true });
  }

  removeEventListener(...args) {
    super.removeEventListener(...args);
    this.#noteListeners(args[0]);
  }

  dispatchEvent(event) {
    const proceed = super.dispatchEvent(event);
    this.#noteListeners(event.type);
    return proceed;
  }

  #adapt(type, listener, once) {
    validateFunction(listener, 'listener');
    if (this.#adapters.get(type)?.has(listener)) return this;
    const adapter = (event) => {
      if (once) this.off(type, listener);
      return listener.call(this, payloadOf(event));
    };
    this.addEventListener(type, adapter);
    this.#adapters.get(type).set(listener, adapter);
    return this;
  }

  on(type, listener) {
    return this.#adapt(type, listener, false);
  }

  once(type, listener) {
    return this.#adapt(type, listener, true);
  }

  off(type, listener) {
    const adapters = this.#adapters.get(type);
    this.removeEventListener(type, adapters?.get(listener) ?? listener);
    adapters?.delete(listener);
    return this;
  }

  removeAllListeners(only) {
    for (const type of only === undefined ? this.eventNames() : [only]) {
      for (const listener of getEventListeners(this, type)) this.removeEventListener(type, listener);
      this.#adapters.delete(type);
    }
    return this;
  }

  emit(type, detail) {
    const heard = this.listenerCount(type) > 0;
    const isMessage = type === 'message' || type === 'messageerror';
    this.dispatchEvent(
      isMessage ? require('./message_event.js').receivedEvent(type, detail) : new CustomEvent(type, { detail }),
    );
    return heard;
  }

  listenerCount(type) {
    return getEventListeners(this, type).length;
  }

  eventNames() {
    return [...this.#adapters.keys()].filter((type) => this.listenerCount(type) > 0);
  }

  getMaxListeners() {
    return getMaxListeners(this);
  }

  setMaxListeners(count) {
    setMaxListeners(count, this);
  }
}

PortTarget.prototype.addListener = PortTarget.prototype.on;
PortTarget.prototype.removeListener = PortTarget.prototype.off;

module.exports = { PortTarget };
