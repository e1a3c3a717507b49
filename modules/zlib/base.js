// The stream that every compressor and decompressor is.

const { Buffer, kMaxLength } = require('buffer');
const { invalidArgType, nodeError } = require('internal/errors');
const { Transform, finished } = require('stream');
const { inherit, nextTick } = require('internal/runtime');
const { constants } = require('./constants.js');
const { Flush, familyOf, numberOr, tuning } = require('./options.js');

const kState = Symbol('state');
// Marks an empty chunk that stands for a flush in the queue of writes.
const kFlush = Symbol('flush');

// The most that one call such as gunzipSync() returns. Streams have no limit.
const maxWholeOutput = 2 ** 31;

const flushOption = (value, name, family, fallback) => numberOr(value, name, 0, family.flushes.length - 1, fallback);

function ZlibBase(userOptions, format, decode) {
  const options = Object(userOptions);
  const family = familyOf(format);
  const settings = family.settings(options, format, decode);
  const { rejectGarbageAfterEnd } = options;
  this._chunkSize = numberOr(
    options.chunkSize,
    'options.chunkSize',
    constants.Z_MIN_CHUNK,
    Infinity,
    constants.Z_DEFAULT_CHUNK,
  );
  this._defaultFlushFlag = flushOption(options.flush, 'options.flush', family, 0);
  this._finishFlushFlag = flushOption(options.finishFlush, 'options.finishFlush', family, family.finish);
  this._maxOutputLength = numberOr(options.maxOutputLength, 'options.maxOutputLength', 1, kMaxLength, kMaxLength);
  Transform.call(this, {
    autoDestroy: true,
    ...options,
    flush: undefined,
    encoding: null,
    objectMode: false,
    writableObjectMode: false,
  });
  this.bytesWritten = 0;
  this._level = settings.level;
  this._strategy = settings.strategy;
  this._handle = binding.open({ ...settings, format, decode, oneMember: rejectGarbageAfterEnd });
  if (decode) this._handle.writeSync = writeSync;
  // resume continues a write that is waiting for its output to be read.
  this[kState] = { family, decode, rejectGarbageAfterEnd, resume: undefined, outBuffer: undefined };
}
inherit(ZlibBase, Transform);

Object.defineProperty(ZlibBase.prototype, '_closed', {
  configurable: true,
  enumerable: true,
  get() {
    return !this._handle;
  },
});

// These three are undocumented, but pngjs inflates through them. writeSync returns the input and the room that are left.
ZlibBase.prototype._outOffset = 0;
Object.defineProperty(ZlibBase.prototype, '_outBuffer', {
  get() {
    return this[kState] && (this[kState].outBuffer ??= Buffer.alloc(this._chunkSize));
  },
});
function writeSync(flag, input, start, length, target, targetStart, room) {
  const { output, consumed, error } = this.step(
    input.subarray(start, start + length),
    familyOf('zlib').flushes[flag],
    room,
  );
  if (error) throw error;
  target.set(output, targetStart);
  return [length - consumed, room - output.length];
}

function openHandle(stream) {
  if (!stream._handle) throw nodeError(Error, 'ERR_INTERNAL_ASSERTION', 'zlib binding closed');
  return stream._handle;
}

function release(stream) {
  stream._handle?.close();
  stream._handle = null;
}

// The flush for the last input. A decoder that is told not to finish keeps what a cut-off stream held.
function finalFlush(stream) {
  const { family, decode } = stream[kState];
  const flush = family.flushes[stream._finishFlushFlag];
  return decode && flush !== Flush.finish ? Flush.salvage : flush;
}

// Hands a step's output to the reader, and says whether it wants more.
function deliver(stream, output) {
  const size = stream._chunkSize;
  let wanted = true;
  for (let at = 0; at < output.length && !stream.destroyed; at += size) {
    wanted = stream.push(output.length <= size ? output : output.subarray(at, at + size));
  }
  return wanted;
}

function pump(stream, input, flush, callback) {
  if (!stream._handle) return callback();
  return stream._handle.step(input, flush, stream._chunkSize, ({ output, consumed, paused, error }) => {
    if (stream.destroyed) return callback();
    stream.bytesWritten += consumed;
    const wanted = deliver(stream, output);
    if (error) return stream.destroy(error);
    if (paused) {
      const resume = () => pump(stream, input.subarray(consumed), flush, callback);
      if (wanted || stream.destroyed) return resume();
      stream[kState].resume = resume;
      return undefined;
    }
    if (consumed < input.length) {
      if (stream[kState].rejectGarbageAfterEnd) return callback(trailingJunk());
      stream.push(null);
    }
    return callback();
  });
}

function trailingJunk() {
  return nodeError(
    TypeError,
    'ERR_TRAILING_JUNK_AFTER_STREAM_END',
    'Trailing junk found after the end of the compressed stream',
  );
}

const tooLarge = (limit) =>
  nodeError(RangeError, 'ERR_BUFFER_TOO_LARGE', `Cannot create a Buffer larger than ${limit} bytes`);
const wholeLimit = (stream) => Math.min(stream._maxOutputLength, maxWholeOutput);

// Processes all of input in one step, and closes the handle.
function processWhole(stream, input, flush) {
  const limit = wholeLimit(stream);
  const { output, consumed, paused, error } = openHandle(stream).step(input, flush, limit);
  release(stream);
  stream.bytesWritten += consumed;
  if (paused || output.length > limit) throw tooLarge(limit);
  if (error) throw error;
  return output;
}

// Streams input through, a trip at a time as in Node, and calls back with all of the output.
function streamWhole(stream, input, callback) {
  const chunks = [];
  let room = wholeLimit(stream);
  stream.on('data', (chunk) => {
    chunks.push(chunk);
    if ((room -= chunk.length) < 0) stream.destroy(tooLarge(wholeLimit(stream)));
  });
  stream.on('error', callback).on('end', () => {
    stream.close();
    callback(null, Buffer.concat(chunks));
  });
  stream.end(input instanceof ArrayBuffer ? Buffer.from(input) : input);
}

Object.assign(ZlibBase.prototype, {
  reset() {
    openHandle(this).reset();
  },

  flush(kind, callback) {
    if (typeof kind === 'function') [kind, callback] = [undefined, kind];
    const { family } = this[kState];
    const marker = Buffer.alloc(0);
    marker[kFlush] = flushOption(kind, 'kind', family, family.full);
    if (!this.writableEnded) this.write(marker, callback);
    else if (callback && this.writableFinished) nextTick(callback);
    else if (callback) this.once('end', callback);
  },

  params(level, strategy, callback) {
    const tuned = tuning(level, strategy, '');
    if (tuned.level === this._level && tuned.strategy === this._strategy) return nextTick(callback);
    return this.flush(constants.Z_SYNC_FLUSH, () => {
      if (this.destroyed) return;
      this._handle.retune(tuned.level, tuned.huffmanOnly);
      this._level = tuned.level;
      this._strategy = tuned.strategy;
      callback?.();
    });
  },

  close(callback) {
    if (callback) finished(this, callback);
    this.destroy();
  },

  _transform(chunk, encoding, callback) {
    const isLast = this.writableEnded && this.writableLength === chunk.length;
    const flush = this[kState].family.flushes[chunk[kFlush] ?? this._defaultFlushFlag];
    pump(this, chunk, isLast ? finalFlush(this) : flush, callback);
  },

  _flush(callback) {
    pump(this, Buffer.alloc(0), finalFlush(this), callback);
  },

  // With this, 'finish' does not wait for _flush.
  _final(callback) {
    callback();
  },

  _read(size) {
    const { resume } = this[kState];
    this[kState].resume = undefined;
    if (resume) resume();
    else Transform.prototype._read.call(this, size);
  },

  _destroy(error, callback) {
    release(this);
    callback(error);
  },

  // Undocumented, but tar and others drive a stream through it.
  _processChunk(chunk, flag, callback) {
    const flush = this[kState].family.flushes[flag];
    return typeof callback === 'function' ? pump(this, chunk, flush, callback) : processWhole(this, chunk, flush);
  },
});

// What gzip(), gzipSync() and their kin do.
function convert(stream, data, withInfo, callback) {
  const input = typeof data === 'string' ? Buffer.from(data) : data;
  if (!ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer)) {
    throw invalidArgType('buffer', ['string', 'Buffer', 'TypedArray', 'DataView', 'ArrayBuffer'], data);
  }
  const present = (buffer) => (withInfo ? { buffer, engine: stream } : buffer);
  if (!callback) return present(processWhole(stream, input, finalFlush(stream)));
  return streamWhole(stream, input, (error, output) => (error ? callback(error) : callback(null, present(output))));
}

module.exports = { ZlibBase, convert };
