// A server connection's socket events and rare requests. `socket.parser` is its Go side, in connection.go.
const { nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { closeAfterWrites, connectionReset } = require('./common.js');
const { unwatchSocket } = require('./response.js');
const STATUS_CODES = require('./status_codes.js');

const kOptions = Symbol('options');
const kSockets = Symbol('sockets');
const statusForError = { HPE_HEADER_OVERFLOW: 431, HPE_CHUNK_EXTENSIONS_OVERFLOW: 413, ERR_HTTP_REQUEST_TIMEOUT: 408 };

const listeners = Object.entries({
  data(chunk) {
    this.parser?.execute(chunk);
  },

  end() {
    const error = this.parser?.finish();
    const lastResponse = this.server.httpAllowHalfOpen && this.parser?.responses.at(-1);
    if (error) fail(this, error);
    else if (lastResponse) lastResponse._last = true;
    else this.end();
  },

  close() {
    if (!this.parser) return;
    const { responses } = this.parser;
    release(this);
    for (const { req } of responses) req.destroy(connectionReset('aborted'));
    for (const res of responses) if (res !== this._httpMessage) nextTick(binding.close, res);
  },

  error(error) {
    if (!failedSockets.has(this)) fail(this, error);
  },

  timeout() {
    const res = this._httpMessage;
    const heardByRequest = res?.req && !res.req.complete && res.req.emit('timeout', this);
    const heardByResponse = res?.emit('timeout', this);
    if (!this.server.emit('timeout', this) && !heardByRequest && !heardByResponse) this.destroy();
  },

  drain() {
    if (this._httpMessage) binding.drain(this._httpMessage);
  },

  pause() {
    this.parser?.setReading(false);
  },

  resume() {
    if (this.readableFlowing) this.parser?.setReading(true);
  },

  // Last, so that it does not hear of the others.
  newListener(event) {
    if (event === 'data' || event === 'readable') this.parser?.stopDiverting();
  },
});

/** Sockets whose error has been reported. Destroying them emits it again. */
const failedSockets = new WeakSet();

function refuseEncoding() {
  throw nodeError(
    Error,
    'ERR_HTTP_SOCKET_ENCODING',
    'Changing the socket encoding is not allowed per RFC7230 Section 3.',
  );
}

function serveConnection(socket) {
  socket.server = this;
  socket.parser = binding.createConnection(this, socket, this[kOptions] ?? {});
  socket._httpMessage = null;
  socket.setEncoding = refuseEncoding;
  this[kSockets]?.add(socket);
  if (this.timeout) socket.setTimeout?.(this.timeout);
  const isUnread = socket.readableLength === 0 && !socket._events?.data;
  for (let at = 0; at < listeners.length; at++) socket.on(listeners[at][0], listeners[at][1]);
  socket.parser.takeShortcut(isUnread);
}

function release(socket) {
  socket.parser.stop();
  socket.parser = null;
  socket.server[kSockets]?.delete(socket);
}

/** Gives the socket to the 'upgrade' or 'connect' listener. */
function handOver(socket, req, rest) {
  const event = req.method === 'CONNECT' ? 'connect' : 'upgrade';
  release(socket);
  if (socket.server.listenerCount(event) === 0) return socket.destroy();
  for (const [name, listener] of listeners) socket.removeListener(name, listener);
  if (!socket._httpMessage) unwatchSocket(socket); // or an earlier response still has to close
  delete socket.setEncoding;
  socket.readableFlowing = null;
  return socket.server.emit(event, req, socket, rest);
}

function fail(socket, error) {
  failedSockets.add(socket);
  if (socket.server.emit('clientError', error, socket)) return;
  if (socket.writable && !socket._httpMessage?._headerSent) {
    const status = statusForError[error.code] ?? 400;
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
  }
  socket.destroy(error);
}

function timeOutSlowRequests(server) {
  for (const socket of server[kSockets]) {
    if (!socket.parser.overdue(server.headersTimeout, server.requestTimeout)) continue;
    fail(socket, nodeError(Error, 'ERR_HTTP_REQUEST_TIMEOUT', 'Request timeout'));
  }
}

/** Dispatches an HTTP/1.1 request that may have to be refused or confirmed first. */
function screenRequest(server, req, res, count) {
  const { host, expect } = req.headers;
  const limit = server.maxRequestsPerSocket > 0 ? server.maxRequestsPerSocket : Infinity;
  res.maxRequestsOnConnectionReached = count >= limit;
  if (host === undefined && server.requireHostHeader) {
    res.writeHead(400, ['Connection', 'close']);
    res.end();
  } else if (count > limit) {
    server.emit('dropRequest', req, req.socket);
    res.writeHead(503);
    res.end();
  } else if (expect === undefined) {
    server.emit('request', req, res);
  } else if (/\b100-continue\b/i.test(expect)) {
    res._expect_continue = true;
    if (server.emit('checkContinue', req, res)) return;
    res.writeContinue();
    server.emit('request', req, res);
  } else if (!server.emit('checkExpectation', req, res)) {
    res.writeHead(417);
    res.end();
  }
}

module.exports = {
  kOptions,
  kSockets,
  serveConnection,
  timeOutSlowRequests,
  closeAfterWrites,
  fail,
  handOver,
  screenRequest,
};
