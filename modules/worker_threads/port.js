const { invalidThis, plainError } = require('internal/errors');
const { Event } = require('../events/event_target.js');
const { transferListOf } = require('./clone.js');
const { defineEventHandler } = require('./event_handler.js');
const { receivedEvent } = require('./message_event.js');
const { PortTarget } = require('./port_target.js');

const { kHandle, openChannel } = binding;

function handleOf(port) {
  if (!port?.[kHandle]) throw invalidThis('MessagePort');
  return port[kHandle];
}

function MessagePort() {
  throw plainError(TypeError, 'ERR_CONSTRUCT_CALL_INVALID', 'Constructor cannot be called');
}

Object.setPrototypeOf(MessagePort, PortTarget);
Object.setPrototypeOf(MessagePort.prototype, PortTarget.prototype);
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
  const port = Reflect.construct(PortTarget, [], MessagePort);
  handle.onevent = (type, data, ports) =>
    port.dispatchEvent(type === 'close' ? new Event(type) : receivedEvent(type, data, ports));
  return Object.defineProperty(port, kHandle, { value: handle });
}

function MessageChannel() {
  if (!new.target) throw plainError(TypeError, 'ERR_CONSTRUCT_CALL_REQUIRED', 'Cannot call constructor without `new`');
  [this.port1, this.port2] = openChannel().map(adopt);
}

module.exports = { MessageChannel, MessagePort, adopt };
