const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

const visit = (address, options) =>
  new Promise((resolve) => {
    const client = tls.connect({ ...address, ca, ...options }, () => {
      resolve(`${client.getPeerCertificate().subject.CN} ${client.alpnProtocol}`);
      client.end().resume();
    });
    client.on('error', (error) => resolve(error.code));
  }).then(console.log);

(async () => {
  const named = tls.createServer({ ...identity('server'), ALPNProtocols: ['h2'] }, (socket) => socket.resume());
  named.addContext('oth*.localhost', identity('other'));
  let address = await listen(named);
  await visit(address, { servername: 'other.localhost' });
  await visit(address, { servername: 'localhost', ALPNProtocols: Buffer.from('\x01x\x02h2') });
  await visit(address, { ALPNProtocols: ['spdy'] });
  await visit(address, { ALPNProtocols: ['http/1.1'] });
  named.close();

  const asking = tls.createServer(
    {
      SNICallback: (name, callback) =>
        setImmediate(() => (name === 'localhost' ? callback(new Error('no')) : callback(null, tls.createSecureContext(identity('other'))))),
      ALPNCallback: ({ protocols }) => protocols[1],
    },
    (socket) => socket.resume(),
  );
  address = await listen(asking);
  await visit(address, { servername: 'other.localhost', ALPNProtocols: ['one', 'two'] });
  await visit(address, { servername: 'other.localhost', ALPNProtocols: ['one'] });
  await visit(address, { servername: 'localhost' });
  asking.close();
})();
