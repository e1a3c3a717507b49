// A TLSSocket whose connection a mocking library has diverted. The library then
// plays the handshake's part on the handle, or swaps in that of a real socket.

// The libraries find a socket's options by this symbol's description.
const kConnectOptions = Symbol('connect-options');
// From a session's handle to its socket.
const owners = new WeakMap();

function showOptions(socket, options) {
  Object.defineProperty(socket, kConnectOptions, { value: options });
}

function noteSession(socket, handle) {
  owners.set(handle, socket);
  handle.getALPNNegotiatedProtocol = () => socket.alpnProtocol ?? false;
}

function finishHandshake(socket) {
  socket.secureConnecting = false;
  socket._secureEstablished = true;
}

// kTLS is the key of a socket's state.
function letScriptShakeHands(socket, kTLS) {
  const handle = socket._handle;
  handle.getALPNNegotiatedProtocol = () => false;
  handle.onnewsession = (_id, session) => socket.emit('session', session);
  handle.onhandshakedone = () => {
    finishHandshake(socket);
    socket.alpnProtocol = handle.getALPNNegotiatedProtocol();
    socket.authorized = !handle.verifyError?.();
    socket.getCipher = () => handle.getCipher?.();
    socket.getSession = () => handle.getSession?.();
    socket.emit('secure');
  };
  socket.prependOnceListener('secure', () => {
    const real = owners.get(socket._handle);
    if (!real || real === socket) return;
    finishHandshake(socket);
    const { authorized, authorizationError, servername } = real;
    Object.assign(socket, { authorized, authorizationError, servername, [kTLS]: real[kTLS] });
  });
}

module.exports = { letScriptShakeHands, noteSession, showOptions };
