// MessagePort and MessageChannel.
const { invalidThis, plainError } = require('internal/errors');
const { inherit } = require('internal/runtime');
const { Event, defineEventHandler, dispatch } = require('../events/shared.js');
const { NodeEventTarget, kCreateEvent } = require('../events/shared.js');
const { kListenersChanged } = require('../events/shared.js');
const { transferListOf } = require('./clone.js');

const { kHandle, openChannel } = binding;

const kListening = Symbol('listening');

function eventFor(type, data, ports) {
  return type === 'close' ? new Event(type) : require('./message_event.js').receivedEvent(type, data, ports);
}

function handleOf(port) {
  if (!port?.[kHandle]) throw invalidThis('MessagePort');
  return port[kHandle];
}

function MessagePort() {
  throw plainError(TypeError, 'ERR_CONSTRUCT_CALL_INVALID', 'Constructor cannot be called');
}

inherit(MessagePort, NodeEventTarget);
Object.assign(MessagePort.prototype, {
  postMessage(value, transfer = undefined) {
    if (arguments.length === 0)
      throw plainError(TypeError, 'ERR_MISSING_ARGS', 'Not enough arguments to MessagePort.postMessage');
    handleOf(this).post(value, transferListOf(transfer));
  },
  start() {
    handleOf(this).setReceiving(true);
  },
  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    handleOf(this).close();
  },
  ref() {
    handleOf(this).setRef(true);
  },
  unref() {
    handleOf(this).setRef(false);
  },
  hasRef() {
    return handleOf(this).hasRef;
  },
  // A port receives, and holds the loop, from its first listener until its last is removed.
  [kListenersChanged](type, count) {
    if (type !== 'message' || this[kListening] === count > 0) return;
    this[kListening] = count > 0;
    this[kHandle].setReceiving(count > 0);
    this[kHandle].setRef(count > 0);
  },
  [kCreateEvent](type, value) {
    return type === 'message' || type === 'messageerror'
      ? eventFor(type, value)
      : NodeEventTarget.prototype[kCreateEvent](type, value);
  },
});
defineEventHandler(MessagePort.prototype, 'message');
defineEventHandler(MessagePort.prototype, 'messageerror');
Object.defineProperty(MessagePort.prototype, Symbol.for('nodejs.util.inspect.custom'), {
  configurable: true,
  writable: true,
  value(depth, options, inspect) {
    const handle = this[kHandle];
    return handle
      ? `MessagePort [EventTarget] ${inspect({ active: !handle.closing, refed: handle.hasRef }, options)}`
      : this;
  },
});

// Makes the MessagePort for a port's handle.
function adopt(handle) {
  const port = Reflect.construct(NodeEventTarget, [], MessagePort);
  handle.onevent = (type, data, ports) =>
    dispatch(port, type, type === 'close' ? eventFor(type) : data, () => eventFor(type, data, ports));
  return Object.defineProperties(port, {
    [kHandle]: { value: handle },
    [kListening]: { value: false, writable: true },
  });
}

function MessageChannel() {
  if (!new.target) throw plainError(TypeError, 'ERR_CONSTRUCT_CALL_REQUIRED', 'Cannot call constructor without `new`');
  [this.port1, this.port2] = openChannel().map(adopt);
}

module.exports = { MessageChannel, MessagePort, adopt };
