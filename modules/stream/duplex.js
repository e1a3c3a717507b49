// Duplex and duplexPair().
const { inherit, nextTick } = require('internal/runtime');
const { Stream, defineMembers } = require('./base.js');
const { begin } = require('./lifecycle.js');
const { Readable, startReading } = require('./readable.js');
const { Writable, adoptWriteOptions, startWriting, writableMembers } = require('./writable.js');

function Duplex(options) {
  if (!(this instanceof Duplex)) return new Duplex(options);
  this._readableState = new Readable.ReadableState(options, this, true);
  this._writableState = new Writable.WritableState(options, this, true);
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  if (options) {
    if (options.readable === false) {
      Object.assign(this._readableState, { readable: false, ended: true, endEmitted: true });
    }
    if (options.writable === false) {
      Object.assign(this._writableState, { writable: false, ending: true, ended: true, finished: true });
    }
    if (typeof options.read === 'function') this._read = options.read;
    adoptWriteOptions(this, options);
  }
  Stream.call(this, options);
  begin(this, options, startBothSides);
}
inherit(Duplex, Readable);

function startBothSides(stream) {
  startReading(stream);
  startWriting(stream);
}

defineMembers(Duplex.prototype, writableMembers);
defineMembers(Duplex.prototype, {
  get destroyed() {
    return !!(this._readableState?.destroyed && this._writableState?.destroyed);
  },
  set destroyed(value) {
    if (!this._readableState || !this._writableState) return;
    this._readableState.destroyed = this._writableState.destroyed = value;
  },
});

Object.assign(Duplex, {
  from: (source) => require('./duplex_from.js').toDuplex(source, 'body'),
  fromWeb: (pair, options) => require('./from_web.js').duplexFromWeb(pair, options),
  toWeb: (duplex, options) => require('./to_web.js').duplexToWeb(duplex, options),
});

// For a stream whose reads are made by writes: keeps a write from completing until the reader wants more.
function holdUntilRead(reader, callback) {
  reader._readableState.heldWrite = callback;
}

// The _read() of such a stream.
function releaseHeldWrite() {
  const { heldWrite } = this._readableState;
  if (!heldWrite) return;
  this._readableState.heldWrite = null;
  heldWrite();
}

function duplexPair(options) {
  const sides = [new Duplex(options), new Duplex(options)];
  sides.forEach((side, index) => {
    const peer = sides[1 - index];
    side._read = releaseHeldWrite;
    side._write = (chunk, _encoding, callback) => {
      if (chunk.length === 0) return nextTick(callback);
      peer.push(chunk);
      holdUntilRead(peer, callback);
    };
    // The peer sees an end, or after an error a close. The error itself is not the peer's to handle.
    side._destroy = (error, callback) => {
      if (error) nextTick(() => peer.destroy());
      else if (!peer.destroyed) peer.push(null);
      callback(error);
    };
    side._final = (callback) => {
      peer.on('end', callback);
      peer.push(null);
    };
  });
  return sides;
}

module.exports = { Duplex, duplexPair, holdUntilRead, releaseHeldWrite };
