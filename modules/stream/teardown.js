// Stopping a stream from outside, whatever kind it is.
const { abortError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { isClientRequest, isServerRequest } = require('./kinds.js');
const { isDestroyed, isReadable, isWritable } = require('./status.js');

// Each kind of stream has its own way to stop. The first row that recognises a stream is its way.
const WAYS = [
  {
    recognises: isServerRequest,
    stop(request, error) {
      request.socket = null; // spares the connection, so that the server can still answer
      request.destroy(error);
    },
  },
  { recognises: isClientRequest, stop: (request) => request.abort() },
  { recognises: (response) => isClientRequest(response.req), stop: (response) => response.req.abort() },
  { recognises: (stream) => typeof stream.destroy === 'function', stop: (stream, error) => stream.destroy(error) },
  { recognises: (stream) => typeof stream.close === 'function', stop: (stream) => stream.close() },
  { recognises: () => true, stop: (emitter, error) => nextTick(announceStop, emitter, error) },
];

// A bare emitter holds nothing to release, but its listeners expect the events.
function announceStop(emitter, error) {
  if (error) emitter.emit('error', error);
  nextTick(() => emitter.emit('close'));
}

// Streams that were stopped, but have no `destroyed` to show it.
const stopped = new WeakSet();

function destroy(stream, error) {
  if (!stream || isDestroyed(stream) || stopped.has(stream)) return;
  const isInterrupted = isReadable(stream) || isWritable(stream);
  WAYS.find((way) => way.recognises(stream)).stop(stream, error || (isInterrupted ? abortError() : error));
  if (!stream.destroyed) stopped.add(stream);
}

// Symbol.asyncDispose. Only a failure that the disposal did not cause rejects it.
async function dispose(stream, isComplete) {
  const { Watch } = require('./watch.js');
  const interruption = stream.destroyed || isComplete ? null : abortError();
  if (!stream.destroyed) stream.destroy(interruption);
  const error = await new Promise((resolve) => new Watch(stream, {}, resolve));
  if (error && error !== interruption) throw error;
}

module.exports = { destroy, dispose };
