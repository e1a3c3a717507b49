// Writable's methods and properties. A write goes on to write_queue.js, and end() to ending.js.
const { Buffer } = require('buffer');
const { invalidArgType, notImplemented, unknownEncoding } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { Stream, defineMembers } = require('./base.js');
const { advanceEnding } = require('./ending.js');
const { begin, destroy, fail, lifecycleMethods } = require('./lifecycle.js');
const { bounceBacklog, noCallback } = require('./receipts.js');
const { WritableState } = require('./writable_state.js');
const { handOver, pump } = require('./write_queue.js');

const errors = () => require('../internal/errors/streams.js');

function Writable(options) {
  if (!(this instanceof Writable)) return new Writable(options);
  this._writableState = new WritableState(options, this, false);
  if (options) adoptWriteOptions(this, options);
  Stream.call(this, options);
  begin(this, options, startWriting);
}
inherit(Writable, Stream);

function adoptWriteOptions(stream, { write, writev, final }) {
  if (typeof write === 'function') stream._write = write;
  if (typeof writev === 'function') stream._writev = writev;
  if (typeof final === 'function') stream._final = final;
}

function startWriting(stream) {
  const state = stream._writableState;
  pump(stream, state);
  advanceEnding(stream, state, true);
}

function refuse(stream, state, callback) {
  const error = state.ending ? errors().streamError('ERR_STREAM_WRITE_AFTER_END') : errors().afterDestroy('write');
  nextTick(callback, error);
  fail(stream, error, true);
  return error;
}

// Returns write()'s answer, or the error when the stream takes no more.
function accept(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  if (chunk === null) throw errors().nullValue();
  if (!state.objectMode) {
    if (!encoding) encoding = state.defaultEncoding;
    else if (encoding !== 'buffer' && !Buffer.isEncoding(encoding)) throw unknownEncoding(encoding);
    if (typeof chunk === 'string') {
      if (state.decodeStrings) chunk = Buffer.from(chunk, encoding);
    } else if (!(chunk instanceof Buffer)) {
      if (!ArrayBuffer.isView(chunk)) {
        throw invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);
      }
      chunk = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
    }
    if (typeof chunk !== 'string') encoding = 'buffer';
  }
  if (state.ending || state.destroyed) return refuse(stream, state, callback);

  const size = state.objectMode ? 1 : chunk.length;
  state.length += size;
  state.pendingcb++;
  if (!state.writing && !state.corked && state.constructed && !state.errored) {
    handOver(stream, state, chunk, encoding, callback, size, false);
  } else {
    if (state.arriving === null) state.arriving = [];
    state.arriving.push({ chunk, encoding, callback });
    state.bufferedRequestCount++;
  }
  if (state.length < state.highWaterMark || state.length === 0) return !state.errored && !state.destroyed;
  state.needDrain = true;
  return false;
}

// What a Duplex has too.
const writableMembers = {
  _writev: null,

  _write(chunk, encoding, callback) {
    if (!this._writev) throw notImplemented('_write()');
    this._writev([{ chunk, encoding }], callback);
  },

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return accept(this, chunk, null, encoding) === true;
    return accept(this, chunk, encoding, typeof callback === 'function' ? callback : noCallback) === true;
  },

  end(chunk, encoding, callback) {
    if (typeof chunk === 'function') return writableMembers.end.call(this, null, null, chunk);
    if (typeof encoding === 'function') return writableMembers.end.call(this, chunk, null, encoding);
    const state = this._writableState;
    const refusal = chunk != null && accept(this, chunk, encoding, noCallback);
    if (state.corked > 0) {
      state.corked = 1;
      this.uncork();
    }
    const refused = typeof refusal !== 'boolean';
    const ends = !refused && !state.ending && !state.errored;
    if (ends) {
      state.ending = true;
      advanceEnding(this, state, false);
      state.ended = true;
    }
    if (typeof callback !== 'function') return this;
    if (refused) nextTick(callback, refusal);
    else if (!ends && state.finished) nextTick(callback, errors().afterFinish('end'));
    else if (!ends && state.destroyed) nextTick(callback, errors().afterDestroy('end'));
    else if (state.errored) nextTick(callback, state.errored);
    else state.endWaiters = [...state.takeEndWaiters(), callback];
    return this;
  },

  cork() {
    this._writableState.corked++;
  },

  uncork() {
    const state = this._writableState;
    if (state.corked === 0) return;
    state.corked--;
    if (state.bufferedRequestCount > 0) pump(this, state);
  },

  setDefaultEncoding(encoding) {
    if (typeof encoding === 'string') encoding = encoding.toLowerCase();
    if (!Buffer.isEncoding(encoding)) throw unknownEncoding(encoding);
    this._writableState.defaultEncoding = encoding;
    return this;
  },

  destroy(error, callback) {
    const state = this._writableState;
    const isAwaited = state.bufferedRequestCount > 0 || state.endWaiters !== null;
    if (isAwaited && !state.destroyed) nextTick(bounceBacklog, state);
    return destroy.call(this, error, callback);
  },

  get writable() {
    const state = this._writableState;
    return !!state && state.writable !== false && !state.destroyed && !state.errored && !state.ending && !state.ended;
  },
  set writable(value) {
    if (this._writableState) this._writableState.writable = !!value;
  },
  get writableAborted() {
    const state = this._writableState;
    return state.writable !== false && (state.destroyed || !!state.errored) && !state.finished;
  },
  get writableBuffer() {
    return this._writableState?.getBuffer();
  },
  get writableCorked() {
    return this._writableState?.corked ?? 0;
  },
  get writableEnded() {
    return this._writableState?.ending ?? false;
  },
  get writableFinished() {
    return this._writableState?.finished ?? false;
  },
  get writableHighWaterMark() {
    return this._writableState?.highWaterMark;
  },
  get writableLength() {
    return this._writableState?.length;
  },
  get writableNeedDrain() {
    const state = this._writableState;
    return !!state && state.needDrain && !state.destroyed && !state.ending;
  },
  get writableObjectMode() {
    return this._writableState?.objectMode ?? false;
  },
};

defineMembers(Writable.prototype, lifecycleMethods);
defineMembers(Writable.prototype, writableMembers);
defineMembers(Writable.prototype, {
  pipe() {
    fail(this, errors().streamError('ERR_STREAM_CANNOT_PIPE'));
  },

  [Symbol.asyncDispose]() {
    return require('./teardown.js').dispose(this, this.writableFinished);
  },

  get errored() {
    return this._writableState?.errored ?? null;
  },
  get closed() {
    return this._writableState?.closed ?? false;
  },
  get destroyed() {
    return this._writableState?.destroyed ?? false;
  },
  set destroyed(value) {
    if (this._writableState) this._writableState.destroyed = value;
  },
});

// A Duplex descends from Readable, yet counts as a Writable.
Object.defineProperty(Writable, Symbol.hasInstance, {
  value(object) {
    if (Function.prototype[Symbol.hasInstance].call(this, object)) return true;
    return this === Writable && object?._writableState instanceof WritableState;
  },
});

Object.assign(Writable, {
  WritableState,
  fromWeb: (stream, options) => require('./from_web.js').writableFromWeb(stream, options),
  toWeb: (stream) => require('./to_web.js').writableToWeb(stream),
});

module.exports = { Writable, writableMembers, adoptWriteOptions, startWriting };
