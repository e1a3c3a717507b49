// The rarer parts of OutgoingMessage. Headers, write and end are in outgoing*.go.
const EventEmitter = require('events');
const { invalidArgType, nodeError, notImplemented } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const Stream = require('stream');
const { defineSubclass } = require('./common.js');

const streamErrors = () => require('../internal/errors/streams.js');
const kErrored = Symbol('errored');
const kHighWaterMark = Symbol('highWaterMark');

function OutgoingMessage(options) {
  Stream.call(this);
  binding.initOutgoing(this, options);
  this[kHighWaterMark] = options?.highWaterMark;
}
OutgoingMessage.prototype = binding.outgoingPrototype;

function withSocket(message, act) {
  if (message.socket) act(message.socket);
  else message.once('socket', act);
}

defineSubclass(OutgoingMessage, Stream, {
  writable: true,
  [kErrored]: null,

  get connection() {
    return this.socket;
  },

  set connection(socket) {
    this.socket = socket;
  },

  get errored() {
    return this[kErrored];
  },

  get closed() {
    return this._closed;
  },

  get writableObjectMode() {
    return false;
  },

  get writableLength() {
    // In this order: asking for the socket may move bytes into it.
    return (this.socket?.writableLength ?? 0) + binding.bytesBesideSocket(this);
  },

  get writableFinished() {
    return this.finished && this.writableLength === 0;
  },

  get writableHighWaterMark() {
    return this.socket?.writableHighWaterMark ?? this[kHighWaterMark] ?? Stream.getDefaultHighWaterMark(false);
  },

  getHeaderNames() {
    return this.getRawHeaderNames().map((name) => name.toLowerCase());
  },

  setHeaders(headers) {
    if (this.headersSent) throw headersSent('set');
    if (Array.isArray(headers) || typeof headers?.keys !== 'function' || typeof headers.get !== 'function') {
      throw invalidArgType('headers', ['Headers', 'Map'], headers);
    }
    const cookies = [];
    for (const [name, value] of headers) {
      if (name === 'set-cookie') cookies.push(value);
      else this.setHeader(name, value);
    }
    if (cookies.length > 0) this.setHeader('set-cookie', cookies.flat());
    return this;
  },

  setTimeout(milliseconds, callback) {
    if (callback) this.on('timeout', callback);
    withSocket(this, (socket) => socket.setTimeout(milliseconds));
    return this;
  },

  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[kErrored] = error;
    withSocket(this, (socket) => socket.destroy(error));
    return this;
  },

  pipe() {
    this.emit('error', streamErrors().streamError('ERR_STREAM_CANNOT_PIPE'));
  },

  _implicitHeader() {
    throw notImplemented('_implicitHeader()');
  },

  [EventEmitter.captureRejectionSymbol](error) {
    this.destroy(error);
  },
});

function headersSent(action) {
  return nodeError(Error, 'ERR_HTTP_HEADERS_SENT', `Cannot ${action} headers after they are sent to the client`);
}

function refuseWrite(message, callback) {
  const error = message.finished
    ? streamErrors().streamError('ERR_STREAM_WRITE_AFTER_END')
    : streamErrors().afterDestroy('write');
  nextTick(() => {
    callback?.(error);
    if (!message.destroyed) message.emit('error', error);
  });
}

function refuseEnd(message, hasData, callback) {
  if (hasData) return message.destroyed || refuseWrite(message, callback);
  if (callback && !message.writableFinished) message.on('finish', callback);
  else callback?.(streamErrors().afterFinish('end'));
}

const uncork = (socket) => socket.uncork();

/** Lets the writes of one tick leave in one packet. */
function corkUntilNextTick(socket) {
  if (socket.writableCorked) return;
  socket.cork();
  nextTick(uncork, socket);
}

module.exports = { OutgoingMessage, kErrored, headersSent, withSocket, refuseWrite, refuseEnd, corkUntilNextTick };
