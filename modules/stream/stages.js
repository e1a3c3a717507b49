// The kinds of stage in a pipeline. A stage is fed the output of the one before it, and returns its own.
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { afterDestroy, invalidReturn } = require('../internal/errors/streams.js');
const { isIterable, isNodeStream, isTransformStream, isWebStream } = require('./kinds.js');
const { isReadable, reading } = require('./status.js');
const { destroy } = require('./teardown.js');
const { isPrematureClose, pipeInto, writeInto, writeIntoWeb } = require('./transfers.js');
const { Watch } = require('./watch.js');

const ITERABLES = ['Readable', 'Iterable', 'AsyncIterable'];
const SOURCES = [...ITERABLES, 'ReadableStream', 'TransformStream'];

const isSource = (value) => isIterable(value) || reading.exists(value) || isTransformStream(value);
const asDuplex = (body) => require('./duplex.js').Duplex.from(body);

// An error that mostly comes of another, which may be reported later.
const isEcho = (error) => isPrematureClose(error) || error.name === 'AbortError';

function chunksOf(source, expected) {
  if (isTransformStream(source)) return source.readable;
  if (isIterable(source)) return source;
  if (!reading.exists(source)) throw invalidArgType('val', expected, source);
  return { [Symbol.asyncIterator]: () => require('./readable.js').Readable.prototype.iterator.call(source) };
}

// Also serves what is neither a stream nor a function, such as an array or a promise.
class Stage {
  // How many things this stage still waits for.
  waitingFor = 0;
  // The Node stream that the stage is, or that it returns, and the Watch that says whether that needs destroying.
  stream = null;
  watch = null;
  #held = [];

  constructor(run, body, { index, isLast, ends }) {
    Object.assign(this, { run, body, index, isLast, ends });
  }

  // As the first stage.
  open() {
    return isSource(this.body) ? this.body : asDuplex(this.body);
  }

  feed() {
    return asDuplex(this.body);
  }

  // Returns the function to call when one more thing has happened, or has failed.
  expect() {
    this.waitingFor++;
    return (error) => {
      this.waitingFor--;
      this.run.review(error);
    };
  }

  // A last stream that can still be read goes back to its owner without our listeners, so that its errors are heard.
  holdWhileRunning(watch) {
    if (this.isLast && isReadable(this.stream)) this.#held.push(watch);
  }

  handBack() {
    for (const watch of this.#held) watch.stop();
  }

  stop(cause) {
    const { watch } = this;
    this.watch = null;
    if (watch && (!watch.isOver || watch.error)) destroy(this.stream, cause || afterDestroy('pipe'));
  }
}

class StreamStage extends Stage {
  constructor(run, stream, position) {
    super(run, stream, position);
    this.stream = stream;
    if (this.ends) {
      this.watch = new Watch(stream, { readable: !this.isLast, writable: this.index > 0 }, () => {});
      this.holdWhileRunning(this.watch);
    }
    const onError = (error) => error && !isEcho(error) && run.review(error);
    stream.on('error', onError);
    this.holdWhileRunning({ stop: () => stream.removeListener('error', onError) });
  }

  feed(input) {
    if (reading.exists(input)) pipeInto(this, input, this.stream);
    else writeInto(this, chunksOf(input, SOURCES), this.stream);
    return this.stream;
  }
}

class WebStage extends Stage {
  feed(input) {
    writeIntoWeb(this, chunksOf(input, SOURCES), isTransformStream(this.body) ? this.body.writable : this.body);
    return this.body;
  }
}

class FunctionStage extends Stage {
  open() {
    const output = this.body.call(undefined, { signal: this.run.signal });
    if (!isIterable(output)) throw invalidReturn('Iterable, AsyncIterable or Stream', 'source', output);
    return output;
  }

  feed(input) {
    const output = this.body.call(undefined, chunksOf(input, ITERABLES), { signal: this.run.signal });
    if (this.isLast) return this.#streamOf(output);
    if (output?.[Symbol.asyncIterator]) return output;
    throw invalidReturn('AsyncIterable', `transform[${this.index - 1}]`, output);
  }

  // pipeline() returns a stream even when it ends in a function.
  #streamOf(output) {
    const stream = (this.stream = new (require('./transform.js').PassThrough)({ objectMode: true }));
    const then = output?.then;
    if (typeof then === 'function') this.#await(output, then);
    else if (output?.[Symbol.asyncIterator] || isTransformStream(output)) writeInto(this, chunksOf(output), stream);
    else throw invalidReturn('AsyncIterable or Promise', 'destination', output);
    // The callback gets the error, so the stream's own must not go unhandled.
    this.holdWhileRunning(new Watch(stream, { readable: false }, () => {}));
    return stream;
  }

  #await(promise, then) {
    const { stream, run } = this;
    const done = this.expect();
    const onValue = (value) => {
      run.value = value;
      if (value != null) stream.write(value);
      if (this.ends) stream.end();
      nextTick(done);
    };
    then.call(promise, onValue, (error) => {
      stream.destroy(error);
      nextTick(done, error);
    });
  }

  stop(cause) {
    if (cause) destroy(this.stream, cause);
  }
}

function stageClassFor(body) {
  if (typeof body === 'function') return FunctionStage;
  if (isNodeStream(body)) return StreamStage;
  return isWebStream(body) ? WebStage : Stage;
}

module.exports = { isEcho, stageClassFor };
