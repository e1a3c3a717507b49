// socket.connect(): checks the options, finds the host's addresses and tries them.
const { invalidArgType, nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateBoolean, validateFunction, validateNumber, validateString } = require('internal/validators');
const { addressError, attemptTimeoutFrom, blockedError, defaults, validatePort } = require('./arguments.js');
const { addNodeMethods, startConnecting } = require('../private_members/shared.js');
const { adopt, kState } = require('./socket.js');

const { createHandle, isIP } = binding;

const invalidIP = (ip) => nodeError(TypeError, 'ERR_INVALID_IP_ADDRESS', `Invalid IP address: ${ip}`);
const newTCPHandle = () => createHandle('TCPSocketWrap', 'net.connect');

function connect(socket, options, listener) {
  const { path, port } = options;
  if (port === undefined && (path === undefined || path === null)) {
    throw nodeError(TypeError, 'ERR_MISSING_ARGS', 'The "options" or "port" or "path" argument must be specified');
  }
  const target = path ? { path: validateString(path, 'options.path') } : tcpTargetFrom(options);
  if (listener !== null) socket.once('connect', listener);
  const state = socket[kState];
  if (socket.destroyed) {
    if (options.signal?.aborted) return;
    socket._undestroy();
    state.local = state.remote = null;
  }
  if (!socket._handle) adopt(socket, path ? createHandle('PipeWrap', 'net.connect') : newTCPHandle());
  addNodeMethods(Object.getPrototypeOf(socket._handle));
  state.path = target.path;
  socket.connecting = true;
  const channel = require('diagnostics_channel').channel('net.client.socket');
  if (channel.hasSubscribers) channel.publish({ socket });

  if (path) dial(socket, target, { address: path }, (error) => settle(socket, error));
  else if (isIP(target.host))
    nextTick(tryInTurn, socket, target, [{ address: target.host, family: isIP(target.host) }]);
  else resolve(socket, target);
}

function tcpTargetFrom(options) {
  const { localAddress, localPort, lookup, family, hints = 0, port } = options;
  const { autoSelectFamily = null, autoSelectFamilyAttemptTimeout = null } = options;
  const host = validateString(options.host || 'localhost', 'options.host');
  if (localAddress && !isIP(localAddress)) throw invalidIP(localAddress);
  if (localPort) validateNumber(localPort, 'options.localPort');
  if (port !== undefined && typeof port !== 'number' && typeof port !== 'string') {
    throw invalidArgType('options.port', ['number', 'string'], port);
  }
  const target = { host, port: validatePort(port ?? 0), localAddress, localPort, lookup, family, hints };
  const anyFamily = validateBoolean(autoSelectFamily ?? defaults.autoSelectFamily, 'options.autoSelectFamily');
  target.tryAll = anyFamily && family !== 4 && family !== 6 && !localAddress;
  target.attemptTimeout = attemptTimeoutFrom(
    autoSelectFamilyAttemptTimeout ?? defaults.attemptTimeout,
    'options.autoSelectFamilyAttemptTimeout',
  );
  if (lookup !== undefined && lookup !== null && !isIP(host)) validateFunction(lookup, 'options.lookup');
  return target;
}

function resolve(socket, target) {
  const dns = require('dns');
  const { host, family, hints, tryAll } = target;
  const options = { family, hints: hints || (family === 4 || family === 6 ? 0 : dns.ADDRCONFIG) };
  if (tryAll) options.all = true;
  socket._host = host;
  (target.lookup ?? dns.lookup)(host, options, (failure, answer, answerFamily) => {
    const found = tryAll && Array.isArray(answer) ? answer : [{ address: answer, family: answerFamily }];
    for (const entry of found) {
      if (socket.connecting) socket.emit('lookup', failure, entry.address, entry.family, host);
    }
    if (!socket.connecting) return;
    const usable = failure ? [] : found.filter((entry) => !faultOf(entry, target));
    if (usable.length > 0) tryInTurn(socket, target, alternateFamilies(usable));
    // Later, as a lookup that answers at once leaves no time to listen for errors.
    else nextTick(() => socket.destroy(failure || faultOf(found[0] ?? {}, target)));
  });
}

function faultOf({ address, family }, { host, port }) {
  if (typeof address !== 'string' || !isIP(address)) return invalidIP(address);
  if (family === 4 || family === 6) return null;
  const message = `Invalid address family: ${family} ${host}:${port}`;
  return Object.assign(nodeError(RangeError, 'ERR_INVALID_ADDRESS_FAMILY', message), { host, port });
}

/** Orders distinct addresses as RFC 8305 does: the first one's family, then the other, in turn. */
function alternateFamilies(addresses) {
  const distinct = [...new Map(addresses.map((entry) => [entry.address, entry])).values()];
  const preferred = distinct.filter(({ family }) => family === distinct[0].family);
  const others = distinct.filter(({ family }) => family !== distinct[0].family);
  return distinct.flatMap((_, index) => [preferred[index], others[index]]).filter(Boolean);
}

/** Tries each address until one connects. All but the last get a limited time. */
function tryInTurn(socket, target, addresses, errors = []) {
  if (!socket.connecting) return;
  const candidate = addresses[errors.length];
  const { address, family } = candidate;
  const isLast = errors.length === addresses.length - 1;
  if (addresses.length > 1) (socket.autoSelectFamilyAttemptedAddresses ??= []).push(`${address}:${target.port}`);

  let timer;
  const moveOn = (error) => {
    errors.push(error);
    if (isLast) {
      settle(socket, errors.length === 1 ? error : Object.assign(new AggregateError(errors), { code: errors[0].code }));
    } else if (socket.connecting) {
      socket._handle.close();
      adopt(socket, newTCPHandle());
      tryInTurn(socket, target, addresses, errors);
    }
  };
  if (!isLast) {
    const giveUp = () => {
      if (!socket.connecting) return;
      socket.emit('connectionAttemptTimeout', address, target.port, family);
      moveOn(addressError(-require('os').constants.errno.ETIMEDOUT, 'connect', address, target.port));
    };
    timer = require('timers').setTimeout(giveUp, target.attemptTimeout).unref();
  }
  dial(socket, target, candidate, (error) => {
    timer?.close();
    if (error) moveOn(error);
    else settle(socket);
  });
}

/** Connects the socket's handle to one address. A handle that was dropped meanwhile reports nothing. */
function dial(socket, { port, localAddress, localPort }, { address, family }, callback) {
  const handle = socket._handle;
  if (localAddress || localPort) {
    const from = localAddress || (family === 4 ? '0.0.0.0' : '::');
    const errno = handle.bind(from, localPort ?? 0);
    if (errno !== 0) return callback(addressError(errno, 'bind', from, localPort));
  }
  if (family) {
    if (socket[kState].blockList?.check(address, `ipv${family}`)) {
      return callback(blockedError(address));
    }
    socket.emit('connectionAttempt', address, port, family);
  }
  const errno = startConnecting(socket, { address, family, port }, (result) => {
    if (socket._handle !== handle) return;
    const error = result === 0 ? null : addressError(result, 'connect', address, port);
    if (error && family) socket.emit('connectionAttemptFailed', address, port, family, error);
    callback(error);
  });
  if (errno === 0) return;
  const local = socket.address();
  callback(addressError(errno, 'connect', address, port, family ? ` - Local (${local.address}:${local.port})` : ''));
}

function settle(socket, error) {
  if (error) {
    socket.destroy(error);
    return;
  }
  const state = socket[kState];
  socket.connecting = false;
  state.local = null;
  if (state.noDelay) socket._handle.setNoDelay(true);
  if (state.keepAlive) socket._handle.setKeepAlive(true, state.keepAliveSeconds);
  if (state.typeOfService !== undefined) socket._handle.setTypeOfService(state.typeOfService);
  if (socket.timeout) socket._handle.setTimeout(socket.timeout);
  socket.emit('connect');
  socket.emit('ready');
  if (!socket.isPaused()) socket.read(0);
}

module.exports = { connect, newTCPHandle };
