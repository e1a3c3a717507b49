// Questions about anything stream-like: ours, a package's copy of them, HTTP messages and web streams.
// An answer of null means that the object does not say.

// A web stream's { state, storedError, disturbed, closed, fail(error) }.
const kWebStatus = Symbol.for('minijs.webstream');

const has = (object, method) => typeof object?.[method] === 'function';
const stateOf = (stream) => stream._writableState ?? stream._readableState;

const isNodeStream = (value) =>
  !!value && !!(stateOf(value) || (has(value, 'on') && (has(value, 'write') || has(value, 'pipe'))));
const isReadableStream = (value) => has(value, 'getReader') && has(value, 'pipeThrough') && !isNodeStream(value);
const isWritableStream = (value) => has(value, 'getWriter') && has(value, 'abort') && !isNodeStream(value);
const isTransformStream = (value) =>
  typeof value?.readable === 'object' && typeof value.writable === 'object' && !isNodeStream(value);
const isWebStream = (value) => isReadableStream(value) || isWritableStream(value) || isTransformStream(value);
const isThenable = (value) => has(value, 'then');
const isIterable = (value) => has(value, Symbol.asyncIterator) || has(value, Symbol.iterator);

function hasReadableSide(value) {
  if (!has(value, 'pipe') || !has(value, 'on')) return false;
  return !value._writableState || (!!value._readableState && value._readableState.readable !== false);
}

function hasWritableSide(value) {
  return has(value, 'write') && has(value, 'on') && (!value._readableState || value._writableState?.writable !== false);
}

const isServerResponse = (stream) =>
  typeof stream._sent100 === 'boolean' && typeof stream._defaultKeepAlive === 'boolean';
const isClientRequest = (stream) => has(stream, 'setHeader') && has(stream, 'abort');
// A client's response is the same class, but knows the request that it answers.
const isServerRequest = (stream) =>
  typeof stream._consuming === 'boolean' && typeof stream._dumped === 'boolean' && !isClientRequest(stream.req);

function isDestroyed(stream) {
  return isNodeStream(stream) ? !!(stream.destroyed || stateOf(stream)?.destroyed) : null;
}

function isClosed(stream) {
  if (typeof stream.closed === 'boolean') return stream.closed;
  if (stateOf(stream)) return !!(stream._writableState?.closed || stream._readableState?.closed);
  return stream._closed === true;
}

// With `orAboutTo`, a side counts as done when only its event is still to come.
function hasEnded(stream, orAboutTo) {
  const state = stream._readableState;
  if (!hasReadableSide(stream) || !state || state.errored) return false;
  return !!(state.endEmitted || (orAboutTo && state.ended && state.length === 0));
}

function hasFinished(stream, orAboutTo) {
  if (!hasWritableSide(stream)) return false;
  if (stream.writableFinished === true) return true;
  const state = stream._writableState;
  return !!state && !state.errored && !!(state.finished || (orAboutTo && state.ended && state.length === 0));
}

function isReadable(stream) {
  if (stream?.[kWebStatus] && isReadableStream(stream)) return stream[kWebStatus].state === 'readable';
  if (typeof stream?.readable !== 'boolean') return null;
  return !isDestroyed(stream) && hasReadableSide(stream) && stream.readable && !hasEnded(stream);
}

function isWritable(stream) {
  if (stream?.[kWebStatus] && isWritableStream(stream)) return stream[kWebStatus].state === 'writable';
  if (typeof stream?.writable !== 'boolean') return null;
  const ended = stream.writableEnded === true || (stream._writableState?.ended && !stream._writableState.errored);
  return !isDestroyed(stream) && hasWritableSide(stream) && stream.writable && !ended;
}

function isDisturbed(stream) {
  return !!(stream?.[kWebStatus]?.disturbed ?? (stream?.readableDidRead || stream?.readableAborted));
}

function isErrored(stream) {
  if (!stream) return false;
  if (stream[kWebStatus]) return stream[kWebStatus].state === 'errored';
  return [stream._readableState, stream._writableState].some((state) => !!(state?.errored || state?.errorEmitted));
}

function willEmitClose(stream) {
  const state = stateOf(stream);
  return state ? !!state.autoDestroy && !!state.emitClose && state.closed === false : isServerResponse(stream);
}

module.exports = {
  kWebStatus,
  hasEnded,
  hasFinished,
  hasReadableSide,
  hasWritableSide,
  isClientRequest,
  isClosed,
  isDestroyed,
  isDisturbed,
  isErrored,
  isIterable,
  isNodeStream,
  isReadable,
  isReadableStream,
  isServerRequest,
  isThenable,
  isTransformStream,
  isWebStream,
  isWritable,
  isWritableStream,
  willEmitClose,
};
