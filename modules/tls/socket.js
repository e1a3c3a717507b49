// TLSSocket: a net.Socket whose handle is a session over another stream.
const { Duplex } = require('stream');
const { invalidArgType, nodeError, notSupported, plainError } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { validateFunction, validateInt32, validateObject, validateString } = require('internal/validators');
const { Socket, adopt } = require('../net/shared.js');
const { isDiverted, letScriptShakeHands, noteSession, showOptions } = require('../private_members/shared.js');
const { SecureContext, createSecureContext } = require('./context.js');
const { hangUpError, kTLS, sessionEvents } = require('./handshake.js');
const { protocolNames } = require('./protocols.js');

const SOCKET_OPTIONS = [
  'highWaterMark',
  'onread',
  'signal',
  'noDelay',
  'keepAlive',
  'keepAliveInitialDelay',
  'blockList',
];
const FRAGMENT_SIZES = { min: 512, max: 16384 };

function TLSSocket(lower, given) {
  const options = { ...given };
  if (lower && !(lower instanceof Duplex)) throw invalidArgType('socket', 'Duplex', lower);
  if (options.pskCallback) throw notSupported('The TLS option "pskCallback"');
  if (options.enableTrace) throw notSupported('The TLS option "enableTrace"');
  const secureContext = options.secureContext || createSecureContext(options);
  if (!(secureContext instanceof SecureContext)) {
    throw nodeError(TypeError, 'ERR_TLS_INVALID_CONTEXT', 'context must be a SecureContext');
  }
  const socketOptions = { allowHalfOpen: (lower || options).allowHalfOpen };
  for (const name of SOCKET_OPTIONS) socketOptions[name] = options[name];
  Socket.call(this, socketOptions);
  options.protocols = protocolNames(options.ALPNProtocols);
  options.asksScript = options.SNICallback || options.ALPNCallback || options.server?.listenerCount('OCSPRequest');
  this[kTLS] = {
    options,
    context: secureContext.context,
    session: null,
    started: Boolean(options.isServer),
    agreed: null,
    fault: null,
    judge: null,
    earlySession: null,
    fragmentSize: null,
  };
  this._parent = lower ?? null;
  this._secureEstablished = false;
  this.server = options.server ?? null;
  this.encrypted = true;
  this.secureConnecting = true;
  this.authorized = false;
  this.authorizationError = null;
  this.alpnProtocol = null;
  this.servername = null;
  this.on('error', reportPrivately);
  showOptions(this, options);
  this._wrapHandle(lower, lower?._handle, false);
}
inherit(TLSSocket, Socket);

/** Until _releaseControl(), an error that nobody listens for is no crash. */
function reportPrivately(error) {
  this.emit('_tlsError', error);
}

/** Carries TLS over a stream that the script already has. */
function takeOver(socket, lower) {
  lower.on('error', (error) => socket.destroy(error));
  lower.on('close', () => socket.destroy());
  if (lower.destroyed) {
    nextTick(() => socket.destroy(hangUpError(socket)));
  } else if (lower instanceof Socket && lower.pending) {
    socket.connecting = true;
    lower.once('connect', () => {
      if (socket.destroyed || lower.destroyed) return;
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
  if (binding.isHandle(lower._handle) && lower.writableLength === 0) {
    begin(socket, lower._handle, lower.readableLength > 0 ? lower.read(lower.readableLength) : null);
    return;
  }
  const [handle, feed] = binding.bridge(lower);
  begin(socket, handle);
  lower.on('data', feed).on('end', feed);
}

function begin(socket, lowerHandle, input) {
  if (socket.destroyed) return;
  const state = socket[kTLS];
  const [session, handle] = binding.createSession(lowerHandle, input, state.context, socket, sessionEvents);
  state.session = session;
  session.configure(state.options);
  lowerHandle.setTimeout(0);
  adopt(socket, handle);
  noteSession(socket, handle);
  if (state.fragmentSize) session.setFragmentSize(state.fragmentSize);
  if (state.started) session.start();
  socket.read(0);
}

function setOption(socket, name, value) {
  const { options, session } = socket[kTLS];
  options[name] = value;
  session?.configure(options);
}

Object.assign(TLSSocket.prototype, require('./details.js'), {
  _destroy(error, callback) {
    Socket.prototype._destroy.call(this, error, callback);
    this._parent?.destroy();
  },

  /** Mocking libraries wrap this, and withhold the handle of a socket that they have diverted. */
  _wrapHandle(lower, handle) {
    if (lower?._handle && !handle) {
      adopt(this, require('../net/shared.js').newTCPHandle());
      letScriptShakeHands(this, kTLS);
      lower.on('close', () => this.destroy());
    } else if (lower) {
      takeOver(this, lower);
    } else {
      this.once('connectionAttempt', () => letScriptShakeHands(this, kTLS));
      this.once('connect', () => isDiverted(this) || begin(this, this._handle));
    }
  },

  /** Without this call, a client's handshake waits for its first write. */
  _start() {
    this[kTLS].started = true;
    this[kTLS].session?.start();
  },

  _releaseControl() {
    this.off('error', reportPrivately);
  },

  setServername(name) {
    validateString(name, 'name');
    if (this[kTLS].options.isServer) {
      throw nodeError(Error, 'ERR_TLS_SNI_FROM_SERVER', 'Cannot issue SNI from a TLS server-side socket');
    }
    setOption(this, 'servername', name);
  },

  setSession(session) {
    setOption(this, 'session', session);
  },

  setKeyCert(context) {
    const secureContext = context instanceof SecureContext ? context : createSecureContext(context);
    this[kTLS].session?.useCredentials(secureContext.context);
  },

  setMaxSendFragment(size) {
    if (validateInt32(size, 'size') < FRAGMENT_SIZES.min || size > FRAGMENT_SIZES.max) return false;
    this[kTLS].fragmentSize = size;
    this[kTLS].session?.setFragmentSize(size);
    return true;
  },

  enableTrace() {
    throw notSupported('Tracing TLS packets');
  },

  // A peer's attempt to renegotiate is always refused.
  disableRenegotiation() {},

  renegotiate(options, callback) {
    validateObject(options, 'options');
    if (callback !== undefined) validateFunction(callback, 'callback');
    if (this.getProtocol() !== 'TLSv1.3') throw notSupported('TLS renegotiation');
    const reason = 'wrong ssl version';
    const error = plainError(Error, 'ERR_SSL_WRONG_SSL_VERSION', `error:0A00010A:SSL routines::${reason}`);
    if (callback) nextTick(callback, Object.assign(error, { library: 'SSL routines', reason }));
    return false;
  },
});

// Drivers that wrap their own socket learn the verdict on the peer from here.
Object.defineProperty(TLSSocket.prototype, 'ssl', {
  configurable: true,
  get() {
    const state = this[kTLS];
    return !state || this.destroyed ? null : { verifyError: () => state.fault };
  },
});

module.exports = { TLSSocket };
