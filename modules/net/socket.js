// Socket: a Duplex over a handle of modules/internal/socket. Connecting is in connect.js.
const { Duplex } = require('stream');
const { errnoError, invalidArgType, invalidArgValue, nodeError, plainError } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { validateFunction, validateInt32 } = require('internal/validators');
const {
  blockListFrom,
  handleFromDescriptor,
  keepAliveSecondsFrom,
  normalizeArgs,
  timeoutFrom,
} = require('./arguments.js');

const OBJECT_MODES = ['objectMode', 'readableObjectMode', 'writableObjectMode'];

/** What a socket remembers across handles: it has none before connect() or after destroy(). */
const kState = Symbol('state');

const closedError = () => nodeError(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed');

function Socket(given) {
  if (!(this instanceof Socket)) return new Socket(given);
  const options = typeof given === 'number' ? { fd: given } : { ...given };
  for (const name of OBJECT_MODES) {
    if (options[name]) throw invalidArgValue(`options.${name}`, options[name], 'is not supported');
  }
  this.connecting = false;
  this._hadError = false;
  this._handle = null;
  this._host = null;
  this[kState] = {
    noDelay: Boolean(options.noDelay),
    keepAlive: Boolean(options.keepAlive),
    keepAliveSeconds: keepAliveSecondsFrom(options),
    typeOfService:
      options.typeOfService === undefined
        ? undefined
        : validateInt32(options.typeOfService, 'options.typeOfService', 0, 255),
    blockList: blockListFrom(options),
    onread: options.onread ? require('./onread.js').readerFrom(this, options.onread) : null,
    unref: false,
    reset: false,
    timer: null,
    path: undefined,
    local: null,
    remote: null,
    bytesRead: 0,
    bytesWritten: 0,
    // The write that waits for the connection, as [{ chunk, encoding }].
    held: null,
  };
  options.allowHalfOpen = Boolean(options.allowHalfOpen);
  options.autoDestroy = true;
  options.decodeStrings = false;
  options.emitClose = false; // 'close' waits for the handle, and tells whether there was an error
  Duplex.call(this, options);
  this.server = null;
  this._server = null;
  this.on('end', refuseLateWrites);

  const handle =
    options.handle ?? (options.fd === undefined ? null : handleFromDescriptor(options.fd, 'TCPSocketWrap'));
  if (handle === null) return;
  adopt(this, handle);
  if (options.readable === false || options.manualStart) return;
  if (options.pauseOnCreate) this.readableFlowing = false;
  else this.read(0);
}
inherit(Socket, Duplex);

const handleEvents = {
  data(chunk) {
    const { onread } = this[kState];
    if (onread !== null) onread.take(chunk);
    else if (!this.push(chunk)) this._handle?.readStop();
  },
  end(error) {
    if (error) {
      this.destroy(error);
      return;
    }
    this.push(null);
    this.read(0);
  },
  timeout() {
    this._onTimeout();
  },
};

/** Makes handle the one that socket reads and writes through. */
function adopt(socket, handle) {
  const state = socket[kState];
  socket._handle = handle;
  handle.attach(socket, handleEvents);
  if (socket.writableCorked) handle.noteCork();
  if (state.unref) handle.unref();
  if (socket.timeout) startTimeout(socket, socket.timeout);
}

function startTimeout(socket, milliseconds) {
  const state = socket[kState];
  state.timer?.close();
  state.timer = null;
  if (socket._handle) {
    socket._handle.setTimeout(milliseconds);
  } else if (milliseconds > 0) {
    state.timer = require('timers')
      .setTimeout(() => socket._onTimeout(), milliseconds)
      .unref();
  }
}

function startReading(socket) {
  const errno = socket._handle.readStart();
  if (errno) socket.destroy(errnoError(errno, 'read'));
}

function refuseLateWrites() {
  if (!this.allowHalfOpen) this.write = writeAfterPeerEnded;
}

function writeAfterPeerEnded(chunk, encoding, callback = encoding) {
  if (!this.writableEnded) return Duplex.prototype.write.apply(this, arguments);
  const error = new Error('This socket has been ended by the other party');
  error.code = 'EPIPE';
  if (typeof callback === 'function') nextTick(callback, error);
  this.destroy(error);
  return false;
}

function writeOnceConnected(socket, entries, callback) {
  const onClose = () => {
    const message = 'Socket closed before the connection was established';
    callback(nodeError(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION', message));
  };
  socket[kState].held = entries;
  socket.once('close', onClose).once('connect', () => {
    socket[kState].held = null;
    socket.off('close', onClose)._writev(entries, callback);
  });
}

function addressOf(socket, side, method) {
  const state = socket[kState];
  if (state?.[side]) return state[side];
  const address = {};
  if (socket._handle?.[method](address) === 0) state[side] = address;
  return address;
}
const localOf = (socket) => addressOf(socket, 'local', 'getsockname');
const remoteOf = (socket) => (socket.connecting ? {} : addressOf(socket, 'remote', 'getpeername'));

Object.assign(Socket.prototype, {
  connect(...args) {
    // Code that wraps connect() may hand on its normalized arguments as one array.
    const [options, listener] = normalizeArgs(Array.isArray(args[0]) ? args[0] : args);
    if (this.write === writeAfterPeerEnded) delete this.write;
    require('./connect.js').connect(this, options, listener);
    return this;
  },

  _read(size) {
    if (this.connecting || !this._handle) this.once('connect', () => this._read(size));
    else if (!this[kState].onread?.paused) startReading(this);
  },

  _write(chunk, encoding, callback) {
    if (encoding === 'buffer' && typeof chunk === 'string') {
      throw plainError(TypeError, 'ERR_INVALID_ARG_TYPE', 'Second argument must be a buffer');
    }
    this._writeGeneric(false, chunk, encoding, callback);
  },

  _writev(entries, callback) {
    this._writeGeneric(true, entries, '', callback);
  },

  // HTTP mocking libraries replace this to take what is written, and call _unrefTimer when they answer.
  _writeGeneric(isList, data, encoding, callback) {
    if (this.connecting) writeOnceConnected(this, isList ? data : [{ chunk: data, encoding }], callback);
    else if (!this._handle) callback(closedError());
    else if (isList) this._handle.writev(data, callback);
    else this._handle.write(data, encoding, callback);
  },

  _unrefTimer() {
    if (this.timeout) startTimeout(this, Math.ceil(this.timeout));
  },

  _final(callback) {
    if (this.connecting) this.once('connect', () => this._final(callback));
    // A peer that has gone needs no notice, so a failed shutdown is no error.
    else if (this._handle?.shutdown(() => callback()) !== 0) callback();
  },

  _destroy(error, callback) {
    const state = this[kState];
    const handle = this._handle;
    this.connecting = false;
    startTimeout(this, 0);
    if (handle) {
      state.bytesRead = handle.bytesRead;
      state.bytesWritten = handle.bytesWritten;
      const errno = state.reset ? handle.resetOnClose() : 0;
      state.reset = false;
      if (errno !== 0) this.emit('error', errnoError(errno, 'reset'));
      handle.close(() => this.emit('close', Boolean(error)));
      this._handle = state.local = null;
    }
    callback(error);
    if (!handle) nextTick(() => this.emit('close'));
    if (this._server) require('./server.js').releaseConnection(this._server);
  },

  _onTimeout() {
    this.emit('timeout');
  },

  end(chunk, encoding, callback) {
    Duplex.prototype.end.call(this, chunk, encoding, callback);
    return this;
  },

  cork() {
    this._handle?.noteCork?.();
    Duplex.prototype.cork.call(this);
  },

  pause() {
    this[kState].onread?.pause();
    return Duplex.prototype.pause.call(this);
  },

  resume() {
    this[kState].onread?.resume();
    return Duplex.prototype.resume.call(this);
  },

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', this.destroy);
  },

  resetAndDestroy() {
    if (!this._handle) return this.destroy(closedError());
    if (this[kState].path !== undefined || (!this.connecting && !this.localFamily)) {
      throw nodeError(TypeError, 'ERR_INVALID_HANDLE_TYPE', 'This handle type cannot be sent');
    }
    const reset = () => {
      this[kState].reset = true;
      return this.destroy();
    };
    return this.connecting ? this.once('connect', reset) : reset();
  },

  setTimeout(milliseconds, listener) {
    if (this.destroyed) return this;
    const limit = timeoutFrom(milliseconds, 'msecs');
    if (listener !== undefined) validateFunction(listener, 'callback');
    this.timeout = milliseconds;
    startTimeout(this, Math.ceil(limit));
    if (listener !== undefined) this[milliseconds === 0 ? 'removeListener' : 'once']('timeout', listener);
    return this;
  },

  setNoDelay(noDelay = true) {
    const state = this[kState];
    if (state.noDelay !== Boolean(noDelay)) {
      state.noDelay = Boolean(noDelay);
      this._handle?.setNoDelay(state.noDelay);
    }
    return this;
  },

  setKeepAlive(enable, initialDelay) {
    const state = this[kState];
    const seconds = ~~(initialDelay / 1000);
    if (state.keepAlive !== Boolean(enable) || (enable && state.keepAliveSeconds !== seconds)) {
      state.keepAlive = Boolean(enable);
      state.keepAliveSeconds = seconds;
      this._handle?.setKeepAlive(state.keepAlive, seconds);
    }
    return this;
  },

  setTypeOfService(tos) {
    if (Number.isNaN(tos)) throw invalidArgType('tos', 'number', tos);
    this[kState].typeOfService = validateInt32(tos, 'tos', 0, 255);
    const errno = this.pending ? 0 : this._handle.setTypeOfService(tos);
    if (errno !== 0) throw errnoError(errno, 'setTypeOfService');
    return this;
  },

  getTypeOfService() {
    return (this.pending ? undefined : this._handle.getTypeOfService()) ?? this[kState].typeOfService ?? 0;
  },

  address() {
    return localOf(this);
  },

  ref() {
    this[kState].unref = false;
    this._handle?.ref();
    return this;
  },

  unref() {
    this[kState].unref = true;
    this._handle?.unref();
    return this;
  },
});

const getters = {
  _connecting: (socket) => socket.connecting,
  pending: (socket) => !socket._handle || socket.connecting,
  bufferSize: (socket) => (socket._handle ? socket.writableLength : undefined),
  bytesRead: (socket) => socket._handle?.bytesRead ?? socket[kState]?.bytesRead,
  localAddress: (socket) => localOf(socket).address,
  localFamily: (socket) => localOf(socket).family,
  localPort: (socket) => localOf(socket).port,
  remoteAddress: (socket) => remoteOf(socket).address,
  remoteFamily: (socket) => remoteOf(socket).family,
  remotePort: (socket) => remoteOf(socket).port,
  readyState({ connecting, readable, writable }) {
    if (connecting) return 'opening';
    if (readable) return writable ? 'open' : 'readOnly';
    return writable ? 'writeOnly' : 'closed';
  },
  bytesWritten(socket) {
    const state = socket[kState];
    if (!state) return undefined;
    const { byteLength } = require('buffer').Buffer;
    return [...socket.writableBuffer, ...(state.held ?? [])].reduce(
      (sum, { chunk, encoding }) => sum + byteLength(chunk, encoding),
      socket._handle?.bytesWritten ?? state.bytesWritten,
    );
  },
};
for (const [name, read] of Object.entries(getters)) {
  Object.defineProperty(Socket.prototype, name, {
    configurable: true,
    get() {
      return read(this);
    },
  });
}

module.exports = { Socket, adopt, kState, startReading };
