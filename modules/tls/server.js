// A net.Server that announces sockets once their handshake is done.
const net = require('net');
const { nodeError } = require('internal/errors');
const { inherit } = require('internal/runtime');
const { validateFunction, validateNumber, validateObject } = require('internal/validators');
const { SecureContext, createSecureContext, protocolsFrom } = require('./context.js');
const { TLSSocket, kTLS } = require('./socket.js');

const DEFAULT_HANDSHAKE_TIMEOUT = 120_000;

const kSettings = Symbol('settings');

function Server(options, listener) {
  if (!(this instanceof Server)) return new Server(options, listener);
  if (typeof options === 'function') [options, listener] = [undefined, options];
  validateObject((options ??= {}), 'options');
  const { ALPNCallback, ALPNProtocols, SNICallback } = options;
  if (SNICallback) validateFunction(SNICallback, 'options.SNICallback');
  if (ALPNCallback) validateFunction(ALPNCallback, 'options.ALPNCallback');
  if (ALPNCallback && ALPNProtocols) {
    const message = 'The ALPNCallback and ALPNProtocols TLS options are mutually exclusive';
    throw nodeError(TypeError, 'ERR_TLS_ALPN_CALLBACK_WITH_PROTOCOLS', message);
  }
  this[kSettings] = {
    ALPNCallback,
    SNICallback,
    handshakeTimeout: validateNumber(options.handshakeTimeout || DEFAULT_HANDSHAKE_TIMEOUT, 'options.handshakeTimeout'),
    secureContext: createSecureContext(options),
    // From addContext(), newest first: { pattern, secureContext }.
    named: [],
  };
  this.ALPNProtocols = protocolsFrom(ALPNProtocols);
  this.requestCert = options.requestCert === true;
  this.rejectUnauthorized = options.rejectUnauthorized !== false;
  net.Server.call(this, options, secureConnection);
  if (listener) this.on('secureConnection', listener);
}
inherit(Server, net.Server);

function secureConnection(plain) {
  const { ALPNCallback, SNICallback, handshakeTimeout, named, secureContext } = this[kSettings];
  const { ALPNProtocols, requestCert, rejectUnauthorized } = this;
  const chooseNamed = (name, callback) =>
    callback(null, named.find(({ pattern }) => pattern.test(name))?.secureContext);
  const socket = new TLSSocket(plain, {
    isServer: true,
    highWaterMark: this.highWaterMark,
    SNICallback: SNICallback ?? (named.length > 0 ? chooseNamed : undefined),
    ALPNCallback,
    ALPNProtocols,
    rejectUnauthorized,
    requestCert,
    secureContext,
  });
  socket.server = this;

  // Until the script has been given the socket, its failures are the server's to report.
  const report = (error) => this.emit('tlsClientError', error, socket);
  const giveUp = () => socket.destroy(nodeError(Error, 'ERR_TLS_HANDSHAKE_TIMEOUT', 'TLS handshake timeout'));
  const timer = require('timers').setTimeout(giveUp, handshakeTimeout).unref();
  socket.on('error', report).once('close', () => timer.close());
  socket[kTLS].judge = (fault) => {
    socket.authorized = requestCert && !fault;
    socket.authorizationError = fault?.code ?? null;
    if (fault && rejectUnauthorized) socket.destroy(Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' }));
  };
  socket.once('secure', () => {
    timer.close();
    // As in Node, a client's reset does not crash a server that has no 'error' listener.
    socket.off('error', report).on('error', () => {});
    this.emit('secureConnection', socket);
  });
}

Object.assign(Server.prototype, {
  setSecureContext(options) {
    this[kSettings].secureContext = createSecureContext(validateObject(options, 'options'));
  },

  addContext(hostname, context) {
    if (!hostname) {
      throw nodeError(
        Error,
        'ERR_TLS_REQUIRED_SERVER_NAME',
        '"servername" is required parameter for Server.addContext',
      );
    }
    const source = hostname.replace(/[^\w*]/g, '\\$&').replaceAll('*', '[^.]*');
    const secureContext = context instanceof SecureContext ? context : createSecureContext(context);
    this[kSettings].named.unshift({ pattern: new RegExp(`^${source}$`), secureContext });
  },

  [require('events').captureRejectionSymbol](error, event, socket) {
    if (event === 'secureConnection' || event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  },
});

module.exports = { Server, createServer: (options, listener) => new Server(options, listener) };
