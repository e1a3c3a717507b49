// ReadableStream.
const { invalidArgValue, invalidState } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');
const { ReadableCore } = require('./readable_core.js');
const support = require('./support.js');

const { asyncHook, attachCore, createFace, dictionary, kCore, rejecting, strategyOf, syncHook } = support;
const coreOf = support.unwrapper(ReadableCore, 'ReadableStream');

function chunkSource(core, hooks, strategy) {
  return new (require('./chunk_source.js').ChunkSource)(core, hooks, strategy);
}

function byteSource(core, hooks, highWaterMark, autoAllocateChunkSize) {
  return new (require('./byte_source.js').ByteSource)(core, hooks, highWaterMark, autoAllocateChunkSize);
}

class ReadableStream {
  constructor(source = undefined, strategy = undefined) {
    source = dictionary(source, 'source');
    const core = new ReadableCore();
    attachCore(this, core);
    const hooks = {
      cancel: asyncHook(source, 'source', 'cancel'),
      pull: asyncHook(source, 'source', 'pull'),
      start: syncHook(source, 'source', 'start'),
    };
    const { type, autoAllocateChunkSize } = source;
    if (type === undefined) {
      chunkSource(core, hooks, strategyOf(strategy, 1)).start();
      return;
    }
    if (`${type}` !== 'bytes') throw invalidArgValue('source.type', type);
    const { size, highWaterMark } = strategyOf(strategy, 0);
    if (size !== undefined) throw invalidArgValue('strategy.size', size, undefined, RangeError);
    if (autoAllocateChunkSize !== undefined && !(autoAllocateChunkSize >= 1)) {
      throw invalidArgValue('source.autoAllocateChunkSize', autoAllocateChunkSize);
    }
    byteSource(core, hooks, highWaterMark, autoAllocateChunkSize).start();
  }

  static from(iterable) {
    return require('./iteration.js').streamFrom(iterable);
  }

  get locked() {
    return coreOf(this).reader !== null;
  }

  cancel(reason = undefined) {
    return rejecting(() => {
      if (coreOf(this).reader) throw invalidState('ReadableStream is locked');
      return this[kCore].cancel(reason);
    });
  }

  getReader(options = undefined) {
    coreOf(this);
    const { mode } = dictionary(options, 'options');
    const { ReadableStreamBYOBReader, ReadableStreamDefaultReader } = require('./readers.js');
    if (mode === undefined) return new ReadableStreamDefaultReader(this);
    if (`${mode}` !== 'byob') throw invalidArgValue('options.mode', mode);
    return new ReadableStreamBYOBReader(this);
  }

  pipeThrough(transform, options = undefined) {
    return require('./pipe.js').pipeThrough(coreOf(this), transform, options);
  }

  pipeTo(destination, options = undefined) {
    return rejecting(() => require('./pipe.js').pipeTo(coreOf(this), destination, 'destination', options));
  }

  tee() {
    return require('./tee.js').tee(coreOf(this));
  }

  values(options = undefined) {
    return require('./iteration.js').iterate(coreOf(this), !!dictionary(options, 'options').preventCancel);
  }

  get [support.kWebStatus]() {
    return this[kCore];
  }

  [Symbol.for('minijs.transfer')]() {
    return require('../worker_threads/shared.js').transferStream(this);
  }
}
exposeInterface(ReadableStream, (stream) => {
  const { state, source } = coreOf(stream);
  return { locked: stream.locked, state, supportsBYOB: !!source.readInto };
});
Object.defineProperty(ReadableStream.prototype, Symbol.asyncIterator, {
  value: ReadableStream.prototype.values,
  writable: true,
  configurable: true,
});

// A stream for the runtime's own hooks, whose pull and cancel return promises. Without a strategy it is of bytes.
function createReadable(hooks, strategy) {
  const core = new ReadableCore();
  const source = strategy ? chunkSource(core, hooks, strategy) : byteSource(core, hooks, 0);
  source.start();
  return { stream: createFace(ReadableStream, core), source };
}

module.exports = { ReadableStream, createReadable };
