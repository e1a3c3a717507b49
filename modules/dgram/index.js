// require('dgram'): the Socket class. Binding, sending and options have files of their own.
const EventEmitter = require('events');
const { errnoError, invalidArgType, nodeError } = require('internal/errors');
const { deprecate, inherit, nextTick } = require('internal/runtime');
const {
  validateAbortSignal,
  validateFunction,
  validateNumber,
  validateString,
  validateUint32,
} = require('internal/validators');
const { addressError } = require('../net/shared.js');
const { bind, whenBound } = require('./bind.js');
const { optionMethods } = require('./options.js');
const { send } = require('./send.js');
const {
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
} = require('./state.js');

const created = require('diagnostics_channel').channel('udp.socket');

function Socket(typeOrOptions, listener) {
  EventEmitter.call(this);
  const options = typeof typeOrOptions === 'object' && typeOrOptions !== null ? typeOrOptions : { type: typeOrOptions };
  const { type, lookup, signal, recvBufferSize, sendBufferSize } = options;
  if (lookup !== undefined) validateFunction(lookup, 'lookup');
  if (type !== 'udp4' && type !== 'udp6') {
    throw nodeError(TypeError, 'ERR_SOCKET_BAD_TYPE', 'Bad socket type specified. Valid types are: udp4, udp6');
  }
  validateAbortSignal(signal, 'options.signal');
  this.type = type;
  this[kState] = {
    type,
    lookup,
    reuseAddr: options.reuseAddr,
    reusePort: options.reusePort,
    ipv6Only: options.ipv6Only,
    recvBufferSize: recvBufferSize && validateUint32(recvBufferSize, 'options.recvBufferSize'),
    sendBufferSize: sendBufferSize && validateUint32(sendBufferSize, 'options.sendBufferSize'),
    receiveBlockList: blockListFrom(options, 'receiveBlockList'),
    sendBlockList: blockListFrom(options, 'sendBlockList'),
    handle: binding.createHandle(),
    ref: true,
    receiving: false,
    binding: NOT_STARTED,
    connection: NOT_STARTED,
    // What waits for bind() to finish.
    queue: undefined,
  };
  if (typeof listener === 'function') this.on('message', listener);
  const abort = () => this[kState].handle && this.close();
  if (signal?.aborted) abort();
  else if (signal) this.once('close', require('../events/shared.js').onAbort(signal, abort));
  created.publish({ socket: this });
}
inherit(Socket, EventEmitter);

function blockListFrom(options, name) {
  if (options[name] && !require('net').BlockList.isBlockList(options[name])) {
    throw invalidArgType(`options.${name}`, 'net.BlockList', options[name]);
  }
  return options[name];
}

function connectToHost(socket, host, port, callback) {
  const state = socket[kState];
  const dial = (ip) => {
    if (isBlocked(state.sendBlockList, ip)) return blockedError(ip);
    const errno = state.handle.connect(ip, port, state.type === 'udp6');
    return errno === 0 ? null : addressError(errno, 'connect', host, port);
  };
  resolve(state, host, (failure, ip) => {
    if (!state.handle) return;
    const error = failure || dial(ip);
    state.connection = error ? NOT_STARTED : DONE;
    nextTick(() => {
      if (!error) return socket.emit('connect');
      if (!callback) return socket.emit('error', error);
      socket.off('connect', callback);
      callback(error);
    });
  });
}

function connectedState(socket) {
  const state = running(socket);
  if (state.connection !== DONE) throw nodeError(Error, 'ERR_SOCKET_DGRAM_NOT_CONNECTED', 'Not connected');
  return state;
}

function addressOf({ handle }, syscall) {
  const address = {};
  const errno = handle[syscall](address);
  if (errno !== 0) throw errnoError(errno, syscall);
  return address;
}

function setRef(socket, ref) {
  socket[kState].ref = ref;
  socket[kState].handle?.setRef(ref);
  return socket;
}

Object.assign(Socket.prototype, optionMethods, {
  bind(...args) {
    bind(this, args);
    return this;
  },

  connect(port, address = '', callback = undefined) {
    const peerPort = peerPortFrom(port);
    if (typeof address === 'function') [address, callback] = ['', address];
    validateString(address, 'address');
    const state = running(this);
    if (state.connection !== NOT_STARTED) throw alreadyConnected();
    state.connection = UNDER_WAY;
    whenBound(this, () => {
      if (callback) this.once('connect', callback);
      connectToHost(this, address, peerPort, callback);
    });
  },

  disconnect() {
    const state = connectedState(this);
    const errno = state.handle.disconnect();
    if (errno !== 0) throw errnoError(errno, 'connect');
    state.connection = NOT_STARTED;
  },

  send(message, ...args) {
    send(this, message, args);
  },

  sendto(buffer, offset, length, port, address, callback) {
    for (const [name, value] of Object.entries({ offset, length, port })) validateNumber(value, name);
    this.send(buffer, offset, length, port, validateString(address, 'address'), callback);
  },

  close(callback) {
    const state = this[kState];
    if (typeof callback === 'function') this.on('close', callback);
    if (state.queue) {
      state.queue.push(() => this.close());
      return this;
    }
    running(this).handle.close();
    state.handle = null;
    state.receiving = false;
    nextTick(() => this.emit('close'));
    return this;
  },

  address() {
    return addressOf(running(this), 'getsockname');
  },

  remoteAddress() {
    return addressOf(connectedState(this), 'getpeername');
  },

  ref() {
    return setRef(this, true);
  },

  unref() {
    return setRef(this, false);
  },

  getSendQueueSize() {
    return running(this).handle.unsentBytes;
  },

  getSendQueueCount() {
    return running(this).handle.unsentCount;
  },

  async [Symbol.asyncDispose]() {
    if (this[kState].handle) await new Promise((closed) => this.close(closed));
  },

  _healthCheck() {
    warnOfPrivate('_healthCheck()');
    running(this);
  },

  _stopReceiving() {
    warnOfPrivate('_stopReceiving()');
    this[kState].handle?.recvStop();
    this[kState].receiving = false;
  },
});

const warnOfPrivate = (name) => deprecate(`Socket.prototype.${name} is deprecated`, 'DEP0112');

const PRIVATE_FIELDS = {
  _handle: 'handle',
  _receiving: 'receiving',
  _bindState: 'binding',
  _queue: 'queue',
  _reuseAddr: 'reuseAddr',
};
for (const [name, field] of Object.entries(PRIVATE_FIELDS)) {
  Object.defineProperty(Socket.prototype, name, {
    get() {
      warnOfPrivate(name);
      return this[kState][field];
    },
    set(value) {
      warnOfPrivate(name);
      this[kState][field] = value;
    },
  });
}

module.exports = { createSocket: (type, listener) => new Socket(type, listener), Socket };
