// A net.Server that announces sockets once their handshake is done.
const net = require('net');
const { nodeError, notSupported } = require('internal/errors');
const { inherit } = require('internal/runtime');
const { validateFunction, validateNumber, validateObject } = require('internal/validators');
const { SecureContext, createSecureContext, ticketKeysFrom } = require('./context.js');
const { fail, hangUpError, kTLS } = require('./handshake.js');
const { convertALPNProtocols } = require('./protocols.js');
const { TLSSocket } = require('./socket.js');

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
  const lacking = ['pskCallback', 'enableTrace'].find((name) => options[name]);
  if (lacking) throw notSupported(`The TLS option "${lacking}"`);
  this[kSettings] = {
    SNICallback,
    handshakeTimeout: validateNumber(options.handshakeTimeout || DEFAULT_HANDSHAKE_TIMEOUT, 'options.handshakeTimeout'),
    // From addContext(), newest first: { pattern, secureContext }.
    named: [],
  };
  this.setSecureContext(options);
  this.ALPNCallback = ALPNCallback;
  convertALPNProtocols(ALPNProtocols, this);
  this.requestCert = options.requestCert === true;
  this.rejectUnauthorized = options.rejectUnauthorized !== false;
  net.Server.call(this, options, secureConnection);
  if (listener) this.on('secureConnection', listener);
}
inherit(Server, net.Server);

function secureConnection(plain) {
  const { SNICallback, handshakeTimeout, named, secureContext } = this[kSettings];
  const { ALPNCallback, ALPNProtocols, highWaterMark, requestCert, rejectUnauthorized } = this;
  const chooseNamed = (name, callback) =>
    callback(null, named.find(({ pattern }) => pattern.test(name))?.secureContext);
  const socket = new TLSSocket(plain, {
    isServer: true,
    server: this,
    SNICallback: SNICallback ?? (named.length > 0 ? chooseNamed : undefined),
    ALPNCallback,
    ALPNProtocols,
    highWaterMark,
    rejectUnauthorized,
    requestCert,
    secureContext,
  });
  if (this.pauseOnConnect) socket.pause();

  // Until the script has been given the socket, its first failure is the server's to report. As in Node, a later
  // one, such as a client's reset, does not crash a server that has no 'error' listener.
  let settled = false;
  const report = (error) => {
    if (settled) return;
    settled = true;
    this.emit('tlsClientError', error, socket);
  };
  const giveUp = () => fail(socket, nodeError(Error, 'ERR_TLS_HANDSHAKE_TIMEOUT', 'TLS handshake timeout'));
  const timer = require('timers').setTimeout(giveUp, handshakeTimeout).unref();
  socket.on('_tlsError', report).once('close', () => {
    timer.close();
    if (!settled) report(hangUpError(socket));
  });
  socket[kTLS].judge = (fault) => {
    socket.authorized = requestCert && !fault;
    socket.authorizationError = fault?.code ?? null;
    if (fault && rejectUnauthorized) fail(socket);
  };
  socket.once('secure', () => {
    timer.close();
    settled = true;
    this.emit('secureConnection', socket);
  });
}

Object.assign(Server.prototype, {
  setSecureContext(options) {
    const { honorCipherOrder = true } = validateObject(options, 'options');
    this[kSettings].secureContext = createSecureContext({ __proto__: options, honorCipherOrder });
  },

  getTicketKeys() {
    return this[kSettings].secureContext.context.getTicketKeys();
  },

  setTicketKeys(keys) {
    this[kSettings].secureContext.context.setTicketKeys(ticketKeysFrom(keys, 'keys'));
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
    // A name in capitals must not get round its context's ca.
    this[kSettings].named.unshift({ pattern: new RegExp(`^${source}$`, 'i'), secureContext });
  },

  [require('events').captureRejectionSymbol](error, event, socket) {
    if (event === 'secureConnection' || event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  },
});

module.exports = { Server, createServer: (options, listener) => new Server(options, listener) };
