// What a TLSSocket does as its session reports. Each event's `this` is the socket.
const process = require('process');
const { nodeError, plainError } = require('internal/errors');

/**
 * { options, context, session, started, agreed, fault, judge, earlySession }. agreed describes the finished
 * handshake, and fault is what is wrong with the peer's chain. judge(fault) may destroy the socket before data flows.
 */
const kTLS = Symbol('tls');

function hangUpError(socket) {
  const { isServer, path, host, port, localAddress } = socket[kTLS].options;
  if (isServer) return plainError(Error, 'ECONNRESET', 'socket hang up');
  const message = 'Client network socket disconnected before secure TLS connection was established';
  return Object.assign(plainError(Error, 'ECONNRESET', message), { path, host, port, localAddress });
}

function fail(socket, error) {
  void socket.remoteAddress; // remembered, for the listeners to read
  socket.destroy(error);
}

/** Runs a step that the script answers through a callback, once. */
function ask(socket, question, proceed) {
  let answered = false;
  question((error, answer) => {
    if (answered) fail(socket, nodeError(Error, 'ERR_MULTIPLE_CALLBACK', 'Callback called multiple times'));
    else if (error) fail(socket, error);
    else if (!socket.destroyed) {
      answered = true;
      proceed(answer);
    }
  });
}

function chooseCredentials(socket, { servername }, proceed) {
  const { session, options } = socket[kTLS];
  if (!options.SNICallback || !servername) return proceed();
  return ask(
    socket,
    (callback) => options.SNICallback.call(socket, servername, callback),
    (chosen) => {
      if (!chosen || session.useCredentials(chosen.context ?? chosen)) proceed();
      else fail(socket, new TypeError('Invalid SNI context'));
    },
  );
}

function chooseStaple(socket, { wantsStaple }, proceed) {
  const { session, options } = socket[kTLS];
  if (!wantsStaple || !(options.server?.listenerCount('OCSPRequest') > 0)) return proceed();
  const [certificate = null, issuer = null] = session.ownChain;
  return ask(
    socket,
    (callback) => options.server.emit('OCSPRequest', certificate, issuer, callback),
    (response) => {
      if (response) session.setStaple(response);
      proceed();
    },
  );
}

function chooseProtocol(socket, { servername, protocols }) {
  const { session, options } = socket[kTLS];
  if (!options.ALPNCallback || protocols.length === 0) return;
  const chosen = options.ALPNCallback.call(socket, { servername, protocols });
  if (chosen !== undefined && !protocols.includes(chosen)) {
    const message = `ALPN callback returned a value (${chosen}) that did not match any of the client's offered protocols (${protocols.join(', ')})`;
    throw nodeError(TypeError, 'ERR_TLS_ALPN_CALLBACK_INVALID_RESULT', message);
  }
  session.setProtocol(chosen ?? ''); // no client may offer the empty name, so that refuses it
}

const keyLogFile = require('internal/runtime').flagValues('tls-keylog').at(-1);
let warnedOfKeyLog = false;

function appendToKeyLog(line) {
  if (!warnedOfKeyLog) {
    warnedOfKeyLog = true;
    process.emitWarning(
      `Using --tls-keylog makes TLS connections insecure by writing secret key material to file ${keyLogFile}`,
    );
  }
  require('fs').appendFileSync(keyLogFile, line, { mode: 0o600 });
}

const sessionEvents = {
  hello(hello) {
    this.servername = hello.servername || false;
    chooseCredentials(this, hello, () =>
      chooseStaple(this, hello, () => {
        chooseProtocol(this, hello);
        this[kTLS].session.answerHello();
      }),
    );
  },

  handshake(error) {
    if (error !== undefined) {
      fail(this, error ?? hangUpError(this));
      return;
    }
    const state = this[kTLS];
    const { session, options } = state;
    state.agreed = session.agreed;
    this.alpnProtocol = state.agreed.protocol || false;
    this.servername = state.agreed.servername || false;
    if (options.requestOCSP && !options.isServer) this.emit('OCSPResponse', session.staple ?? null);
    if (this.destroyed) return;
    state.fault = options.isServer && !options.requestCert ? null : session.verify();
    state.judge?.(state.fault);
    if (this.destroyed) return;
    this.secureConnecting = false;
    this._secureEstablished = true;
    session.accept();
    this.emit('secure');
    if (state.earlySession && !this.destroyed) this.emit('session', state.earlySession);
  },

  session(data) {
    // One with a server that has yet to be judged must not be saved.
    if (this.secureConnecting) this[kTLS].earlySession = data;
    else this.emit('session', data);
  },

  keylog(line) {
    if (keyLogFile) appendToKeyLog(line);
    this.emit('keylog', line);
    this[kTLS].options.server?.emit('keylog', line, this);
  },

  failure(error) {
    this.emit('error', error);
  },
};

module.exports = { fail, hangUpError, kTLS, sessionEvents };
