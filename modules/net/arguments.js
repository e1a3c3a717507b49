// The argument forms and checks that sockets and servers share.
const { errnoError, invalidArgType, nodeError, outOfRange } = require('internal/errors');
const { validateInt32, validateNumber } = require('internal/validators');
const { validatePort } = require('../internal/port.js');

const SHORTEST_ATTEMPT = 10;
const LONGEST_TIMEOUT = 2 ** 31 - 1;

const defaults = {
  autoSelectFamily: binding.autoSelectFamily,
  attemptTimeout: Math.max(binding.attemptTimeout || 250, SHORTEST_ATTEMPT),
};

/** Whether a first argument names a Unix socket rather than a port. */
const isPath = (value) => typeof value === 'string' && !(Number(value) >= 0);

/** Turns (options), (path) or (port, host), each with an optional listener, into [options, listener]. */
function normalizeArgs(args) {
  const [first, second] = args;
  const last = args[args.length - 1];
  const listener = typeof last === 'function' ? last : null;
  if (args.length === 0) return [{}, null];
  if (typeof first === 'object' && first !== null) return [first, listener];
  if (isPath(first)) return [{ path: first }, listener];
  return [typeof second === 'string' ? { port: first, host: second } : { port: first }, listener];
}

function timeoutFrom(milliseconds, name) {
  if (validateNumber(milliseconds, name) < 0 || !Number.isFinite(milliseconds)) {
    throw outOfRange(name, 'a non-negative finite number', milliseconds);
  }
  if (milliseconds <= LONGEST_TIMEOUT) return milliseconds;
  const message = `${milliseconds} does not fit into a 32-bit signed integer.\nTimer duration was truncated to ${LONGEST_TIMEOUT}.`;
  require('process').emitWarning(message, 'TimeoutOverflowWarning');
  return LONGEST_TIMEOUT;
}

const attemptTimeoutFrom = (value, name) => Math.max(validateInt32(value, name, 1), SHORTEST_ATTEMPT);

/** The keepAliveInitialDelay option, in the whole seconds that the system takes. */
function keepAliveSecondsFrom({ keepAliveInitialDelay = 0 }) {
  return Math.max(~~(validateNumber(keepAliveInitialDelay, 'options.keepAliveInitialDelay') / 1000), 0);
}

function blockListFrom(options, name = 'blockList') {
  const list = options[name];
  if (list && !require('./block_list.js').BlockList.isBlockList(list)) {
    throw invalidArgType(`options.${name}`, 'net.BlockList', list);
  }
  return list;
}

const blockedError = (ip) => nodeError(Error, 'ERR_IP_BLOCKED', `IP(${ip}) is blocked by net.BlockList`);

/** Makes an error such as "connect ECONNREFUSED 127.0.0.1:80". */
function addressError(errno, syscall, address, port, note = '') {
  const error = errnoError(errno, syscall, (port > 0 ? `${address}:${port}` : (address ?? '')) + note);
  error.address = address;
  if (port) error.port = port;
  return error;
}

/** Wraps an open descriptor that is a socket or a pipe. */
function handleFromDescriptor(fd, tcpType) {
  const kind = binding.descriptorKind(validateInt32(fd, 'fd', 0));
  if (kind !== 'TCP' && kind !== 'PIPE') {
    throw nodeError(TypeError, 'ERR_INVALID_FD_TYPE', `Unsupported fd type: ${kind}`);
  }
  const handle = binding.createHandle(kind === 'TCP' ? tcpType : 'PipeWrap', `descriptor ${fd}`);
  const errno = handle.open(fd);
  if (errno === 0) return handle;
  handle.close();
  throw errnoError(errno, 'open');
}

module.exports = {
  addressError,
  attemptTimeoutFrom,
  blockListFrom,
  blockedError,
  defaults,
  handleFromDescriptor,
  isHandle: binding.isHandle,
  isPath,
  keepAliveSecondsFrom,
  normalizeArgs,
  timeoutFrom,
  validatePort,
};
