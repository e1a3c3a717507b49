// A ReadableStream's two kinds of reader.
const { invalidArgType, invalidArgValue, invalidState, outOfRange } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');
const { ReadableCore, ReaderCore } = require('./readable_core.js');
const { attachCore, dictionary, kCore, rejecting, unwrapper } = require('./support.js');

const defaultReaderOf = unwrapper(ReaderCore, 'ReadableStreamDefaultReader');
const byobReaderOf = unwrapper(ReaderCore, 'ReadableStreamBYOBReader');

function streamOf(stream) {
  if (!(stream?.[kCore] instanceof ReadableCore)) throw invalidArgType('stream', 'ReadableStream', stream);
  return stream[kCore];
}

function attached(reader) {
  if (!reader.stream) throw invalidState('The reader is not attached to a stream');
  return reader;
}

// A read request that settles a promise.
class PromisedRead {
  constructor(resolve, reject) {
    this.resolve = resolve;
    this.error = reject;
  }

  chunk(value) {
    this.resolve({ value, done: false });
  }

  close(value) {
    this.resolve({ value, done: true });
  }
}

class ReadableStreamDefaultReader {
  constructor(stream) {
    attachCore(this, new ReaderCore(streamOf(stream)));
  }

  read() {
    return new Promise((resolve, reject) => attached(defaultReaderOf(this)).read(new PromisedRead(resolve, reject)));
  }

  releaseLock() {
    defaultReaderOf(this).release();
  }

  get closed() {
    return rejecting(() => defaultReaderOf(this).closed.promise);
  }

  cancel(reason = undefined) {
    return rejecting(() => attached(defaultReaderOf(this)).stream.cancel(reason));
  }
}
exposeInterface(ReadableStreamDefaultReader, ['closed']);

class ReadableStreamBYOBReader {
  constructor(stream) {
    const core = streamOf(stream);
    if (!core.reader && !core.source.readInto) throw invalidArgValue('stream', stream, 'must be a byte stream');
    attachCore(this, new ReaderCore(core, true));
  }

  read(view, options = undefined) {
    return new Promise((resolve, reject) => {
      const reader = byobReaderOf(this);
      if (!ArrayBuffer.isView(view)) throw invalidArgType('view', ['Buffer', 'TypedArray', 'DataView'], view);
      if (view.byteLength === 0) throw invalidState('View or Viewed ArrayBuffer is zero-length or detached');
      const min = dictionary(options, 'options').min ?? 1;
      if (typeof min !== 'number') throw invalidArgType('options.min', 'number', min);
      if (!Number.isInteger(min)) throw invalidArgValue('options.min', min, 'must be an integer');
      if (min <= 0) throw invalidArgValue('options.min', min, 'must be greater than 0');
      if (min > (view.length ?? view.byteLength)) throw outOfRange('options.min', '<= view.length', min);
      attached(reader).readInto(view, min, new PromisedRead(resolve, reject));
    });
  }

  releaseLock() {
    byobReaderOf(this).release();
  }

  get closed() {
    return rejecting(() => byobReaderOf(this).closed.promise);
  }

  cancel(reason = undefined) {
    return rejecting(() => attached(byobReaderOf(this)).stream.cancel(reason));
  }
}
exposeInterface(ReadableStreamBYOBReader, ['closed']);

module.exports = { ReadableStreamDefaultReader, ReadableStreamBYOBReader };
