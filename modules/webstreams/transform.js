// TransformStream and its controller.
const { illegalConstructor, invalidArgValue, invalidState } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');
const { createReadable } = require('./readable.js');
const support = require('./support.js');
const { createWritable } = require('./writable.js');

const { Deferred, asyncHook, attachCore, createFace, dictionary, kCore, strategyOf, syncHook, unwrapper } = support;

class TransformCore {
  // While the readable side is full, a promise of its next pull. Writes wait for it.
  blocked = new Deferred();
  // The one run of flush or cancel.
  finishing = null;
  controller = createFace(TransformStreamDefaultController, this);

  constructor(hooks, writableStrategy, readableStrategy) {
    const starting = new Deferred();
    const start = () => starting.promise;
    this.hooks = hooks;
    this.writable = createWritable(
      { start, write: (chunk) => this.write(chunk), close: () => this.close(), abort: (reason) => this.abort(reason) },
      writableStrategy,
    );
    const { stream, source } = createReadable(
      { start, pull: () => this.pull(), cancel: (reason) => this.cancel(reason) },
      readableStrategy,
    );
    this.readable = stream;
    this.input = this.writable[kCore];
    this.output = source;
    starting.resolve(hooks.start(this.controller));
  }

  unblock() {
    this.blocked?.resolve();
    this.blocked = null;
  }

  // A pull lasts until the readable side is full again.
  pull() {
    this.unblock();
    this.pulled = new Deferred();
    return this.pulled.promise;
  }

  enqueue(chunk) {
    if (!this.output.isOpen) throw invalidState('Unable to enqueue');
    try {
      this.output.enqueue(chunk);
    } catch (error) {
      this.failInput(error);
      throw this.output.stream.storedError;
    }
    if (this.blocked || this.output.wantsMore) return;
    this.blocked = new Deferred();
    this.pulled?.resolve();
  }

  failInput(error) {
    this.input.fail(error);
    this.unblock();
  }

  error(error) {
    this.output.error(error);
    this.failInput(error);
  }

  write(chunk) {
    const transform = () => {
      if (this.input.state === 'erroring') throw this.input.storedError;
      return this.hooks.transform(chunk, this.controller).catch((error) => {
        this.error(error);
        throw error;
      });
    };
    return this.blocked ? this.blocked.promise.then(transform) : transform();
  }

  // Runs the last hook, then ends the other side, unless the hook errored that side meanwhile.
  finish(runHook, otherSide, endOtherSide, failOtherSide) {
    if (this.finishing) return this.finishing.promise;
    const finishing = (this.finishing = new Deferred());
    runHook().then(
      () => {
        if (otherSide.state === 'errored') return finishing.reject(otherSide.storedError);
        endOtherSide();
        return finishing.resolve();
      },
      (error) => {
        failOtherSide(error);
        finishing.reject(error);
      },
    );
    return finishing.promise;
  }

  close() {
    const { output } = this;
    const flush = () => this.hooks.flush(this.controller);
    return this.finish(flush, output.stream, output.close.bind(output), output.error.bind(output));
  }

  abort(reason) {
    const fail = (error = reason) => this.output.error(error);
    return this.finish(() => this.hooks.cancel(reason), this.output.stream, fail, fail);
  }

  cancel(reason) {
    const fail = (error = reason) => this.failInput(error);
    return this.finish(() => this.hooks.cancel(reason), this.input, fail, fail);
  }
}

const coreOf = unwrapper(TransformCore, 'TransformStream');
const controlledBy = unwrapper(TransformCore, 'TransformStreamDefaultController');
const passThrough = async (chunk, controller) => controller[kCore].enqueue(chunk);

class TransformStream {
  constructor(transformer = undefined, writableStrategy = undefined, readableStrategy = undefined) {
    transformer = dictionary(transformer, 'transformer');
    for (const name of ['readableType', 'writableType']) {
      const type = transformer[name];
      if (type !== undefined) throw invalidArgValue(`transformer.${name}`, type, undefined, RangeError);
    }
    const hooks = {
      cancel: asyncHook(transformer, 'transformer', 'cancel'),
      flush: asyncHook(transformer, 'transformer', 'flush'),
      start: syncHook(transformer, 'transformer', 'start'),
      transform: transformer.transform === undefined ? passThrough : asyncHook(transformer, 'transformer', 'transform'),
    };
    attachCore(this, new TransformCore(hooks, strategyOf(writableStrategy, 1), strategyOf(readableStrategy, 0)));
  }

  get readable() {
    return coreOf(this).readable;
  }

  get writable() {
    return coreOf(this).writable;
  }

  [Symbol.for('minijs.transfer')]() {
    return require('../worker_threads/shared.js').transferStream(this);
  }
}
exposeInterface(TransformStream, (stream) => {
  const { readable, writable, blocked } = coreOf(stream);
  return { readable, writable, backpressure: blocked !== null };
});

class TransformStreamDefaultController {
  constructor() {
    throw illegalConstructor();
  }

  get desiredSize() {
    return controlledBy(this).output.desiredSize;
  }

  enqueue(chunk = undefined) {
    controlledBy(this).enqueue(chunk);
  }

  error(reason = undefined) {
    controlledBy(this).error(reason);
  }

  terminate() {
    const core = controlledBy(this);
    core.output.close();
    core.failInput(invalidState('TransformStream has been terminated'));
  }
}
exposeInterface(TransformStreamDefaultController, []);

module.exports = { TransformStream, TransformStreamDefaultController };
