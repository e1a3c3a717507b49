// require('dgram'): the Socket class, which reads its arguments and leaves the work to its Endpoint.
const EventEmitter = require('events');
const { errnoError, nodeError } = require('internal/errors');
const { deprecate, inherit, nextTick } = require('internal/runtime');
const { validateAbortSignal, validateNumber, validateString } = require('internal/validators');
const {
  addressedDatagramFrom,
  alreadyConnected,
  connectedDatagramFrom,
  peerPortFrom,
  settingsFrom,
  siteFrom,
} = require('./arguments.js');
const { bind } = require('./bind.js');
const { DONE, Endpoint, NOT_STARTED, kEndpoint, running } = require('./endpoint.js');
const { optionMethods } = require('./options.js');
const { connect, post, write } = require('./peers.js');

const created = require('diagnostics_channel').channel('udp.socket');

function Socket(typeOrOptions, listener) {
  EventEmitter.call(this);
  const settings = settingsFrom(typeOrOptions);
  const signal = validateAbortSignal(settings.signal, 'options.signal');
  this.type = settings.type;
  this[kEndpoint] = new Endpoint(this, settings);
  if (typeof listener === 'function') this.on('message', listener);
  const abort = () => this[kEndpoint].handle && this.close();
  if (signal?.aborted) abort();
  else if (signal) this.once('close', require('../events/shared.js').onAbort(signal, abort));
  created.publish({ socket: this });
}
inherit(Socket, EventEmitter);

function connected(socket) {
  const endpoint = running(socket);
  if (endpoint.connectStage !== DONE) throw nodeError(Error, 'ERR_SOCKET_DGRAM_NOT_CONNECTED', 'Not connected');
  return endpoint;
}

function addressOf({ handle }, syscall) {
  const address = {};
  const errno = handle[syscall](address);
  if (errno !== 0) throw errnoError(errno, syscall);
  return address;
}

Object.assign(Socket.prototype, optionMethods, {
  bind(...args) {
    bind(running(this), siteFrom(args), args.at(-1));
    return this;
  },

  connect(port, address = '', callback = undefined) {
    const peerPort = peerPortFrom(port);
    if (typeof address === 'function') [address, callback] = ['', address];
    validateString(address, 'address');
    const endpoint = running(this);
    if (endpoint.connectStage !== NOT_STARTED) throw alreadyConnected();
    connect(endpoint, { host: address, port: peerPort, callback });
  },

  disconnect() {
    const endpoint = connected(this);
    const errno = endpoint.handle.disconnect();
    if (errno !== 0) throw errnoError(errno, 'connect');
    endpoint.connectStage = NOT_STARTED;
  },

  send(message, ...args) {
    const isConnected = this[kEndpoint].connectStage === DONE;
    const datagram = (isConnected ? connectedDatagramFrom : addressedDatagramFrom)(message, args);
    (isConnected ? write : post)(running(this), datagram);
  },

  sendto(buffer, offset, length, port, address, callback) {
    for (const [name, value] of Object.entries({ offset, length, port })) validateNumber(value, name);
    this.send(buffer, offset, length, port, validateString(address, 'address'), callback);
  },

  close(callback) {
    if (typeof callback === 'function') this.on('close', callback);
    const { backlog } = this[kEndpoint];
    if (backlog) {
      backlog.push(() => this.close()); // what was sent before it still goes out
    } else {
      running(this).close();
      nextTick(() => this.emit('close'));
    }
    return this;
  },

  address() {
    return addressOf(running(this), 'getsockname');
  },

  remoteAddress() {
    return addressOf(connected(this), 'getpeername');
  },

  ref() {
    this[kEndpoint].keepAlive(true);
    return this;
  },

  unref() {
    this[kEndpoint].keepAlive(false);
    return this;
  },

  getSendQueueSize() {
    return running(this).handle.unsentBytes;
  },

  getSendQueueCount() {
    return running(this).handle.unsentCount;
  },

  async [Symbol.asyncDispose]() {
    if (this[kEndpoint].handle) await new Promise((closed) => this.close(closed));
  },

  _healthCheck() {
    warnOfPrivate('_healthCheck()');
    running(this);
  },

  _stopReceiving() {
    warnOfPrivate('_stopReceiving()');
    this[kEndpoint].handle?.recvStop();
    this[kEndpoint].receiving = false;
  },
});

const warnOfPrivate = (name) => deprecate(`Socket.prototype.${name} is deprecated`, 'DEP0112');

// Node's documentation lists these under DEP0112.
const PRIVATE_FIELDS = {
  _handle: 'handle',
  _receiving: 'receiving',
  _bindState: 'bindStage',
  _queue: 'backlog',
  _reuseAddr: 'reuseAddr',
};
for (const [name, field] of Object.entries(PRIVATE_FIELDS)) {
  const holderFor = (socket) => {
    warnOfPrivate(name);
    return field === 'reuseAddr' ? socket[kEndpoint].settings : socket[kEndpoint];
  };
  Object.defineProperty(Socket.prototype, name, {
    get() {
      return holderFor(this)[field];
    },
    set(value) {
      holderFor(this)[field] = value;
    },
  });
}

module.exports = { createSocket: (type, listener) => new Socket(type, listener), Socket };
