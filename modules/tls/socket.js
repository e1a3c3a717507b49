// TLSSocket: a net.Socket whose handle is a session over another stream.
const { Duplex } = require('stream');
const { invalidArgType, nodeError, notSupported } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { validateBuffer, validateString, validateUint32 } = require('internal/validators');
const { Socket, adopt } = require('../net/shared.js');
const { SecureContext, createSecureContext, protocolsFrom } = require('./context.js');

/** { options, context, session, agreed, judge }. agreed describes the finished handshake. */
const kTLS = Symbol('tls');

function TLSSocket(lower, given) {
  const options = { ...given };
  if (lower && !(lower instanceof Duplex)) throw invalidArgType('socket', 'Duplex', lower);
  const secureContext = options.secureContext ?? createSecureContext(options);
  if (!(secureContext instanceof SecureContext)) {
    throw nodeError(TypeError, 'ERR_TLS_INVALID_CONTEXT', 'context must be a SecureContext');
  }
  const { highWaterMark, onread, signal, noDelay, keepAlive, keepAliveInitialDelay, blockList } = options;
  const { allowHalfOpen } = lower ?? options;
  Socket.call(this, {
    allowHalfOpen,
    highWaterMark,
    onread,
    signal,
    noDelay,
    keepAlive,
    keepAliveInitialDelay,
    blockList,
  });
  options.protocols = protocolsFrom(options.ALPNProtocols);
  options.servername ||= '';
  // judge(fault) may destroy the socket, before any data flows. Clients and servers set it.
  this[kTLS] = { options, context: secureContext.context, session: null, agreed: null, judge: null };
  this._parent = lower ?? null;
  this.encrypted = true;
  this.secureConnecting = true;
  this.authorized = false;
  this.authorizationError = null;
  this.alpnProtocol = null;
  this.servername = null;
  if (lower) takeOver(this, lower);
  else this.once('connect', () => begin(this, this._handle));
}
inherit(TLSSocket, Socket);

/** Carries TLS over a stream that the script already has. */
function takeOver(socket, lower) {
  lower.on('error', (error) => socket.destroy(error));
  lower.on('close', () => socket.destroy());
  if (lower.destroyed) {
    nextTick(() => socket.destroy(hangUpError(socket)));
  } else if (lower instanceof Socket && lower.pending) {
    socket.connecting = true;
    lower.once('connect', () => {
      socket.connecting = false;
      beginOver(socket, lower);
      socket.emit('connect');
    });
  } else {
    beginOver(socket, lower);
  }
}

function beginOver(socket, lower) {
  // A socket's bytes can bypass JavaScript, unless some of its writes still wait there.
  if (lower instanceof Socket && lower.writableLength === 0) {
    begin(socket, lower._handle, lower.readableLength > 0 ? lower.read(lower.readableLength) : null);
    return;
  }
  const [handle, feed] = binding.bridge(lower);
  begin(socket, handle);
  lower.on('data', feed).on('end', feed);
}

function begin(socket, lowerHandle, input) {
  const state = socket[kTLS];
  const { options, context } = state;
  const asksScript = options.isServer && (options.SNICallback || options.ALPNCallback);
  const onHello = asksScript ? (servername, protocols) => answerHello(socket, servername, protocols) : null;
  const onHandshake = (error) => finishHandshake(socket, error);
  const [session, handle] = binding.createSession(lowerHandle, context, options, onHandshake, onHello);
  state.session = session;
  lowerHandle.setTimeout(0);
  adopt(socket, handle);
  session.start(input);
  socket.read(0);
}

function answerHello(socket, servername, offered) {
  const { session, options } = socket[kTLS];
  socket.servername = servername || false;
  const answer = (error, secureContext) => {
    if (error) return socket.destroy(error);
    let protocols;
    if (options.ALPNCallback && offered.length > 0) {
      const chosen = options.ALPNCallback.call(socket, { servername, protocols: offered });
      if (chosen !== undefined && !offered.includes(chosen)) {
        const message = `ALPN callback returned a value (${chosen}) that did not match any of the client's offered protocols (${offered.join(', ')})`;
        throw nodeError(TypeError, 'ERR_TLS_ALPN_CALLBACK_INVALID_RESULT', message);
      }
      protocols = [chosen ?? '']; // no client may offer the empty name, so that refuses it
    }
    session.answerHello(secureContext?.context ?? secureContext, protocols);
  };
  if (options.SNICallback && servername) options.SNICallback.call(socket, servername, answer);
  else answer();
}

function hangUpError(socket) {
  const { isServer, path, host, port, localAddress } = socket[kTLS].options;
  if (isServer) return Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' });
  const error = new Error('Client network socket disconnected before secure TLS connection was established');
  return Object.assign(error, { code: 'ECONNRESET', path, host, port, localAddress });
}

function finishHandshake(socket, error) {
  if (error !== undefined) {
    socket.destroy(error ?? hangUpError(socket));
    return;
  }
  const state = socket[kTLS];
  const { session, options } = state;
  state.agreed = session.describe();
  socket.alpnProtocol = state.agreed.protocol || false;
  socket.servername = state.agreed.servername || false;
  state.judge?.(options.isServer && !options.requestCert ? undefined : session.verify());
  if (socket.destroyed) return;
  socket.secureConnecting = false;
  session.accept();
  socket.emit('secure');
}

/** The session, from the end of the handshake until the socket closes. */
const establishedSession = (socket) => (socket._handle && socket[kTLS].agreed ? socket[kTLS].session : null);

Object.assign(TLSSocket.prototype, {
  _destroy(error, callback) {
    Socket.prototype._destroy.call(this, error, callback);
    this._parent?.destroy();
  },

  getPeerCertificate(detailed) {
    if (!this._handle) return null;
    const chain = establishedSession(this)?.peerChain() ?? [];
    chain.forEach((certificate, index) => {
      const isRoot = JSON.stringify(certificate.subject) === JSON.stringify(certificate.issuer);
      if (detailed && (isRoot || index + 1 < chain.length))
        certificate.issuerCertificate = chain[index + 1] ?? certificate;
    });
    return chain[0] ?? {};
  },

  getCertificate() {
    return this._handle && (this[kTLS].session?.ownCertificate() ?? {});
  },

  getCipher() {
    if (!establishedSession(this)) return undefined;
    const { cipher, standardCipher, version } = this[kTLS].agreed;
    return { name: cipher, standardName: standardCipher, version };
  },

  getProtocol() {
    return this._handle && (this[kTLS].agreed?.version ?? 'unknown');
  },

  exportKeyingMaterial(length, label, context) {
    validateUint32(length, 'length', 1);
    validateString(label, 'label');
    if (context !== undefined) validateBuffer(context, 'context');
    if (!establishedSession(this))
      throw nodeError(Error, 'ERR_TLS_INVALID_STATE', 'TLS socket connection must be securely established');
    return this[kTLS].session.exportKeyingMaterial(length, label, context);
  },

  // Sessions are never resumed or renegotiated.
  getSession: () => undefined,
  isSessionReused: () => false,
  disableRenegotiation() {},
  renegotiate() {
    throw notSupported('TLS renegotiation');
  },
});

module.exports = { TLSSocket, kTLS };
