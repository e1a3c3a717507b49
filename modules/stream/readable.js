// Readable's methods and properties. What it does by itself is in flow.js, and how it is consumed in modes.js.
const { Buffer } = require('buffer');
const { invalidArgType, notImplemented, outOfRange } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { Stream, defineMembers } = require('./base.js');
const { announce, conclude, readAhead } = require('./flow.js');
const { begin, fail, lifecycleMethods } = require('./lifecycle.js');
const { modeMethods } = require('./modes.js');
const { ReadableState } = require('./readable_state.js');

const MAX_READ = 2 ** 30;

function Readable(options) {
  if (!(this instanceof Readable)) return new Readable(options);
  this._readableState = new ReadableState(options, this, false);
  if (typeof options?.read === 'function') this._read = options.read;
  Stream.call(this, options);
  begin(this, options, startReading);
}
inherit(Readable, Stream);

function startReading(stream) {
  if (stream._readableState.needReadable) offerRoom(stream, stream._readableState);
}

function offerRoom(stream, state) {
  if (state.reading || state.readingMore || !state.constructed) return;
  state.readingMore = true;
  nextTick(readAhead, stream, state);
}

function refuse(stream, error) {
  fail(stream, typeof error === 'string' ? require('../internal/errors/streams.js').streamError(error) : error);
  return false;
}

const isChunk = (chunk) => typeof chunk === 'string' || chunk === undefined || ArrayBuffer.isView(chunk);
const notAChunk = (chunk) => invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);

// Text stays text only when it is already in the encoding that the consumer wants.
function normalize(state, chunk, encoding) {
  if (typeof chunk !== 'string') return chunk && Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  encoding ||= state.defaultEncoding;
  return encoding === state.encoding ? chunk : Buffer.from(chunk, encoding);
}

function pull(stream, state) {
  state.reading = state.sync = true;
  if (state.length === 0) state.needReadable = true;
  try {
    stream._read(state.highWaterMark);
  } catch (error) {
    fail(stream, error);
  }
  state.sync = false;
}

// Packages borrow the iterator for streams from before read() existed.
const asModern = (stream) => (typeof stream.read === 'function' ? stream : Readable.wrap(stream, { objectMode: true }));

// A chunk skips the buffer when a 'data' listener waits for it, unless _read() is still running.
function admit(stream, state, chunk, atFront) {
  if (state.sync || !state.flowing || !state.dataListening || state.length > 0) {
    state.store(chunk, atFront);
    if (state.needReadable) tellReader(stream, state);
    return;
  }
  if (state.awaitDrainWriters !== null) state.forgetDrainWaits();
  state.dataEmitted = true;
  stream.emit('data', chunk);
}

function tellReader(stream, state) {
  if (!state.emittedReadable) nextTick(announce, stream, state);
  state.emittedReadable = true;
  state.needReadable = false;
}

// Outside _read(), the reader hears of the end at once.
function admitEnd(stream, state) {
  if (!state.seal()) return false;
  if (state.sync) {
    tellReader(stream, state);
  } else {
    state.emittedReadable = true;
    announce(stream, state);
  }
  return false;
}

defineMembers(Readable.prototype, lifecycleMethods);
defineMembers(Readable.prototype, modeMethods);
defineMembers(Readable.prototype, {
  _read() {
    throw notImplemented('_read()');
  },

  push(chunk, encoding) {
    const state = this._readableState;
    if (chunk === null) return admitEnd(this, state);
    const { objectMode } = state;
    if (!objectMode && !(chunk instanceof Buffer)) {
      if (!isChunk(chunk)) return refuse(this, notAChunk(chunk));
      chunk = normalize(state, chunk, encoding);
    }
    let hasContent = objectMode || chunk?.length > 0;
    if (hasContent) {
      if (state.ended) return refuse(this, 'ERR_STREAM_PUSH_AFTER_EOF');
      if (state.destroyed || state.errored) return false;
      if (state.decoder !== null && !(objectMode && encoding)) {
        chunk = state.decoder.write(chunk);
        hasContent = objectMode || chunk !== '';
      }
    }
    state.reading = false;
    if (hasContent) admit(this, state, chunk, false);
    if (!state.readingMore) offerRoom(this, state);
    return !state.ended && (state.length < state.highWaterMark || state.length === 0); // hasRoom(), less the call
  },

  unshift(chunk, encoding) {
    const state = this._readableState;
    if (chunk === null) return admitEnd(this, state);
    if (!state.objectMode) {
      if (!isChunk(chunk)) return refuse(this, notAChunk(chunk));
      const wasText = typeof chunk === 'string';
      if (!(chunk instanceof Buffer)) chunk = normalize(state, chunk, encoding);
      // What is put back bypasses the decoder, which may hold part of a later character.
      if (wasText && state.encoding) chunk = chunk.toString(state.encoding);
      if (!(chunk?.length > 0)) return state.hasRoom();
    }
    if (state.endEmitted) return refuse(this, 'ERR_STREAM_UNSHIFT_AFTER_END_EVENT');
    if (state.destroyed || state.errored) return false;
    admit(this, state, chunk, true);
    offerRoom(this, state);
    return state.hasRoom();
  },

  read(size) {
    const state = this._readableState;
    if (size === undefined) size = NaN;
    else if (size !== 0 && !Number.isInteger(size)) size = Number.parseInt(size, 10);
    if (size > state.highWaterMark) {
      if (size > MAX_READ) throw outOfRange('size', '<= 1GiB', size);
      state.highWaterMark = 2 ** (32 - Math.clz32(size - 1));
    }
    if (size !== 0) {
      state.emittedReadable = false;
    } else if (state.needReadable && !state.hasRoom() && state.length > 0) {
      tellReader(this, state);
      return null;
    }

    let amount = state.available(size);
    if (amount === 0 && state.ended) {
      if (state.length === 0 && !state.endEmitted) nextTick(conclude, this, state);
      return null;
    }
    const canPull = !state.reading && !state.ended && !state.destroyed && !state.errored && state.constructed;
    if (canPull && (state.needReadable || state.length === 0 || state.length - amount < state.highWaterMark)) {
      pull(this, state);
      if (!state.reading) amount = state.available(size);
    }

    let chunk = null;
    if (amount > 0 && state.length > 0) {
      chunk = state.take(amount);
      if (state.awaitDrainWriters !== null) state.forgetDrainWaits();
    } else {
      amount = 0;
      if (state.length <= state.highWaterMark) state.needReadable = true;
    }
    if (state.length === 0) {
      if (!state.ended) state.needReadable = true;
      else if (amount !== size && !state.endEmitted) nextTick(conclude, this, state);
    }
    if (chunk !== null && !state.errorEmitted && !state.closeEmitted) {
      state.dataEmitted = true;
      this.emit('data', chunk);
    }
    return chunk;
  },

  setEncoding(encoding) {
    const state = this._readableState;
    state.decodeAs(encoding);
    state.encoding = state.decoder.encoding;
    let text = '';
    while (state.buffer.length > 0) text += state.decoder.write(state.takeChunk());
    state.length = 0;
    if (text !== '') state.store(text, false);
    return this;
  },

  pipe(destination, options) {
    return require('./pipe.js').pipe(this, destination, options);
  },

  unpipe(destination) {
    if (this._readableState.pipes.length > 0) require('./pipe.js').unpipe(this, destination);
    return this;
  },

  wrap(oldStream) {
    return require('./legacy.js').feedFromOldStyle(this, oldStream);
  },

  iterator(options) {
    return require('./iterate.js').iterate(asModern(this), options);
  },

  [Symbol.asyncIterator]() {
    return require('./iterate.js').iterate(asModern(this));
  },

  [Symbol.asyncDispose]() {
    return require('./teardown.js').dispose(this, this.readableEnded);
  },

  get readable() {
    const state = this._readableState;
    return !!state && state.readable !== false && !state.destroyed && !state.errorEmitted && !state.endEmitted;
  },
  set readable(value) {
    if (this._readableState) this._readableState.readable = !!value;
  },
  get readableAborted() {
    const state = this._readableState;
    return state.readable !== false && (state.destroyed || !!state.errored) && !state.endEmitted;
  },
  get readableBuffer() {
    return this._readableState?.buffer;
  },
  get readableDidRead() {
    return this._readableState.dataEmitted;
  },
  get readableEncoding() {
    return this._readableState?.encoding ?? null;
  },
  get readableEnded() {
    return this._readableState?.endEmitted ?? false;
  },
  get readableFlowing() {
    return this._readableState.flowing;
  },
  set readableFlowing(value) {
    if (this._readableState) this._readableState.flowing = value;
  },
  get readableHighWaterMark() {
    return this._readableState.highWaterMark;
  },
  get readableLength() {
    return this._readableState.length;
  },
  get readableObjectMode() {
    return this._readableState?.objectMode ?? false;
  },
  get errored() {
    return this._readableState?.errored ?? null;
  },
  get closed() {
    return this._readableState?.closed ?? false;
  },
  get destroyed() {
    return this._readableState?.destroyed ?? false;
  },
  set destroyed(value) {
    if (this._readableState) this._readableState.destroyed = value;
  },
});
Readable.prototype.addListener = Readable.prototype.on;
Readable.prototype.off = Readable.prototype.removeListener;

const operators = 'compose drop every filter find flatMap forEach map reduce some take toArray';
for (const name of operators.split(' ')) {
  const { [name]: value } = {
    [name](...args) {
      return require('./operators.js')[name](this, ...args);
    },
  };
  Object.defineProperty(Readable.prototype, name, { value, writable: true, configurable: true });
}

Object.assign(Readable, {
  ReadableState,
  from: (iterable, options) => require('./from_iterable.js').fromIterable(Readable, iterable, options),
  fromWeb: (stream, options) => require('./from_web.js').readableFromWeb(stream, options),
  toWeb: (stream, options) => require('./to_web.js').readableToWeb(stream, options),
  wrap(source, options) {
    const objectMode = source.readableObjectMode ?? source.objectMode ?? true;
    function destroy(error, callback) {
      require('./teardown.js').destroy(source, error);
      callback(error);
    }
    return new Readable({ objectMode, ...options, destroy }).wrap(source);
  },
});

module.exports = { Readable, startReading };
