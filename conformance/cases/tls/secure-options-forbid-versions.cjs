const { SSL_OP_NO_TLSv1_2, SSL_OP_NO_TLSv1_3 } = require('node:crypto').constants;
const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

async function agree(secureOptions, maxVersion) {
  const server = tls.createServer({ ...identity('server'), secureOptions }, (socket) => socket.end());
  const client = tls.connect({ ...(await listen(server)), ca, servername: 'localhost', maxVersion }).resume();
  const outcome = await new Promise((resolve) => {
    client.on('secureConnect', () => resolve(client.getProtocol())).on('error', (error) => resolve(error.code));
  });
  server.close();
  return outcome;
}

(async () => {
  console.log(await agree(SSL_OP_NO_TLSv1_3, 'TLSv1.3'));
  console.log(await agree(SSL_OP_NO_TLSv1_2, 'TLSv1.3'));
  console.log(await agree(SSL_OP_NO_TLSv1_2, 'TLSv1.2'));
})();
