// The server over TLS, which may speak HTTP/1 too.
const tls = require('tls');
const { kOptions, kServeHttp1, onConnection, prepare, withSessions } = require('./server.js');
const { sessionOptionsFrom } = require('./session.js');

const http1 = () => require('../http/shared.js');

const ServerWithSessions = withSessions(tls.Server);

class Http2SecureServer extends ServerWithSessions {
  constructor(given, requestListener) {
    const options = sessionOptionsFrom(given);
    if (!options.ALPNCallback) options.ALPNProtocols = options.allowHTTP1 ? ['h2', 'http/1.1'] : ['h2'];
    super(options, onConnection);
    if (options.allowHTTP1) {
      const { Http1IncomingMessage: IncomingMessage, Http1ServerResponse: ServerResponse } = options;
      http1().serveHttp(this, { ...options, IncomingMessage, ServerResponse, ...options.http1Options }, kServeHttp1);
    }
    prepare(this, options, requestListener);
    this.on('tlsClientError', (error, socket) => this.emit('clientError', error, socket) || socket.destroy(error));
  }

  close(callback) {
    if (!this[kOptions].allowHTTP1) return super.close(callback);
    return http1().serverMethods(ServerWithSessions).close.call(this, callback);
  }

  closeIdleConnections() {
    if (this[kOptions].allowHTTP1) http1().serverMethods(tls.Server).closeIdleConnections.call(this);
  }
}

const createSecureServer = (options, requestListener) => new Http2SecureServer(options, requestListener);

module.exports = { createSecureServer };
