// IncomingMessage as a stream. Its fields are in incoming.go.
const { nextTick } = require('internal/runtime');
const { Readable } = require('stream');
const { defineSubclass } = require('./common.js');

const kController = Symbol('abortController');

function IncomingMessage(socket) {
  binding.initIncoming(this, socket);
  Readable.call(this, { highWaterMark: socket?.readableHighWaterMark });
}
IncomingMessage.prototype = binding.incomingPrototype;

defineSubclass(IncomingMessage, Readable, {
  url: '',
  method: null,
  statusCode: null,
  statusMessage: null,

  get connection() {
    return this.socket;
  },

  set connection(socket) {
    this.socket = socket;
  },

  get signal() {
    if (this[kController] === undefined) {
      const controller = (this[kController] = new (require('../events/shared.js').AbortController)());
      if (this.destroyed) controller.abort();
      else this.once('close', () => controller.abort());
    }
    return this[kController].signal;
  },

  setTimeout(milliseconds, callback) {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(milliseconds);
    return this;
  },

  _read() {
    this._consuming = true;
    const socket = this.complete ? null : this.socket;
    if (socket?.readable && !socket.parser?.flooded) socket.resume();
  },

  _destroy(error, callback) {
    const { socket } = this;
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
    }
    // Old code listens only for 'aborted', and must not crash on an 'error'.
    const report = () => nextTick(() => callback(this.listenerCount('error') > 0 ? error : null));
    if (this.aborted && socket && !socket.destroyed) {
      socket.destroy(error);
      const stopWatching = Readable.finished(socket, () => {
        stopWatching();
        report();
      });
    } else {
      report();
    }
  },

  _dump() {
    if (this._dumped) return;
    this.removeAllListeners('data');
    this.resume();
    this._dumped = true;
  },
});

/** Runs the constructor that the parser skipped, and catches up with what has happened since. */
function becomeStream(message, spent) {
  Readable.call(message, { highWaterMark: message.socket?.readableHighWaterMark });
  if (spent) {
    const over = { ended: true, endEmitted: true, destroyed: true, closed: true, closeEmitted: true };
    Object.assign(message._readableState, over);
    return;
  }
  if (message.complete) message.push(null);
  if (message._dumped) message.resume();
}

function discardUnread(message) {
  const isRead = message.readableDidRead || message.readableFlowing || message.listenerCount('readable') > 0;
  if (!isRead) message._dump();
}

module.exports = { IncomingMessage, becomeStream, discardUnread };
