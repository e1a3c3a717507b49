const tls = require('node:tls');
const { once } = require('node:events');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

(async () => {
  for (const maxVersion of ['TLSv1.3', 'TLSv1.2']) {
    let material;
    const server = tls.createServer({ ...identity('server'), maxVersion, ALPNProtocols: ['b', 'a'] }, (socket) => {
      material = socket.exportKeyingMaterial(16, 'test');
      socket.write(`${socket.servername} ${socket.alpnProtocol} ${socket.authorized} `);
      socket.pipe(socket);
    });
    const ciphers = 'ECDHE-ECDSA-AES256-GCM-SHA384';
    const options = { ca, servername: 'localhost', ALPNProtocols: ['a', 'b'], ...(maxVersion === 'TLSv1.2' && { ciphers }) };
    const client = tls.connect({ ...(await listen(server)), ...options });
    for (const event of ['connect', 'secureConnect', 'finish', 'end', 'close']) client.on(event, () => console.log(event));
    client.end('written before the handshake');
    await once(client, 'secureConnect');
    console.log(client.encrypted, client.authorized, client.alpnProtocol, client.getProtocol(), client.remoteAddress);
    if (maxVersion === 'TLSv1.2') console.log(client.getCipher());
    const own = client.exportKeyingMaterial(16, 'test');
    let text = '';
    await once(client.on('data', (chunk) => (text += chunk)), 'close');
    console.log(text, own.equals(material));
    server.close();
  }
})();
