// Server: admits and counts connections. Binding is in listen.js.
const EventEmitter = require('events');
const { errnoError, invalidArgType, nodeError } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { validateNumber } = require('internal/validators');
const { blockListFrom, keepAliveSecondsFrom } = require('./arguments.js');
const { kListening, listen } = require('./listen.js');
const { Socket, kState } = require('./socket.js');

const accepted = require('diagnostics_channel').channel('net.server.socket');

function Server(options, listener) {
  if (!(this instanceof Server)) return new Server(options, listener);
  EventEmitter.call(this);
  if (typeof options === 'function') [options, listener] = [undefined, options];
  options ??= {};
  if (typeof options !== 'object') throw invalidArgType('options', 'Object', options);
  const { highWaterMark = -1 } = options;
  validateNumber(highWaterMark, 'options.highWaterMark');

  this._connections = 0;
  this._handle = null;
  // attempt counts listen() and close() calls, so that a late lookup can tell that it is stale.
  this[kListening] = { attempt: 0, path: undefined, unref: false, events: handleEvents, remotes: [] };
  this.allowHalfOpen = options.allowHalfOpen || false;
  this.pauseOnConnect = Boolean(options.pauseOnConnect);
  this.noDelay = Boolean(options.noDelay);
  this.keepAlive = Boolean(options.keepAlive);
  this.keepAliveInitialDelay = keepAliveSecondsFrom(options);
  this.highWaterMark = highWaterMark < 0 ? require('stream').getDefaultHighWaterMark() : highWaterMark;
  this.blockList = blockListFrom(options);
  if (typeof listener === 'function') this.on('connection', listener);
}
inherit(Server, EventEmitter);

const handleEvents = {
  connection(errno, handle) {
    if (errno !== 0) this.emit('error', errnoError(errno, 'accept'));
    else if (this._connections >= (this.maxConnections ?? Infinity)) drop(this, handle);
    else if (this.blockList && isBlocked(this.blockList, handle)) handle.close();
    else admit(this, handle);
  },
};

function drop(server, handle) {
  const [local, remote] = [{}, {}];
  handle.getsockname(local);
  handle.getpeername(remote);
  const ends = local.family && {
    __proto__: null,
    localAddress: local.address,
    localPort: local.port,
    localFamily: local.family,
    remoteAddress: remote.address,
    remotePort: remote.port,
    remoteFamily: remote.family,
  };
  server.emit('drop', ends);
  handle.close();
}

function isBlocked(blockList, handle) {
  const remote = {};
  // A peer that has reset the connection has no address any more, but its data can still be read.
  if (handle.getpeername(remote) !== 0) return true;
  return remote.family !== undefined && blockList.check(remote.address, remote.family);
}

function admit(server, handle) {
  const socket = new Socket({
    handle,
    allowHalfOpen: server.allowHalfOpen,
    pauseOnCreate: server.pauseOnConnect,
    highWaterMark: server.highWaterMark,
  });
  if (server.noDelay) socket.setNoDelay();
  if (server.keepAlive) socket.setKeepAlive(true, server.keepAliveInitialDelay * 1000);
  socket[kState].path = server[kListening].path;
  server._connections++;
  socket.server = socket._server = server;
  server.emit('connection', socket);
  if (accepted.hasSubscribers) accepted.publish({ socket });
}

/** Counts one of the server's connections as ended. */
function releaseConnection(server) {
  server._connections--;
  announceIfEnded(server);
}

/** A server has ended when it neither listens nor has a connection. */
function announceIfEnded(server) {
  if (!server._handle && server._connections === 0) nextTick(() => server.emit('close'));
}

Object.assign(Server.prototype, {
  listen(...args) {
    listen(this, args);
    return this;
  },

  address() {
    const { path } = this[kListening];
    if (path !== undefined || !this._handle) return path ?? null;
    const address = {};
    const errno = this._handle.getsockname(address);
    if (errno !== 0) throw errnoError(errno, 'address');
    return address.family ? address : null;
  },

  getConnections(callback) {
    // Each remote is a child process that was sent some of the connections.
    const { remotes } = this[kListening];
    let [total, awaited] = [this._connections, remotes.length];
    if (awaited === 0) nextTick(callback, null, total);
    for (const remote of remotes) {
      remote.count((count) => {
        total += count;
        if (--awaited === 0) nextTick(callback, null, total);
      });
    }
    return this;
  },

  close(callback) {
    this[kListening].attempt++;
    if (typeof callback === 'function') {
      const notRunning = () => callback(nodeError(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.'));
      this.once('close', this._handle ? callback : notRunning);
    }
    this._handle?.close();
    this._handle = null;
    for (const remote of this[kListening].remotes.splice(0)) {
      this._connections++;
      remote.whenEmpty(() => releaseConnection(this));
    }
    announceIfEnded(this);
    return this;
  },

  ref() {
    this[kListening].unref = false;
    this._handle?.ref();
    return this;
  },

  unref() {
    this[kListening].unref = true;
    this._handle?.unref();
    return this;
  },

  async [Symbol.asyncDispose]() {
    if (!this._handle) return;
    await new Promise((resolve, reject) => this.close((error) => (error ? reject(error) : resolve())));
  },

  [EventEmitter.captureRejectionSymbol](error, event, socket) {
    if (event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  },
});

Object.defineProperty(Server.prototype, 'listening', {
  configurable: true,
  enumerable: true,
  get() {
    return Boolean(this._handle);
  },
});

module.exports = { Server, releaseConnection };
