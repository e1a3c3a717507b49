const tls = require('node:tls');
const { once } = require('node:events');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

(async () => {
  for (const rejectUnauthorized of [true, false]) {
    for (const name of ['client', 'self-signed', undefined]) {
      const server = tls.createServer({ ...identity('server'), ca, requestCert: true, rejectUnauthorized });
      const client = tls.connect({ ...(await listen(server)), ca, ...(name && identity(name)) });
      client.on('error', () => {}).resume();
      const verdict = await new Promise((resolve) => {
        server.on('tlsClientError', (error) => resolve(`refused ${error.code}`));
        server.on('secureConnection', (socket) => {
          resolve(`${socket.authorized} ${socket.authorizationError} ${socket.getPeerCertificate().subject?.CN}`);
          socket.end();
        });
      });
      console.log(rejectUnauthorized, name, verdict);
      await once(server.close(), 'close');
    }
  }
})();
