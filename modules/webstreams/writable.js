// WritableStream, its writer and its controller.
const { illegalConstructor, invalidArgType, invalidArgValue, invalidState } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');
const support = require('./support.js');
const { WritableCore, WriterCore } = require('./writable_core.js');

const { asyncHook, attachCore, createFace, dictionary, kCore, rejecting, strategyOf, syncHook, unwrapper } = support;
const coreOf = unwrapper(WritableCore, 'WritableStream');
const controlledBy = unwrapper(WritableCore, 'WritableStreamDefaultController');
const writerOf = unwrapper(WriterCore, 'WritableStreamDefaultWriter');

function unlocked(stream) {
  if (coreOf(stream).writer) throw invalidState('WritableStream is locked');
  return stream[kCore];
}

function attached(writer) {
  if (!writerOf(writer).stream) throw invalidState('Writer is not bound to a WritableStream');
  return writer[kCore];
}

function startCore(hooks, strategy) {
  const core = new WritableCore(hooks, strategy);
  core.start(createFace(WritableStreamDefaultController, core));
  return core;
}

class WritableStream {
  constructor(sink = undefined, strategy = undefined) {
    sink = dictionary(sink, 'sink');
    if (sink.type !== undefined) throw invalidArgValue('type', sink.type, undefined, RangeError);
    const hooks = {
      abort: asyncHook(sink, 'sink', 'abort'),
      close: asyncHook(sink, 'sink', 'close'),
      start: syncHook(sink, 'sink', 'start'),
      write: asyncHook(sink, 'sink', 'write'),
    };
    attachCore(this, startCore(hooks, strategyOf(strategy, 1)));
  }

  get locked() {
    return coreOf(this).writer !== null;
  }

  abort(reason = undefined) {
    return rejecting(() => unlocked(this).abort(reason));
  }

  close() {
    return rejecting(() => unlocked(this).close());
  }

  getWriter() {
    coreOf(this);
    return new WritableStreamDefaultWriter(this);
  }

  get [support.kWebStatus]() {
    return this[kCore];
  }

  [Symbol.for('minijs.transfer')]() {
    return require('../worker_threads/shared.js').transferStream(this);
  }
}
exposeInterface(WritableStream, (stream) => ({ locked: stream.locked, state: stream[kCore].state }));

class WritableStreamDefaultWriter {
  constructor(stream) {
    if (!(stream?.[kCore] instanceof WritableCore)) throw invalidArgType('stream', 'WritableStream', stream);
    attachCore(this, new WriterCore(stream[kCore]));
  }

  get closed() {
    return rejecting(() => writerOf(this).closed.promise);
  }

  get desiredSize() {
    return attached(this).stream.desiredSize;
  }

  get ready() {
    return rejecting(() => writerOf(this).ready.promise);
  }

  abort(reason = undefined) {
    return rejecting(() => attached(this).stream.abort(reason));
  }

  close() {
    return rejecting(() => attached(this).stream.close());
  }

  releaseLock() {
    writerOf(this).release();
  }

  write(chunk = undefined) {
    return rejecting(() => attached(this).write(chunk));
  }
}
exposeInterface(WritableStreamDefaultWriter, ['closed', 'ready']);

class WritableStreamDefaultController {
  constructor() {
    throw illegalConstructor();
  }

  get signal() {
    return controlledBy(this).aborter().signal;
  }

  error(error = undefined) {
    controlledBy(this).fail(error);
  }
}
exposeInterface(WritableStreamDefaultController, []);

// A stream for the runtime's own hooks, whose write, close and abort return promises.
const createWritable = (hooks, strategy) => createFace(WritableStream, startCore(hooks, strategy));

module.exports = { WritableStream, WritableStreamDefaultWriter, WritableStreamDefaultController, createWritable };
