// ClientRequest, up to the moment that it has a socket.
const { Buffer } = require('buffer');
const { invalidArgType } = require('internal/errors');
const { nextTick, workFor } = require('internal/runtime');
const { addAbortSignal } = require('stream');
const { timeoutFrom } = require('../net/shared.js');
const { proxyFor } = require('./agent.js');
const { Exchange, abandon } = require('./client_exchange.js');
const { checkPath, requestArguments, resolveOptions } = require('./client_options.js');
const { defineSubclass } = require('./common.js');
const { OutgoingMessage, headersSent, kErrored, withSocket } = require('./outgoing.js');

const kPath = Symbol('path');
const USUALLY_BODILESS = ['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE', 'CONNECT'];

function ClientRequest(url, maybeOptions, maybeCallback) {
  const [{ signal, ...options }, callback] = requestArguments(url, maybeOptions, maybeCallback);
  OutgoingMessage.call(this, options);
  const { properties, authority } = resolveOptions(options);
  Object.assign(this, properties, { res: null, aborted: false, reusedSocket: false, maxHeadersCount: null });
  this.useChunkedEncodingByDefault = !USUALLY_BODILESS.includes(this.method);
  // An agent with a limit has requests waiting for the socket, so it keeps it open for them.
  this.shouldKeepAlive = Boolean(this.agent && (this.agent.keepAlive || Number.isFinite(this.agent.maxSockets)));
  if (signal) addAbortSignal(signal, this);
  if (callback) this.once('response', callback);
  const proxy = this.protocol === 'http:' && proxyFor(this.agent, options);
  if (proxy) options.headers = proxy.redirect(this, authority, options.headers);
  setInitialHeaders(this, options, authority);
  binding.beginTrace(this, this.method, this.path, authority);
  const outer = binding.workFor(this);
  try {
    if (this.agent) this.agent.addRequest(this, options);
    else connectWithoutAgent(this, options);
  } finally {
    workFor(outer);
  }
  binding.publish('http.client.request.created', { request: this });
}

const requestLine = (req) => `${req.method} ${req.path} HTTP/1.1\r\n`;

function setInitialHeaders(req, { headers, auth, setDefaultHeaders = true, setHost = setDefaultHeaders }, authority) {
  if (!setDefaultHeaders) {
    for (const name of ['connection', 'content-length', 'transfer-encoding']) req.removeHeader(name);
  }
  if (Array.isArray(headers)) {
    req._storeHeader(requestLine(req), headers);
    return;
  }
  for (const name of Object.keys(headers ?? {})) req.setHeader(name, headers[name]);
  const host = req.getHeader('host');
  if (host && typeof host !== 'string') throw invalidArgType('options.headers.host', 'string', host);
  if (setHost && !host) req.setHeader('Host', authority);
  if (auth && !req.getHeader('authorization')) {
    req.setHeader('Authorization', `Basic ${Buffer.from(auth).toString('base64')}`);
  }
  if (req.getHeader('expect')) req._implicitHeader();
}

function connectWithoutAgent(req, options) {
  let settled = false;
  const settle = (error, socket) => {
    if (settled) return;
    settled = true;
    req.onSocket(socket, error);
  };
  try {
    const socket = options.createConnection({ ...options, path: options.socketPath }, settle);
    if (socket) settle(null, socket);
  } catch (error) {
    settle(error);
  }
}

function whenConnected(req, act) {
  withSocket(req, (socket) => (socket.connecting ? socket.once('connect', () => act(socket)) : act(socket)));
}

defineSubclass(ClientRequest, OutgoingMessage, {
  get path() {
    return this[kPath];
  },

  set path(path) {
    this[kPath] = checkPath(path);
  },

  _implicitHeader() {
    if (this.headersSent) throw headersSent('render');
    this._storeHeader(requestLine(this));
  },

  /** Agents call this with the request's socket, or with why there is none. */
  onSocket(socket, error) {
    // An error of this tick must not go unheard while the request waits for the next.
    const keepError = (early) => (error ??= early);
    if (socket) {
      socket._httpMessage = this;
      socket.on('error', keepError);
    }
    nextTick(() => {
      binding.workFor(this);
      if (this.destroyed || error) abandon(this, socket, error);
      else new Exchange(this, socket).start();
      if (!error) socket?.removeListener('error', keepError);
    });
  },

  abort() {
    if (!this.aborted) nextTick(() => this.emit('abort'));
    this.aborted = true;
    this.destroy();
  },

  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[kErrored] = error;
    this.res?._dump();
    this.socket?.destroy(error);
    return this;
  },

  setTimeout(milliseconds, callback) {
    if (this.res?.readableEnded) return this;
    const limit = timeoutFrom(milliseconds, 'msecs');
    if (callback) this.once('timeout', callback);
    whenConnected(this, (socket) => socket.setTimeout(limit));
    Exchange.relayTimeout(this);
    return this;
  },

  clearTimeout(callback) {
    this.setTimeout(0, callback);
  },

  setNoDelay(noDelay) {
    whenConnected(this, (socket) => socket.setNoDelay(noDelay));
  },

  setSocketKeepAlive(enable, initialDelay) {
    whenConnected(this, (socket) => socket.setKeepAlive(enable, initialDelay));
  },
});

module.exports = { ClientRequest };
