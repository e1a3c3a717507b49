// finished(): tells when a stream is done, however it ended.
const { abortError, invalidArgType } = require('internal/errors');
const { getAsyncContext, nextTick, setAsyncContext } = require('internal/runtime');
const { validateAbortSignal, validateFunction, validateObject } = require('internal/validators');
const { streamError } = require('../internal/errors/streams.js');
const status = require('./status.js');

const { hasEnded, hasFinished, hasReadableSide, hasWritableSide } = status;

// Calls report(error?), perhaps more than once, when the chosen sides are done or cannot be any more.
function watchNodeStream(stream, options, listen, report) {
  const { _readableState: reading, _writableState: writing } = stream;
  const wantsEnd = options.readable ?? hasReadableSide(stream);
  const wantsFinish = options.writable ?? hasWritableSide(stream);
  let ended = hasEnded(stream, true);
  let finished = hasFinished(stream, true);
  // When 'close' is sure to follow, wait for it: cleanup may still fail.
  let awaitsClose =
    status.willEmitClose(stream) && wantsEnd === hasReadableSide(stream) && wantsFinish === hasWritableSide(stream);

  function onSideDone(otherSideOpen, wanted, otherSideDone) {
    if (stream.destroyed) awaitsClose = false;
    if (awaitsClose && (wanted || !otherSideOpen)) return;
    if (!wanted || otherSideDone) report();
  }
  function onFinish() {
    finished = true;
    onSideDone(stream.readable, wantsEnd, ended);
  }
  function onEnd() {
    ended = true;
    onSideDone(stream.writable, wantsFinish, finished);
  }
  function onClose() {
    const error = writing?.errored || reading?.errored;
    if (error && typeof error !== 'boolean') return report(error);
    const canEnd = hasReadableSide(stream) && typeof stream.pause === 'function' && typeof stream.resume === 'function';
    const cutShort =
      (wantsEnd && canEnd && !ended && !hasEnded(stream)) || (wantsFinish && !finished && !hasFinished(stream));
    return cutShort ? report(streamError('ERR_STREAM_PREMATURE_CLOSE')) : report();
  }

  if (status.isClientRequest(stream)) {
    const watchRequest = () => listen(stream.req, 'finish', onFinish);
    listen(stream, 'complete', onFinish);
    if (!awaitsClose) listen(stream, 'abort', onClose);
    if (stream.req) watchRequest();
    else listen(stream, 'request', watchRequest);
  } else if (wantsFinish && !writing) {
    // An old-style stream has no 'finish'; it only stops being writable.
    const onMaybeFinished = () => stream.writable || onFinish();
    listen(stream, 'end', onMaybeFinished);
    listen(stream, 'close', onMaybeFinished);
  }
  if (!awaitsClose && typeof stream.aborted === 'boolean') listen(stream, 'aborted', onClose);
  listen(stream, 'end', onEnd);
  listen(stream, 'finish', onFinish);
  if (options.error !== false) listen(stream, 'error', report);
  listen(stream, 'close', onClose);

  // The events may all be in the past.
  function isOver() {
    if (status.isClosed(stream)) return true;
    if (writing?.errorEmitted || reading?.errorEmitted) return !awaitsClose;
    if (!wantsEnd && (!awaitsClose || status.isReadable(stream))) {
      if ((finished || status.isWritable(stream) === false) && !writing?.pendingcb) return true;
    }
    if (!wantsFinish && (!awaitsClose || status.isWritable(stream))) {
      if (ended || status.isReadable(stream) === false) return true;
    }
    return !!(reading && stream.req && stream.aborted);
  }
  if (!isOver()) return;
  if (status.isClosed(stream)) return nextTick(onClose);
  nextTick(() => {
    const error = writing?.errored || reading?.errored;
    return error && typeof error !== 'boolean' ? report(error) : report();
  });
}

function finished(stream, options, callback) {
  if (arguments.length === 2) [options, callback] = [undefined, options];
  options = validateObject(options ?? {}, 'options');
  validateFunction(callback, 'callback');
  const signal = validateAbortSignal(options.signal, 'options.signal');
  const web = stream?.[status.kWebStatus];
  if (!web && !status.isNodeStream(stream)) {
    throw invalidArgType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
  }

  const context = getAsyncContext();
  const attached = [];
  let pending = true;
  let ignoreSignal;
  function listen(emitter, type, listener) {
    emitter.on(type, listener);
    attached.push({ emitter, type, listener });
  }
  function cleanup() {
    pending = false;
    ignoreSignal?.();
    for (const { emitter, type, listener } of attached) emitter.removeListener(type, listener);
  }
  function report(...args) {
    if (!pending) return;
    pending = false;
    ignoreSignal?.();
    const outer = getAsyncContext();
    setAsyncContext(context);
    try {
      callback.apply(stream, args);
    } finally {
      setAsyncContext(outer);
    }
  }
  function abort() {
    const wasPending = pending;
    cleanup();
    pending = wasPending;
    report(abortError(signal.reason));
  }

  if (web) {
    const reportSoon = (...args) => nextTick(report, ...args);
    web.closed.then(() => reportSoon(), reportSoon);
  } else {
    watchNodeStream(stream, options, listen, report);
  }
  if (signal && (web || !status.isClosed(stream))) {
    if (signal.aborted) nextTick(abort);
    else ignoreSignal = require('../events/shared.js').onAbort(signal, abort);
  }
  return cleanup;
}

Object.defineProperty(finished, Symbol.for('nodejs.util.promisify.custom'), {
  get: () => require('./promises.js').finished,
});

module.exports = { finished };
