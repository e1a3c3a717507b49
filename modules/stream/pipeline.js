// pipeline(): pipes stages together, and destroys them all when one fails.
const { abortError, invalidArgType, missingArgs } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateAbortSignal, validateFunction } = require('internal/validators');
const { afterDestroy, combineErrors, invalidReturn, streamError } = require('../internal/errors/streams.js');
const { finished } = require('./finished.js');
const status = require('./status.js');
const { destroy } = require('./teardown.js');

const { hasReadableSide, isIterable, isNodeStream, isTransformStream } = status;
const isPrematureClose = (error) => error?.code === 'ERR_STREAM_PREMATURE_CLOSE';
const SOURCE_TYPES = ['Readable', 'Iterable', 'AsyncIterable', 'ReadableStream', 'TransformStream'];

function iterableOf(source) {
  if (isTransformStream(source)) return source.readable;
  if (isIterable(source)) return source;
  if (!hasReadableSide(source)) throw invalidArgType('val', SOURCE_TYPES.slice(0, 3), source);
  return { [Symbol.asyncIterator]: () => require('./iterate.js').iterate(source) };
}

async function copyToNodeStream(iterable, destination, end, done) {
  let failure;
  let wake = null;
  function onProgress(error) {
    if (error) failure = error;
    wake?.();
  }
  const progress = () =>
    new Promise((resolve, reject) => {
      wake = () => (failure ? reject(failure) : resolve());
      if (failure) wake();
    });
  destination.on('drain', onProgress);
  const stopWatching = finished(destination, { readable: false }, onProgress);
  try {
    if (destination.writableNeedDrain) await progress();
    for await (const chunk of iterable) if (!destination.write(chunk)) await progress();
    if (end) {
      destination.end();
      await progress();
    }
    done();
  } catch (error) {
    done(combineErrors(failure, error));
  } finally {
    stopWatching();
    destination.off('drain', onProgress);
  }
}

async function copyToWebStream(iterable, destination, end, done) {
  const writer = (isTransformStream(destination) ? destination.writable : destination).getWriter();
  try {
    for await (const chunk of iterable) {
      await writer.ready;
      // A failed write rejects `ready` and close() too.
      writer.write(chunk).catch(() => {});
    }
    await writer.ready;
    if (end) await writer.close();
    done();
  } catch (error) {
    await writer.abort(error).then(() => done(error), done);
  }
}

// One run of pipeline(). It counts the tasks that move data, and tears every stage down at the first failure.
class Pipeline {
  tasks = 0;
  error = undefined;
  value = undefined;
  teardowns = [];
  // Run on success, so that a last stage that is still readable can be used further.
  releases = [];
  controller = null;

  constructor(signal, callback) {
    this.callback = callback;
    if (signal) {
      this.ignoreSignal = require('../events/shared.js').onAbort(signal, () => this.fail(abortError(signal.reason)));
    }
  }

  // What a function stage gets as its last argument.
  stageOptions() {
    this.controller ??= new (require('../events/shared.js').AbortController)();
    return { signal: this.controller.signal };
  }

  addTask() {
    this.tasks++;
    return (error) => {
      const isLast = --this.tasks === 0;
      if (error || isLast) this.fail(error);
      else if (this.error) this.fail();
      if (!isLast) return;
      if (!this.error) for (const release of this.releases) release();
      nextTick(this.callback, this.error, this.value);
    };
  }

  fail(error) {
    // Those two are mostly echoes of the real cause, which may arrive later.
    if (error && (!this.error || isPrematureClose(this.error) || this.error.name === 'AbortError')) this.error = error;
    while (this.teardowns.length > 0) this.teardowns.shift()(this.error);
    this.ignoreSignal?.();
    this.controller?.abort();
  }

  destroyUnlessDone(stream, readable, writable) {
    let done = false;
    stream.on('close', () => (done = true));
    const stopWatching = finished(stream, { readable, writable }, (error) => (done = !error));
    this.teardowns.push((error) => {
      if (!done) destroy(stream, error || afterDestroy('pipe'));
      done = true;
    });
    return stopWatching;
  }

  releaseIfLast(stream, isLast, release) {
    if (isLast && status.isReadable(stream)) this.releases.push(release);
  }

  watch(stream, isFirst, isLast, end) {
    if (end) this.releaseIfLast(stream, isLast, this.destroyUnlessDone(stream, !isLast, !isFirst));
    const onError = (error) => {
      if (error && error.name !== 'AbortError' && !isPrematureClose(error)) this.fail(error);
    };
    stream.on('error', onError);
    this.releaseIfLast(stream, isLast, () => stream.removeListener('error', onError));
  }

  open(source) {
    if (typeof source === 'function') {
      const output = source(this.stageOptions());
      if (!isIterable(output)) throw invalidReturn('Iterable, AsyncIterable or Stream', 'source', output);
      return output;
    }
    if (isIterable(source) || hasReadableSide(source) || isTransformStream(source)) return source;
    return require('./duplex.js').Duplex.from(source);
  }

  pipe(source, destination, end) {
    const [onSourceDone, onDestinationDone] = [this.addTask(), this.addTask()];
    let ended = false;
    function endDestination() {
      ended = true;
      destination.end();
    }
    destination.on('close', () => {
      if (!ended) this.fail(streamError('ERR_STREAM_PREMATURE_CLOSE'));
    });
    source.pipe(destination, { end: false });
    if (!end) onDestinationDone();
    else if (status.hasEnded(source)) nextTick(endDestination);
    else source.once('end', endDestination);

    finished(source, { readable: true, writable: false }, (error) => {
      const state = source._readableState;
      // A source that closed after push(null) still has its data to hand over.
      if (isPrematureClose(error) && state?.ended && !state.errored && !state.errorEmitted) {
        source.once('end', onSourceDone).once('error', onSourceDone);
      } else {
        onSourceDone(error);
      }
    });
    const report = end ? onDestinationDone : (error) => error && this.fail(error);
    return finished(destination, { readable: false, writable: true }, report);
  }

  // A last stage that is a function still makes pipeline() return a stream.
  collect(output, end) {
    const tail = new (require('./transform.js').PassThrough)({ objectMode: true });
    const then = output?.then;
    if (typeof then === 'function') {
      const done = this.addTask();
      then.call(
        output,
        (value) => {
          this.value = value;
          if (value != null) tail.write(value);
          if (end) tail.end();
          done();
        },
        (error) => {
          tail.destroy(error);
          done(error);
        },
      );
    } else if (output?.[Symbol.asyncIterator] || isTransformStream(output)) {
      copyToNodeStream(iterableOf(output), tail, end, this.addTask());
    } else {
      throw invalidReturn('AsyncIterable or Promise', 'destination', output);
    }
    // Watching it also keeps its error, which the callback gets, from going unhandled.
    this.releases.push(finished(tail, { readable: false }, () => {}));
    this.teardowns.push((error) => error && destroy(tail, error));
    return tail;
  }

  // Feeds `input` to a stage, and returns the stage's output.
  attach(input, stage, index, isLast, end) {
    if (typeof stage === 'function') {
      const output = stage(iterableOf(input), this.stageOptions());
      if (isLast) return this.collect(output, end);
      if (!output?.[Symbol.asyncIterator]) throw invalidReturn('AsyncIterable', `transform[${index - 1}]`, output);
      return output;
    }
    const toNode = isNodeStream(stage);
    if (!toNode && !status.isWebStream(stage)) return require('./duplex.js').Duplex.from(stage);
    if (toNode && hasReadableSide(input)) {
      this.releaseIfLast(stage, isLast, this.pipe(input, stage, end));
    } else if (isIterable(input) || isTransformStream(input) || hasReadableSide(input)) {
      (toNode ? copyToNodeStream : copyToWebStream)(iterableOf(input), stage, end, this.addTask());
    } else {
      throw invalidArgType('val', SOURCE_TYPES, input);
    }
    return stage;
  }
}

function connect(stages, options, callback) {
  if (stages.length === 1 && Array.isArray(stages[0])) [stages] = stages;
  if (stages.length < 2) throw missingArgs('streams');
  const signal = validateAbortSignal(options?.signal, 'options.signal');
  const run = new Pipeline(signal, callback);
  let output;
  stages.forEach((stage, index) => {
    const isLast = index === stages.length - 1;
    const end = !isLast || options?.end !== false;
    if (isNodeStream(stage)) {
      const next = stages[index + 1];
      if (next?.closed || next?.destroyed) throw streamError('ERR_STREAM_UNABLE_TO_PIPE');
      run.watch(stage, index === 0, isLast, end);
    }
    output = index === 0 ? run.open(stage) : run.attach(output, stage, index, isLast, end);
  });
  if (signal?.aborted) nextTick(() => run.fail(abortError(signal.reason)));
  return output;
}

function pipeline(...stages) {
  const callback = validateFunction(stages.pop(), 'streams[stream.length - 1]');
  return connect(stages, undefined, callback);
}

Object.defineProperty(pipeline, Symbol.for('nodejs.util.promisify.custom'), {
  get: () => require('./promises.js').pipeline,
});

module.exports = { pipeline, connect };
