// A tls.Server that speaks HTTP.
const { validateObject } = require('internal/validators');
const tls = require('tls');
const { defineSubclass, serveHttp, serverMethods } = require('../http/shared.js');

function Server(options, requestListener) {
  if (!(this instanceof Server)) return new Server(options, requestListener);
  if (typeof options === 'function') [options, requestListener] = [{}, options];
  const { ALPNCallback } = validateObject(options ?? {}, 'options');
  tls.Server.call(this, { noDelay: true, ALPNProtocols: ALPNCallback ? undefined : ['http/1.1'], ...options });
  serveHttp(this, options ?? {}, 'secureConnection', requestListener);
  this.on('tlsClientError', (error, socket) => {
    if (!this.emit('clientError', error, socket)) socket.destroy(error);
  });
}
defineSubclass(Server, tls.Server, serverMethods(tls.Server));

module.exports = { Server };
