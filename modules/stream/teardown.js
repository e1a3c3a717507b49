// Destroying a stream from outside, whatever kind it is.
const { abortError, invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { finished } = require('./finished.js');
const status = require('./status.js');

const cannotDestroy = new WeakSet();

function destroy(stream, error) {
  if (!stream || status.isDestroyed(stream) || cannotDestroy.has(stream)) return;
  if (!error && (status.isReadable(stream) || status.isWritable(stream))) error = abortError();
  if (status.isServerRequest(stream)) {
    // The socket stays, so that the server can still answer.
    stream.socket = null;
    stream.destroy(error);
  } else if (status.isClientRequest(stream)) {
    stream.abort();
  } else if (stream.req && status.isClientRequest(stream.req)) {
    stream.req.abort();
  } else if (typeof stream.destroy === 'function') {
    stream.destroy(error);
  } else if (typeof stream.close === 'function') {
    stream.close();
  } else {
    nextTick(() => {
      if (error) stream.emit('error', error);
      nextTick(() => stream.emit('close'));
    });
  }
  if (!stream.destroyed) cannotDestroy.add(stream);
}

function addAbortSignal(signal, stream) {
  if (typeof signal !== 'object' || signal === null || !('aborted' in signal)) {
    throw invalidArgType('signal', 'AbortSignal', signal);
  }
  const web = stream?.[status.kWebStatus];
  if (!web && !status.isNodeStream(stream)) {
    throw invalidArgType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
  }
  const abort = () => (web ? web.fail(abortError(signal.reason)) : stream.destroy(abortError(signal.reason)));
  if (signal.aborted) abort();
  else finished(stream, require('../events/shared.js').onAbort(signal, abort));
  return stream;
}

// Symbol.asyncDispose: destroys the stream and waits for it to close.
async function dispose(stream, isComplete) {
  let cause;
  if (!stream.destroyed) {
    cause = isComplete ? null : abortError();
    stream.destroy(cause);
  }
  await new Promise((resolve, reject) => {
    finished(stream, (error) => (error && error !== cause ? reject(error) : resolve()));
  });
}

module.exports = { addAbortSignal, destroy, dispose };
