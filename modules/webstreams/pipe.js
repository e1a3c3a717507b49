// pipeTo() and pipeThrough().
const { invalidArgType, invalidState } = require('internal/errors');
const { validateAbortSignal } = require('internal/validators');
const { ReadableCore, ReaderCore } = require('./readable_core.js');
const { Deferred, dictionary, ignore, kCore } = require('./support.js');
const { WritableCore, WriterCore } = require('./writable_core.js');

function pump(source, sink, { preventAbort, preventCancel, preventClose, signal }) {
  const reader = new ReaderCore(source);
  const writer = new WriterCore(sink);
  const outcome = new Deferred();
  let stopping = false;
  let lastWrite = Promise.resolve();
  let ignoreSignal;
  source.disturbed = true;

  // Lets what was read be written, runs the closing action, and frees both streams. `failure` is { error } or nothing.
  async function stop(action, failure) {
    if (stopping) return;
    stopping = true;
    if (sink.state === 'writable' && !sink.isClosing) {
      for (let awaited; awaited !== lastWrite;) await (awaited = lastWrite);
    }
    try {
      if (action) await action();
    } catch (error) {
      failure = { error };
    }
    writer.release();
    reader.release();
    ignoreSignal?.();
    if (failure) outcome.reject(failure.error);
    else outcome.resolve();
  }

  const onSourceError = (error) => stop(!preventAbort && (() => sink.abort(error)), { error });
  const onSinkError = (error) => stop(!preventCancel && (() => source.cancel(error)), { error });
  const onSourceClosed = () => stop(!preventClose && closeSink);

  function closeSink() {
    if (sink.isClosing || sink.state === 'closed') return undefined;
    return sink.state === 'errored' ? Promise.reject(sink.storedError) : sink.close();
  }

  function onAbort() {
    const error = signal.reason;
    const abortBoth = () =>
      Promise.all([
        !preventAbort && sink.state === 'writable' && sink.abort(error),
        !preventCancel && source.state === 'readable' && source.cancel(error),
      ]);
    stop(abortBoth, { error });
  }

  const request = {
    chunk(chunk) {
      // The sink must not run inside the source's enqueue().
      lastWrite = Promise.resolve()
        .then(() => {
          const writing = writer.stream && writer.write(chunk);
          readWhenReady();
          return writing;
        })
        .catch(ignore);
    },
    close: ignore,
    error: ignore,
  };
  function readWhenReady() {
    if (stopping || sink.state !== 'writable') return;
    if (writer.ready.pending) writer.ready.promise.then(readWhenReady, ignore);
    else reader.read(request);
  }

  if (signal?.aborted) onAbort();
  else if (signal) ignoreSignal = require('../events/shared.js').onAbort(signal, onAbort);
  if (source.state === 'errored') onSourceError(source.storedError);
  else if (sink.state === 'errored') onSinkError(sink.storedError);
  else if (source.state === 'closed') onSourceClosed();
  else if (sink.isClosing || sink.state === 'closed') onSinkError(invalidState('Destination WritableStream is closed'));
  reader.closed.promise.then(onSourceClosed, onSourceError);
  writer.closed.promise.catch(onSinkError);
  readWhenReady();
  return outcome.promise;
}

function pipeTo(source, destination, name, options) {
  const sink = destination?.[kCore];
  if (!(sink instanceof WritableCore)) throw invalidArgType(name, 'WritableStream', destination);
  const { preventAbort, preventCancel, preventClose, signal } = dictionary(options, 'options');
  validateAbortSignal(signal, 'options.signal');
  if (source.reader) throw invalidState('The ReadableStream is locked');
  if (sink.writer) throw invalidState('The WritableStream is locked');
  return pump(source, sink, { preventAbort, preventCancel, preventClose, signal });
}

function pipeThrough(source, transform, options) {
  const readable = transform?.readable;
  if (!(readable?.[kCore] instanceof ReadableCore))
    throw invalidArgType('transform.readable', 'ReadableStream', readable);
  pipeTo(source, transform.writable, 'transform.writable', options).catch(ignore);
  return readable;
}

module.exports = { pipeTo, pipeThrough };
