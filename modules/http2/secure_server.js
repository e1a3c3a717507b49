// The server over TLS, which may speak HTTP/1 too.
const tls = require('tls');
const { build, kReception, speakingHttp2 } = require('./server.js');

/** The event that hands a socket to HTTP/1. */
const kHttp1Connection = Symbol('http1Connection');

const http1 = () => require('../http/shared.js');
const Base = speakingHttp2(tls.Server);

function fallBackToHttp1(server) {
  const { options, fallbacks } = server[kReception];
  const { Http1IncomingMessage: IncomingMessage, Http1ServerResponse: ServerResponse, http1Options } = options;
  http1().serveHttp(server, { ...options, IncomingMessage, ServerResponse, ...http1Options }, kHttp1Connection);
  fallbacks.unshift((socket) => socket.encrypted && server.emit(kHttp1Connection, socket));
}

class Http2SecureServer extends Base {
  constructor(options) {
    if (!options.ALPNCallback) options.ALPNProtocols = options.allowHTTP1 ? ['h2', 'http/1.1'] : ['h2'];
    super(options);
    if (options.allowHTTP1) fallBackToHttp1(this);
    this.on('tlsClientError', (error, socket) => this.emit('clientError', error, socket) || socket.destroy(error));
  }

  close(callback) {
    if (!this[kReception].options.allowHTTP1) return super.close(callback);
    return http1().serverMethods(Base).close.call(this, callback);
  }

  closeIdleConnections() {
    if (this[kReception].options.allowHTTP1) http1().serverMethods(Base).closeIdleConnections.call(this);
  }
}

const createSecureServer = (options, requestListener) => build(Http2SecureServer, options, requestListener);

module.exports = { createSecureServer };
