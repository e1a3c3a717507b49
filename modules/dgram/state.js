// What a socket remembers, and the checks that its methods share.
const { describeType, nodeError } = require('internal/errors');
const { validatePort } = require('../internal/port.js');

const kState = Symbol('state');

/** The stages of binding, and of connecting. Scripts see the numbers through _bindState. */
const [NOT_STARTED, UNDER_WAY, DONE] = [0, 1, 2];

/** Returns the state of a socket that is not closed. */
function running(socket) {
  const state = socket[kState];
  if (!state.handle) throw nodeError(Error, 'ERR_SOCKET_DGRAM_NOT_RUNNING', 'Not running');
  return state;
}

function peerPortFrom(port) {
  try {
    if (validatePort(port) !== 0) return +port;
  } catch {
    // The message below has the range for a peer.
  }
  throw nodeError(RangeError, 'ERR_SOCKET_BAD_PORT', `Port should be > 0 and < 65536. Received ${describeType(port)}.`);
}

/** Finds the address of host, or of this machine when there is none. */
function resolve(state, host, callback) {
  const isIPv6 = state.type === 'udp6';
  (state.lookup ?? require('dns').lookup)(host || (isIPv6 ? '::1' : '127.0.0.1'), isIPv6 ? 6 : 4, callback);
}

const isBlocked = (blockList, ip) => blockList?.check(ip, `ipv${require('net').isIP(ip)}`);
const blockedError = (ip) => nodeError(Error, 'ERR_IP_BLOCKED', `IP(${ip}) is blocked by net.BlockList`);
const alreadyConnected = () => nodeError(Error, 'ERR_SOCKET_DGRAM_IS_CONNECTED', 'Already connected');

module.exports = {
  DONE,
  NOT_STARTED,
  UNDER_WAY,
  alreadyConnected,
  blockedError,
  isBlocked,
  kState,
  peerPortFrom,
  resolve,
  running,
};
