// A Readable's flags and its buffer of unread chunks. The field names are those that packages read.
const { Buffer } = require('buffer');
const { configureState, sharedDefaults } = require('./base.js');

const SIDE = { objectMode: 'readableObjectMode', highWaterMark: 'readableHighWaterMark' };

function ReadableState(options, _stream, isDuplex) {
  this.buffer = [];
  configureState(this, options, isDuplex && SIDE);
  if (options?.encoding) this.decodeAs(options.encoding);
}

Object.assign(ReadableState.prototype, sharedDefaults, {
  // The chunks of `buffer` before this index have been read.
  bufferIndex: 0,
  // Replaced on change, never altered, so that all streams can share the empty list.
  pipes: Object.freeze([]),
  // The destination that must drain first; a Set of them once there have been several pipes.
  awaitDrainWriters: null,
  multiAwaitDrain: false,
  // Null until a consumer chooses.
  flowing: null,
  paused: null,
  reading: false,
  readingMore: false,
  needReadable: false,
  emittedReadable: false,
  readableListening: false,
  dataListening: false,
  resumeScheduled: false,
  dataEmitted: false,
  endEmitted: false,
  // The callback of a write that produced more than this side has room for.
  heldWrite: null,
  decoder: null,
  encoding: null,

  decodeAs(encoding) {
    const { StringDecoder } = require('string_decoder');
    this.decoder = new StringDecoder(encoding);
    this.encoding = encoding;
  },

  hasRoom() {
    return !this.ended && (this.length < this.highWaterMark || this.length === 0);
  },

  // Notes that the source has no more. Returns whether that is news.
  seal() {
    this.reading = false;
    if (this.ended) return false;
    const rest = this.decoder?.end();
    if (rest) this.store(rest, false);
    this.needReadable = false;
    return (this.ended = true);
  },

  addPipe(destination) {
    this.pipes = [...this.pipes, destination];
    if (this.pipes.length !== 2 || this.multiAwaitDrain) return;
    this.multiAwaitDrain = true;
    this.awaitDrainWriters = new Set(this.awaitDrainWriters && [this.awaitDrainWriters]);
  },

  // Removes one pipe to the destination, or every pipe if there is none. Returns their destinations.
  removePipes(destination) {
    const kept = [...this.pipes];
    const at = kept.indexOf(destination);
    const removed = destination ? kept.splice(at, at < 0 ? 0 : 1) : kept.splice(0);
    this.pipes = kept;
    return removed;
  },

  awaitDrain(destination) {
    if (!this.pipes.includes(destination)) return;
    this.multiAwaitDrain = this.pipes.length > 1;
    this.awaitDrainWriters = this.multiAwaitDrain ? this.awaitDrainWriters.add(destination) : destination;
  },

  // Returns whether every destination has drained now.
  noteDrain(destination) {
    if (this.awaitDrainWriters === destination) this.awaitDrainWriters = null;
    if (!this.multiAwaitDrain) return this.awaitDrainWriters === null;
    this.awaitDrainWriters.delete(destination);
    return this.awaitDrainWriters.size === 0;
  },

  forgetDrainWaits() {
    if (this.multiAwaitDrain) this.awaitDrainWriters.clear();
    else this.awaitDrainWriters = null;
  },

  store(chunk, atFront) {
    this.length += this.objectMode ? 1 : chunk.length;
    if (!atFront) this.buffer.push(chunk);
    else if (this.bufferIndex > 0) this.buffer[--this.bufferIndex] = chunk;
    else this.buffer.unshift(chunk);
  },

  // How much read(size) can return now. NaN asks for whatever is at hand.
  available(size) {
    const { length } = this;
    if (size <= 0 || (length === 0 && this.ended)) return 0;
    if (this.objectMode) return 1;
    if (size !== size) return this.flowing && length > 0 ? this.buffer[this.bufferIndex].length : length;
    if (size <= length) return size;
    return this.ended ? length : 0;
  },

  takeChunk() {
    const { buffer, bufferIndex } = this;
    const chunk = buffer[bufferIndex];
    if (bufferIndex + 1 === buffer.length) {
      buffer.length = 0;
      if (bufferIndex > 0) this.bufferIndex = 0;
    } else if (bufferIndex > 1024 && bufferIndex * 2 > buffer.length) {
      this.buffer = buffer.slice(bufferIndex + 1);
      this.bufferIndex = 0;
    } else {
      buffer[this.bufferIndex++] = null;
    }
    return chunk;
  },

  takeUpTo(size) {
    const first = this.buffer[this.bufferIndex];
    if (first.length <= size) return this.takeChunk();
    this.buffer[this.bufferIndex] = first.slice(size);
    return first.slice(0, size);
  },

  // Removes `size` units, which must be there, as one chunk.
  take(size) {
    this.length -= size;
    if (this.objectMode) return this.takeChunk();
    const first = this.takeUpTo(size);
    if (first.length === size) return first;
    const parts = [first];
    for (let missing = size - first.length; missing > 0; missing -= parts[parts.length - 1].length) {
      parts.push(this.takeUpTo(missing));
    }
    return this.decoder ? parts.join('') : Buffer.concat(parts, size);
  },
});

Object.defineProperty(ReadableState.prototype, 'pipesCount', {
  get() {
    return this.pipes.length;
  },
});

module.exports = { ReadableState };
