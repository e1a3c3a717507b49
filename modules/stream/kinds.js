// Tells what a value is by the members that it has, since streams also come from packages with classes of their own.

// A shape is the type that each of some members must have. Returns the test for it.
function shape(types) {
  const names = Reflect.ownKeys(types);
  return (value) => {
    for (let at = 0; at < names.length; at++) if (typeof value?.[names[at]] !== types[names[at]]) return false;
    return true;
  };
}

const withMethods = (...names) => shape(Object.fromEntries(names.map((name) => [name, 'function'])));
const anyOf = (first, second) => (value) => first(value) || second(value);

// Spelled out, as every pipeline asks these many times.
const canPipe = (value) => typeof value?.pipe === 'function' && typeof value.on === 'function';
const canWrite = (value) => typeof value?.write === 'function' && typeof value.on === 'function';
const isNodeStream = (value) => !!(value?._writableState ?? value?._readableState) || canWrite(value) || canPipe(value);

// A Node stream that also offers the web's methods is still driven as Node's.
const web = (fits) => (value) => fits(value) && !isNodeStream(value);
const isReadableStream = web(withMethods('getReader', 'pipeThrough'));
const isWritableStream = web(withMethods('getWriter', 'abort'));
const isTransformStream = web(shape({ readable: 'object', writable: 'object' }));

const isClientRequest = withMethods('setHeader', 'abort');
const isIncomingMessage = shape({ _consuming: 'boolean', _dumped: 'boolean' });

module.exports = {
  canPipe,
  canWrite,
  isNodeStream,
  isReadableStream,
  isWritableStream,
  isTransformStream,
  isWebStream: anyOf(isTransformStream, anyOf(isReadableStream, isWritableStream)),
  isClientRequest,
  isServerResponse: shape({ _sent100: 'boolean', _defaultKeepAlive: 'boolean' }),
  // A client's response is the same class, but knows the request that it answers.
  isServerRequest: (message) => isIncomingMessage(message) && !isClientRequest(message.req),
  isThenable: (value) => typeof value?.then === 'function',
  isIterable: anyOf(withMethods(Symbol.asyncIterator), withMethods(Symbol.iterator)),
};
