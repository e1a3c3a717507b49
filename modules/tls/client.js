// tls.connect(), and whether to trust the server.
const process = require('process');
const { validateFunction, validateNumber, validateString } = require('internal/validators');
const tls = require('tls');
const { normalizeArgs } = require('../net/shared.js');
const { kTLS } = require('./handshake.js');
const { TLSSocket } = require('./socket.js');

let warnedOfNoVerification = false;

function verifiesByDefault() {
  if (process.env.NODE_TLS_REJECT_UNAUTHORIZED !== '0') return true;
  if (!warnedOfNoVerification) {
    warnedOfNoVerification = true;
    process.emitWarning(
      "Setting the NODE_TLS_REJECT_UNAUTHORIZED environment variable to '0' makes TLS connections " +
        'and HTTPS requests insecure by disabling certificate verification.',
    );
  }
  return false;
}

/** connect(options), connect(path, [options]) or connect(port, [host], [options]), and a listener. */
function connect(...args) {
  const [target, listener] = normalizeArgs(args);
  const options = {
    rejectUnauthorized: verifiesByDefault(),
    ciphers: tls.DEFAULT_CIPHERS,
    checkServerIdentity: tls.checkServerIdentity,
    minDHSize: 1024,
    ...target,
    ...args.slice(1, 3).find((arg) => typeof arg === 'object' && arg !== null),
    isServer: false,
  };
  validateFunction(options.checkServerIdentity, 'options.checkServerIdentity');
  validateNumber(options.minDHSize, 'options.minDHSize', 1); // always met, as DHE is never agreed on
  if (options.servername) validateString(options.servername, 'options.servername');
  options.secureContext ||= tls.createSecureContext(options);

  const socket = new TLSSocket(options.socket, options);
  socket[kTLS].judge = (fault) => judgeServer(socket, options, fault);
  socket._releaseControl();
  socket.once('secure', () => socket.emit('secureConnect'));
  if (listener !== null) socket.once('secureConnect', listener);
  socket._start();
  if (options.socket) return socket;
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(options);
}

function judgeServer(socket, options, chainFault) {
  const hostname = options.servername || options.host || options.socket?._host || 'localhost';
  const fault = chainFault ?? options.checkServerIdentity(hostname, socket.getPeerCertificate(true));
  socket.authorized = !fault;
  if (!fault) return;
  socket.authorizationError = fault.code || fault.message;
  if (options.rejectUnauthorized !== false) socket.destroy(fault);
}

module.exports = { connect };
