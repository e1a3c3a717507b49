// BroadcastChannel.
const { invalidThis, missingArgs } = require('internal/errors');
const { EventTarget, defineEventHandler } = require('../events/shared.js');
const { receivedEvent } = require('./message_event.js');

// Each channel's { name, handle }.
const states = new WeakMap();

function stateOf(channel) {
  if (!states.has(channel)) throw invalidThis('BroadcastChannel');
  return states.get(channel);
}

class BroadcastChannel extends EventTarget {
  constructor(given) {
    if (arguments.length === 0) throw missingArgs('name');
    super();
    const name = `${given}`;
    const handle = binding.joinBroadcast(name);
    states.set(this, { name, handle });
    handle.onevent = (type, data) => handle.closing || this.dispatchEvent(receivedEvent(type, data));
    handle.setReceiving(true);
    handle.setRef(true);
  }

  get name() {
    return stateOf(this).name;
  }

  postMessage(message) {
    const { handle } = stateOf(this);
    if (arguments.length === 0) throw missingArgs('message');
    if (handle.closing) {
      const { DOMException } = require('../internal/dom_exception.js');
      throw new DOMException('BroadcastChannel is closed.', 'InvalidStateError');
    }
    handle.post(message);
  }

  close() {
    stateOf(this).handle.close();
  }

  ref() {
    stateOf(this).handle.setRef(true);
    return this;
  }

  unref() {
    stateOf(this).handle.setRef(false);
    return this;
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    const { name, handle } = stateOf(this);
    return depth < 0 ? 'BroadcastChannel' : `BroadcastChannel ${inspect({ name, active: !handle.closing }, options)}`;
  }
}

defineEventHandler(BroadcastChannel.prototype, 'message');
defineEventHandler(BroadcastChannel.prototype, 'messageerror');

module.exports = { BroadcastChannel, handleOfChannel: (value) => states.get(value)?.handle };
