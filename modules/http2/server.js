// The servers: a net.Server or a tls.Server that gives each connection a session.
const EventEmitter = require('events');
const net = require('net');
const { validateFunction } = require('internal/validators');
const { ServerHttp2Session } = require('./server_session.js');
const { sessionOptionsFrom } = require('./session.js');
const { pairsFrom } = require('./settings.js');

const UNKNOWN_PROTOCOL_TIMEOUT = 10_000;
const REFUSAL =
  'HTTP/1.0 403 Forbidden\r\nContent-Type: text/plain\r\n\r\n' +
  'Missing ALPN Protocol, expected `h2` to be available.\n' +
  'To serve HTTP/1 too, it needs the `allowHTTP1` option or a listener for `unknownProtocol`.\n';

const kOptions = Symbol('options');
const kSessions = Symbol('sessions');
/** With allowHTTP1, the event that hands a socket to HTTP/1. */
const kServeHttp1 = Symbol('serveHttp1');

function onConnection(socket) {
  if (socket.alpnProtocol === false || socket.alpnProtocol === 'http/1.1') {
    if (this[kOptions].allowHTTP1 && socket.encrypted) this.emit(kServeHttp1, socket);
    else if (!this.emit('unknownProtocol', socket)) turnAway(socket, this[kOptions]);
    return;
  }
  const session = new ServerHttp2Session(this[kOptions], socket, this);
  this[kSessions].add(session);
  session.on('stream', (stream, headers, flags, rawHeaders) => this.emit('stream', stream, headers, flags, rawHeaders));
  session.on('error', (error) => this.emit('sessionError', error, session));
  session.on('close', () => this[kSessions].delete(session));
  if (this.timeout) session.setTimeout(Number(this.timeout), () => this.emit('timeout', session) || session.destroy());
  this.emit('session', session);
}

function turnAway(socket, { unknownProtocolTimeout = UNKNOWN_PROTOCOL_TIMEOUT }) {
  const timer = require('timers')
    .setTimeout(() => socket.destroy(), unknownProtocolTimeout)
    .unref();
  socket.once('close', () => timer.close()).end(REFUSAL);
}

/** Requests and responses are made only for a server that listens for them. */
function onNewListener(event) {
  if (event !== 'request') return;
  this.off('newListener', onNewListener);
  const { serveStream } = require('./compat.js');
  const options = this[kOptions];
  this.on('stream', (stream, headers, _flags, rawHeaders) => serveStream(this, options, stream, headers, rawHeaders));
}

function prepare(server, options, requestListener) {
  server[kOptions] = options;
  server[kSessions] = new Set();
  server.timeout = 0;
  server.on('newListener', onNewListener);
  if (typeof requestListener === 'function') server.on('request', requestListener);
}

/** Makes the class of a server on top of net's or tls's. */
const withSessions = (Base) =>
  class extends Base {
    setTimeout(milliseconds, callback) {
      this.timeout = milliseconds;
      return callback === undefined ? this : this.on('timeout', validateFunction(callback, 'callback'));
    }

    updateSettings(settings) {
      pairsFrom(settings);
      this[kOptions].settings = { ...this[kOptions].settings, ...settings };
    }

    close(callback) {
      super.close(callback);
      for (const session of this[kSessions]) session.close();
      return this;
    }

    [EventEmitter.captureRejectionSymbol](error, event, ...args) {
      if (event === 'stream')
        return args[0].headersSent ? args[0].destroy(error) : args[0].respond({ ':status': 500 }, { endStream: true });
      if (event !== 'request') return super[EventEmitter.captureRejectionSymbol](error, event, ...args);
      const response = args[1];
      if (response.headersSent || response.writableEnded) return response.destroy();
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      response.statusCode = 500;
      return response.end('Internal Server Error');
    }
  };

class Http2Server extends withSessions(net.Server) {
  constructor(given, requestListener) {
    const options = sessionOptionsFrom(given);
    super({ allowHalfOpen: false, ...options }, onConnection);
    prepare(this, options, requestListener);
  }
}

function createServer(options, requestListener) {
  return typeof options === 'function' ? new Http2Server({}, options) : new Http2Server(options, requestListener);
}

module.exports = { createServer, kOptions, kServeHttp1, onConnection, prepare, withSessions };
