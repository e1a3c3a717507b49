// Whichever side notices, no data passes under a signature that sigalgs forbids.
const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

async function exchange(label, serverOptions, clientOptions) {
  const options = { ...identity('server'), ca, requestCert: true, ...serverOptions };
  const server = tls.createServer(options, (socket) => socket.end('welcome'));
  const client = tls.connect({ ...(await listen(server)), ...identity('client'), ca, ...clientOptions });
  let received = 'nothing';
  client.on('data', (data) => (received = data)).on('error', () => client.destroy());
  await new Promise((resolve) => client.on('close', resolve));
  console.log(`${label}: ${received}`);
  server.close();
}

(async () => {
  for (const maxVersion of ['TLSv1.3', 'TLSv1.2']) {
    const sigalgs = 'RSA-PSS+SHA256';
    const rsaServer = { ...identity('chain/rsa'), maxVersion };
    await exchange('allowed', { maxVersion, sigalgs: 'ECDSA+SHA256' }, { sigalgs: 'ECDSA+SHA256' });
    await exchange("the server's is forbidden", { maxVersion, requestCert: false }, { sigalgs });
    await exchange("the client's is forbidden", { ...rsaServer, sigalgs }, { rejectUnauthorized: false });
  }
})();
