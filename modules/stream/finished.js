// finished() and addAbortSignal(): a Watch, and an AbortSignal, put to public use.
const { abortError, invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateAbortSignal, validateFunction, validateObject } = require('internal/validators');
const { isNodeStream } = require('./kinds.js');
const { isClosed, kWebStatus } = require('./status.js');
const { Watch } = require('./watch.js');

const onAbort = (signal, listener) => require('../events/shared.js').onAbort(signal, listener);

function validateStream(stream) {
  if (stream?.[kWebStatus] || isNodeStream(stream)) return;
  throw invalidArgType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
}

function finished(stream, options, callback) {
  if (arguments.length === 2) return finished(stream, undefined, options);
  options = validateObject(options ?? {}, 'options');
  validateFunction(callback, 'callback');
  const signal = validateAbortSignal(options.signal, 'options.signal');
  validateStream(stream);

  let ignoreSignal;
  const watch = new Watch(stream, options, (...outcome) => {
    ignoreSignal?.();
    callback.apply(stream, outcome);
  });
  function giveUp() {
    watch.subscriptions.cancel();
    watch.conclude(abortError(signal.reason));
  }
  // A closed stream has its outcome already, which no signal changes.
  if (signal && (stream[kWebStatus] || !isClosed(stream))) {
    if (signal.aborted) nextTick(giveUp);
    else watch.subscriptions.onCancel((ignoreSignal = onAbort(signal, giveUp)));
  }
  return () => watch.stop();
}

Object.defineProperty(finished, Symbol.for('nodejs.util.promisify.custom'), {
  get: () => require('stream/promises').finished,
});

function addAbortSignal(signal, stream) {
  if (Object(signal) !== signal || !('aborted' in signal)) throw invalidArgType('signal', 'AbortSignal', signal);
  validateStream(stream);
  function abort() {
    const error = abortError(signal.reason);
    if (stream[kWebStatus]) stream[kWebStatus].fail(error);
    else stream.destroy(error);
  }
  if (signal.aborted) abort();
  else new Watch(stream, {}, onAbort(signal, abort));
  return stream;
}

module.exports = { addAbortSignal, finished };
