// Reads the arguments of a socket's methods into plain records. Nothing here touches a socket.
const { Buffer } = require('buffer');
const { describeType, invalidArgType, nodeError } = require('internal/errors');
const { validateFunction, validateString, validateUint32 } = require('internal/validators');
const { validatePort } = require('../internal/port.js');
const { blockListFrom } = require('../net/shared.js');
const { FAMILIES } = require('./endpoint.js');

const MESSAGE_TYPES = ['Buffer', 'TypedArray', 'DataView', 'string'];

const isFunction = (value) => typeof value === 'function';
const isObject = (value) => typeof value === 'object' && value !== null;
const alreadyConnected = () => nodeError(Error, 'ERR_SOCKET_DGRAM_IS_CONNECTED', 'Already connected');

/** createSocket(type) or createSocket(options) */
function settingsFrom(given) {
  const options = isObject(given) ? given : { type: given };
  const { type, lookup, signal, reuseAddr, reusePort, ipv6Only } = options;
  if (lookup !== undefined) validateFunction(lookup, 'lookup');
  if (typeof type !== 'string' || !(type in FAMILIES)) {
    throw nodeError(TypeError, 'ERR_SOCKET_BAD_TYPE', 'Bad socket type specified. Valid types are: udp4, udp6');
  }
  const settings = { type, lookup, signal, reuseAddr, reusePort, ipv6Only };
  for (const name of ['recvBufferSize', 'sendBufferSize']) {
    settings[name] = options[name] && validateUint32(options[name], `options.${name}`);
  }
  for (const name of ['receiveBlockList', 'sendBlockList']) settings[name] = blockListFrom(options, name);
  return settings;
}

/** bind(handle), bind(options) or bind([port], [address]). Returns one of { handle }, { fd } and { host, port }. */
function siteFrom([first, second]) {
  if (binding.isHandle(first)) return { handle: first };
  const { fd, address, port, exclusive } = isObject(first) ? first : { port: first, address: second };
  if (Number.isInteger(fd) && fd > 0) return { fd, exclusive };
  return { host: isFunction(address) ? '' : address, port: isFunction(port) ? 0 : port || 0, exclusive };
}

function peerPortFrom(port) {
  try {
    if (validatePort(port) !== 0) return +port;
  } catch {
    // The message below has the range for a peer.
  }
  throw nodeError(RangeError, 'ERR_SOCKET_BAD_PORT', `Port should be > 0 and < 65536. Received ${describeType(port)}.`);
}

/** Returns a message's pieces as views. One with a range is a single piece. */
function piecesOf(message, range) {
  const isList = !range && Array.isArray(message);
  const pieces = Array.from(isList ? message : [message], (piece) => {
    if (ArrayBuffer.isView(piece)) return piece;
    if (typeof piece === 'string') return Buffer.from(piece);
    throw invalidArgType(isList ? 'buffer list arguments' : 'buffer', MESSAGE_TYPES, message);
  });
  if (!range) return pieces;
  const [{ buffer, byteOffset, byteLength }] = pieces;
  const [offset, length] = range.map((number) => number >>> 0);
  if (offset + length <= byteLength) return [new Uint8Array(buffer, byteOffset + offset, length)];
  const culprit = offset > byteLength ? 'offset' : 'length';
  throw nodeError(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', `"${culprit}" is outside of buffer bounds`);
}

/** send(message, [offset, length], port, [address], [callback]) */
function addressedDatagramFrom(message, args) {
  const range = args[3] || (args[2] && !isFunction(args[2])) ? args.splice(0, 2) : null;
  const pieces = piecesOf(message, range);
  const port = peerPortFrom(args.shift());
  const host = isFunction(args[0]) ? undefined : args.shift();
  validateString(host ?? '', 'address');
  return { pieces, port, host, callback: isFunction(args[0]) ? args[0] : undefined };
}

/** send(message, [offset, length], [callback]) */
function connectedDatagramFrom(message, args) {
  const range = typeof args[1] === 'number' ? args.splice(0, 2) : null;
  const pieces = piecesOf(message, range);
  const callback = isFunction(args[0]) ? args[0] : undefined;
  const destination = range ? args.slice(callback ? 1 : 0, 2) : args.slice(2, 4);
  if (destination.some(Boolean)) throw alreadyConnected();
  return { pieces, callback };
}

module.exports = {
  addressedDatagramFrom,
  alreadyConnected,
  connectedDatagramFrom,
  peerPortFrom,
  settingsFrom,
  siteFrom,
};
