// socket.send(): its forms of arguments, and the way to the handle.
const { Buffer } = require('buffer');
const { invalidArgType, nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateString } = require('internal/validators');
const { addressError } = require('../net/shared.js');
const { whenBound } = require('./bind.js');
const {
  DONE,
  alreadyConnected,
  blockedError,
  isBlocked,
  kState,
  peerPortFrom,
  resolve,
  running,
} = require('./state.js');

const MESSAGE_TYPES = ['Buffer', 'TypedArray', 'DataView', 'string'];

function bytesFrom(value, name, reported = value) {
  if (typeof value === 'string') return Buffer.from(value);
  if (!ArrayBuffer.isView(value)) throw invalidArgType(name, MESSAGE_TYPES, reported);
  return value;
}

function partOf(message, offset, length) {
  const { buffer, byteOffset, byteLength } = bytesFrom(message, 'buffer');
  const [start, size] = [offset >>> 0, length >>> 0];
  if (start + size > byteLength) {
    const name = start > byteLength ? 'offset' : 'length';
    throw nodeError(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', `"${name}" is outside of buffer bounds`);
  }
  return new Uint8Array(buffer, byteOffset + start, size);
}

/** send(message[, offset, length][, port][, address][, callback]) */
function send(socket, message, args) {
  const state = socket[kState];
  const isConnected = state.connection === DONE;
  const hasRange = isConnected ? typeof args[1] === 'number' : args[3] || (args[2] && typeof args[2] !== 'function');
  const whole = hasRange ? partOf(message, args[0], args[1]) : message;
  const rest = hasRange ? args.slice(2) : args;
  let [port, host, callback] = rest;
  if (isConnected) {
    if (args[3] || (args[2] && !(hasRange && typeof args[2] === 'function'))) throw alreadyConnected();
    [port, host, callback] = [undefined, undefined, rest[0]];
  }
  const parts = Array.isArray(whole)
    ? Array.from(whole, (part) => bytesFrom(part, 'buffer list arguments', whole))
    : [bytesFrom(whole, 'buffer')];
  if (!isConnected) port = peerPortFrom(port);
  if (typeof host === 'function') [host, callback] = [undefined, host];
  else if (host !== undefined && host !== null) validateString(host, 'address');
  running(socket);

  const datagram = { parts, port, host, callback: typeof callback === 'function' ? callback : undefined };
  if (isConnected) transmit(socket, datagram);
  else whenBound(socket, () => sendToHost(socket, datagram));
}

function sendToHost(socket, datagram) {
  resolve(socket[kState], datagram.host, (error, ip) => {
    if (!error) transmit(socket, datagram, ip);
    else nextTick(datagram.callback ?? (() => socket.emit('error', error)), error);
  });
}

function transmit(socket, { parts, port, host, callback }, ip) {
  const { handle, sendBlockList, type } = socket[kState];
  if (!handle) return;
  if (ip && isBlocked(sendBlockList, ip)) {
    if (callback) nextTick(callback, blockedError(ip));
    return;
  }
  const report = (errno) => {
    const size = parts.reduce((sum, part) => sum + part.byteLength, 0);
    if (errno === 0) callback?.(null, size);
    else callback?.(addressError(errno, 'send', host, port));
  };
  const errno = handle.send(parts, ip, port, type === 'udp6', report);
  if (errno !== undefined && callback) nextTick(report, errno);
}

module.exports = { send };
