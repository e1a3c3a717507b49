const { once } = require('node:events');
const tls = require('node:tls');
const { ca, identity, listen, read } = require('./fixtures/identities.cjs');

async function connect(serverOptions, clientOptions, prepare) {
  const server = tls.createServer({ ...identity('server'), ...serverOptions });
  const address = await listen(server);
  const client = tls.connect({ ...address, ca, ...clientOptions });
  prepare?.(server, client);
  const [[accepted]] = await Promise.all([once(server, 'secureConnection'), once(client, 'secureConnect')]);
  server.close();
  return [client, accepted];
}

(async () => {
  const root = read('chain/root.pem');
  const logged = { server: [], client: [] };
  const [client, accepted] = await connect({ ...identity('chain/rsa'), ca: root, maxVersion: 'TLSv1.2', sigalgs: 'ECDSA+SHA256:RSA-PSS+SHA256' }, { ca: root, requestOCSP: true }, (server, socket) => {
    server.on('keylog', (line) => logged.server.push(String(line)));
    socket.on('keylog', (line) => logged.client.push(String(line)));
    server.on('OCSPRequest', (certificate, issuer, done) => {
      const { X509Certificate } = require('node:crypto');
      console.log([certificate, issuer].map((der) => new X509Certificate(der).subject));
      setImmediate(done, null, read('chain/rsa.ocsp'));
    });
    socket.on('OCSPResponse', (response) => console.log(response.equals(read('chain/rsa.ocsp')), socket.secureConnecting));
  });
  console.log(logged.client.map((line) => line.replace(/[0-9a-f]{32,}/g, (hex) => hex.length)), `${logged.client}` === `${logged.server}`);
  console.log(client.getCipher(), accepted.getEphemeralKeyInfo(), accepted.getSharedSigalgs());
  console.log(client.getFinished().length, client.getFinished().equals(accepted.getPeerFinished()));
  console.log(client.getPeerX509Certificate().issuerCertificate.subject, accepted.getX509Certificate().subject);
  console.log(client.getX509Certificate(), accepted.getPeerX509Certificate());

  console.log(accepted.setMaxSendFragment(100), accepted.setMaxSendFragment(600));
  accepted.end(Buffer.alloc(1500));
  client.on('data', (data) => console.log('record of', data.length));
  await once(client, 'close');
  console.log(client.getCipher(), client.getProtocol(), client.getSession(), client.isSessionReused());

  const [unstapled] = await connect({}, { requestOCSP: true }, (server, socket) => socket.on('OCSPResponse', console.log));
  unstapled.write('a', () => console.log('written'));
  console.log('buffered', unstapled.writableLength);
  process.nextTick(() => console.log('tick'));
  setImmediate(() => {
    console.log('immediate');
    unstapled.destroy();
  });

  const certificates = tls.getCACertificates('bundled');
  console.log(certificates === tls.rootCertificates, Object.isFrozen(certificates));
})();
