const net = require('node:net');
const tls = require('node:tls');
const { once } = require('node:events');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

(async () => {
  const clients = {
    'plain http': (socket) => socket.write('GET / HTTP/1.1\r\n\r\n'),
    'hang-up': (socket) => socket.end(),
    silence: () => {},
  };
  for (const [label, act] of Object.entries(clients)) {
    const server = tls.createServer({ ...identity('server'), handshakeTimeout: label === 'silence' ? 20 : 60_000 });
    const socket = net.connect(await listen(server), () => act(socket)).on('error', () => {});
    const [error, accepted] = await once(server, 'tlsClientError');
    console.log(label, error.code);
    accepted.destroy();
    socket.destroy();
    server.close();
  }

  for (const reply of ['', 'HTTP/1.1 400 Bad Request\r\n\r\n']) {
    const plain = net.createServer((socket) => socket.on('error', () => {}).once('data', () => socket.end(reply)));
    const [error] = await once(tls.connect(await listen(plain)), 'error');
    console.log('not a tls server', error.code);
    plain.close();
  }

  const modern = tls.createServer({ ...identity('server'), minVersion: 'TLSv1.3' });
  const old = tls.connect({ ...(await listen(modern)), ca, maxVersion: 'TLSv1.2' });
  const [[clientError], [serverError]] = await Promise.all([once(old, 'error'), once(modern, 'tlsClientError')]);
  console.log(clientError.code, serverError.code);
  modern.close();

  const { cert, key } = identity('server');
  for (const options of [{ cert, key: identity('other').key }, { cert: 'x', key }, { cert, key: 'x' }, { cert: 1 }, { minVersion: 'x' }]) {
    try {
      tls.createSecureContext(options);
    } catch (error) {
      console.log(error.code);
    }
  }
})();
