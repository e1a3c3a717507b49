// A session's tie to its socket, from the connection to the close. Scripts never see it.
const net = require('net');
const { nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { CANCEL, NO_ERROR, cancelError, http2Error } = require('./errors.js');

/** The sockets that have a session. */
const bound = new WeakSet();

const ignore = () => {};

/** As in Node, a write to a stream that is no socket ends in the check phase. */
function writeTo(stream, chunk, done = ignore) {
  const finish = () => require('timers').setImmediate(done);
  if (stream.writable) stream.write(chunk, finish);
  else finish();
}

class Link {
  /** The states of the streams that are not destroyed. */
  streams = new Set();
  connected = false;
  closed = false;
  destroyed = false;
  destroyCode = NO_ERROR;
  /** From the peer's GOAWAY. */
  goawayCode = null;
  goawayLastStreamID = 0;
  encrypted = undefined;
  alpnProtocol = undefined;
  /** The callbacks that wait for the peer's answer, oldest first. */
  pings = [];
  settingsCallbacks = [];
  /** Each is made on first use. */
  socketView = undefined;
  localSettings = undefined;
  remoteSettings = undefined;
  #origins = undefined;

  constructor(session, isServer, options, socket) {
    if (bound.has(socket)) throw http2Error('SOCKET_BOUND');
    bound.add(socket);
    Object.assign(this, { session, isServer, options, socket });
    this.handle = binding.createSession(this, isServer, options);
    socket.on('error', (error) => this.#onSocketError(error)).on('close', () => this.#onSocketClose());
  }

  /** Calls back once bytes can flow. */
  connect(callback) {
    const { socket } = this;
    if (!socket.connecting && !socket.secureConnecting) return this.#start(callback);
    socket.once(socket.encrypted ? 'secureConnect' : 'connect', () => {
      try {
        this.#start(callback);
      } catch (error) {
        socket.destroy(error);
      }
    });
  }

  #start(callback) {
    const { handle, session, socket } = this;
    if (!this.destroyed) {
      this.connected = true;
      this.encrypted = Boolean(socket.encrypted);
      this.alpnProtocol = socket.encrypted ? socket.alpnProtocol : 'h2c';
      socket.setNoDelay?.();
      // A socket's bytes can bypass JavaScript, unless some of its writes still wait there.
      if (!(socket instanceof net.Socket && socket.writableLength === 0 && handle.divert(socket._handle))) {
        handle.writeThrough((chunk, done) => writeTo(socket, chunk, done));
        socket.on('data', (chunk) => handle.receive(chunk)).resume();
      } else if (socket.readableLength > 0) {
        nextTick(() => handle.receive(socket.read()));
      }
      callback();
    }
    nextTick(() => session.emit('connect', session, socket));
  }

  whenConnected(action) {
    if (this.connected) action();
    else this.session.once('connect', () => this.destroyed || action());
  }

  get origins() {
    if (this.#origins === undefined) {
      const { servername, remoteAddress, remotePort } = this.socket;
      const host = servername || (net.isIPv6(remoteAddress) ? `[${remoteAddress}]` : remoteAddress);
      this.#origins = new Set(host ? [new (require('url').URL)(`https://${host}:${remotePort ?? ''}`).origin] : []);
    }
    return this.#origins;
  }

  forgetOrigin(request) {
    if (this.encrypted) this.origins.delete(`${request?.[':scheme']}://${request?.[':authority'] ?? request?.host}`);
  }

  destroyIfDrained() {
    if (!this.closed || this.destroyed || this.streams.size > 0) return;
    if (this.connected) this.handle.whenFlushed(() => this.session.destroy());
    else this.session.destroy();
  }

  destroy(error, code) {
    this.destroyed = true;
    this.destroyCode = code;
    this.session.removeAllListeners('timeout');
    for (const { stream } of this.streams) stream.destroy(stream.pending ? cancelError(error) : error);
    this.handle.destroy(code);
    this.#releaseSocket(() => {
      if (error) this.session.emit('error', error);
      this.session.emit('close');
    });
    for (const { callback } of this.pings.splice(0)) nextTick(callback, http2Error('PING_CANCEL'));
  }

  #releaseSocket(callback) {
    const { socket } = this;
    this.socket = undefined;
    if (socket.destroyed) return nextTick(callback);
    socket.on('close', callback).on('error', ignore);
    this.handle.whenFlushed(() => {
      // Closing with unread input would reset the connection, and the peer could lose our last frames.
      if (this.closed) socket.resume().end();
      else socket.end(() => require('timers').setImmediate(() => socket.destroy()));
    });
  }

  #onSocketError(error) {
    const isHangUp = error.code === 'ECONNRESET' && this.goawayCode !== null;
    if (isHangUp) this.session.destroy();
    else this.session.destroy(error);
  }

  #onSocketClose() {
    if (this.destroyed) return;
    for (const { stream } of this.streams) stream.close(CANCEL);
    this.closed = true;
    this.destroy(this.connected ? null : nodeError(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed'), NO_ERROR);
  }
}

module.exports = { Link };
