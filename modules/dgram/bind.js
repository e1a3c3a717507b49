// socket.bind(), and the work that waits for it.
const EventEmitter = require('events');
const { errnoError, nodeError } = require('internal/errors');
const cluster = require('../cluster/shared.js');
const { addressError } = require('../net/shared.js');
const { DONE, NOT_STARTED, UNDER_WAY, isBlocked, kState, resolve, running } = require('./state.js');

function bind(socket, args) {
  const state = running(socket);
  if (state.binding !== NOT_STARTED) throw nodeError(Error, 'ERR_SOCKET_ALREADY_BOUND', 'Socket is already bound');
  state.binding = UNDER_WAY;
  const [first, second] = args;
  if (typeof args.at(-1) === 'function') onOutcome(socket, args.at(-1), () => {});
  const isOptions = typeof first === 'object' && first !== null;
  const options = isOptions ? first : { port: first, address: typeof second === 'function' ? '' : second };
  const isShared = cluster.borrow !== null && !options.exclusive && !state.reusePort;

  if (binding.isHandle(first)) {
    adopt(socket, first);
  } else if (Number.isInteger(options.fd) && options.fd > 0) {
    if (isShared) borrow(socket, { address: null, port: null, fd: options.fd });
    else bindDescriptor(socket, options.fd);
  } else {
    const port = typeof options.port === 'function' ? 0 : options.port || 0;
    resolve(state, options.address || (state.type === 'udp6' ? '::' : '0.0.0.0'), (error, ip) => {
      if (!state.handle) return;
      if (error) fail(socket, error);
      else if (isShared) borrow(socket, { address: ip, port });
      else settle(socket, state.handle.bind(ip, port, state), ip, port);
    });
  }
}

function bindDescriptor(socket, fd) {
  if (!binding.isUDP(fd)) {
    const kind = require('../net/shared.js').descriptorKind(fd);
    throw nodeError(TypeError, 'ERR_INVALID_FD_TYPE', `Unsupported fd type: ${kind}`);
  }
  const errno = socket[kState].handle.open(fd);
  if (errno !== 0) throw errnoError(errno, 'open');
  startReceiving(socket);
}

/** In a cluster's worker, the primary binds, so that workers can share the port. */
function borrow(socket, place) {
  const state = socket[kState];
  const { type, reuseAddr, ipv6Only } = state;
  cluster.borrow(socket, { ...place, addressType: type, options: { type, reuseAddr, ipv6Only } }, (errno, handle) => {
    if (!state.handle) handle?.close();
    else if (errno === 0) adopt(socket, handle);
    else settle(socket, errno, place.address, place.port);
  });
}

function adopt(socket, handle) {
  const state = socket[kState];
  state.handle.close();
  state.handle = handle;
  handle.setRef(state.ref);
  startReceiving(socket);
}

function settle(socket, errno, address, port) {
  if (errno === 0) startReceiving(socket);
  else fail(socket, addressError(errno, 'bind', address, port));
}

function fail(socket, error) {
  socket[kState].binding = NOT_STARTED;
  socket.emit('error', error);
}

function startReceiving(socket) {
  const state = socket[kState];
  state.handle.recvStart((errno, message, sender) => {
    if (errno !== 0) socket.emit('error', errnoError(errno, 'recvmsg'));
    else if (!isBlocked(state.receiveBlockList, sender.address)) socket.emit('message', message, sender);
  });
  state.receiving = true;
  state.binding = DONE;
  if (state.recvBufferSize) socket.setRecvBufferSize(state.recvBufferSize);
  if (state.sendBufferSize) socket.setSendBufferSize(state.sendBufferSize);
  socket.emit('listening');
}

/** Calls one of the two, for whichever comes first. It does not count as handling an error. */
function onOutcome(socket, onListening, onError) {
  const finish = (callback) => () => {
    socket.off('listening', succeed).off(EventEmitter.errorMonitor, giveUp);
    callback.call(socket);
  };
  const [succeed, giveUp] = [finish(onListening), finish(onError)];
  socket.on('listening', succeed).on(EventEmitter.errorMonitor, giveUp);
}

/** Runs action once the socket is bound, to any port if need be. A failure to bind drops it. */
function whenBound(socket, action) {
  const state = socket[kState];
  if (state.binding === NOT_STARTED) socket.bind({ port: 0, exclusive: true }, null);
  if (state.binding === DONE) return action();
  if (state.queue === undefined) {
    const take = () => {
      const { queue } = state;
      state.queue = undefined;
      return queue;
    };
    state.queue = [];
    onOutcome(socket, () => take().forEach((waiting) => waiting()), take);
  }
  state.queue.push(action);
}

module.exports = { bind, whenBound };
