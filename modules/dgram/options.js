// A socket's methods that set or read an option.
const { errnoError, missingArgs, nodeError } = require('internal/errors');
const { validateNumber, validateString } = require('internal/validators');
const { running } = require('./endpoint.js');

function check(errno, syscall) {
  if (errno !== 0) throw errnoError(errno, syscall);
}

function setOption(socket, method, value) {
  check(running(socket).handle[method](value), method);
  return value;
}

function setMembership(socket, syscall, group, device, source) {
  const { handle } = running(socket);
  if (source === undefined && !group) throw missingArgs('multicastAddress');
  check(handle.setMembership(syscall.startsWith('add'), group, device, source), syscall);
}

function setSourceMembership(socket, syscall, source, group, device) {
  running(socket);
  validateString(source, 'sourceAddress');
  setMembership(socket, syscall, validateString(group, 'groupAddress'), device, source);
}

/** A size of 0 only reads. */
function bufferSize(socket, direction, size) {
  if (size >>> 0 !== size) {
    throw nodeError(TypeError, 'ERR_SOCKET_BAD_BUFFER_SIZE', 'Buffer size must be a positive integer');
  }
  const result = running(socket).handle.bufferSize(direction === 'recv', size);
  if (result >= 0) return result;
  const { SystemError } = require('../internal/errors/system.js');
  const [code, message] = require('util').getSystemErrorMap().get(result);
  const info = { errno: result, code, message, syscall: `uv_${direction}_buffer_size` };
  throw new SystemError('ERR_SOCKET_BUFFER_SIZE', 'Could not get or set buffer size', info);
}

exports.optionMethods = {
  setBroadcast(flag) {
    setOption(this, 'setBroadcast', flag);
  },
  setTTL(ttl) {
    return setOption(this, 'setTTL', validateNumber(ttl, 'ttl'));
  },
  setMulticastTTL(ttl) {
    return setOption(this, 'setMulticastTTL', validateNumber(ttl, 'ttl'));
  },
  setMulticastLoopback(flag) {
    return setOption(this, 'setMulticastLoopback', flag);
  },
  setMulticastInterface(interfaceAddress) {
    setOption(this, 'setMulticastInterface', validateString(interfaceAddress, 'interfaceAddress'));
  },
  addMembership(multicastAddress, interfaceAddress) {
    setMembership(this, 'addMembership', multicastAddress, interfaceAddress);
  },
  dropMembership(multicastAddress, interfaceAddress) {
    setMembership(this, 'dropMembership', multicastAddress, interfaceAddress);
  },
  addSourceSpecificMembership(sourceAddress, groupAddress, interfaceAddress) {
    setSourceMembership(this, 'addSourceSpecificMembership', sourceAddress, groupAddress, interfaceAddress);
  },
  dropSourceSpecificMembership(sourceAddress, groupAddress, interfaceAddress) {
    setSourceMembership(this, 'dropSourceSpecificMembership', sourceAddress, groupAddress, interfaceAddress);
  },
  setRecvBufferSize(size) {
    bufferSize(this, 'recv', size);
  },
  setSendBufferSize(size) {
    bufferSize(this, 'send', size);
  },
  getRecvBufferSize() {
    return bufferSize(this, 'recv', 0);
  },
  getSendBufferSize() {
    return bufferSize(this, 'send', 0);
  },
};
