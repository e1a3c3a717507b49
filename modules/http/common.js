// Helpers that the server, the client and https share.
const { plainError } = require('internal/errors');
const { inherit } = require('internal/runtime');

/** Makes Child a subclass of Parent that can be called without `new`, with members on its prototype. */
function defineSubclass(Child, Parent, members) {
  inherit(Child, Parent);
  Object.defineProperty(Child.prototype, 'constructor', { value: Child, writable: true, configurable: true });
  Object.defineProperties(Child.prototype, Object.getOwnPropertyDescriptors(members));
}

/** Ends a socket, and destroys it once its writes are out. It may be any Duplex. */
function closeAfterWrites(socket) {
  if (typeof socket.destroySoon === 'function') socket.destroySoon();
  else socket.end();
}

const connectionReset = (message) => plainError(Error, 'ECONNRESET', message);

module.exports = { defineSubclass, closeAfterWrites, connectionReset };
