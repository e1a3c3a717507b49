const net = require('node:net');
const { once } = require('node:events');

(async () => {
  const server = net.createServer((socket) => socket.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const found = [{ address: '::1', family: 6 }, { address: '::1', family: 6 }, { address: '127.0.0.1', family: 4 }];
  const connect = () =>
    net
      .connect({ port, host: 'both.localhost', lookup: (host, options, callback) => setImmediate(callback, null, found) })
      .on('connectionAttempt', (address) => console.log('trying', address))
      .on('connectionAttemptFailed', (address) => console.log('failed', address));

  const client = connect();
  await once(client, 'connect');
  console.log(client.remoteAddress, client.autoSelectFamilyAttemptedAddresses.length);
  await once(client.resume(), 'close');
  await once(server.close(), 'close');
  const [error] = await once(connect(), 'error');
  console.log(error.name, error.errors.map(({ address }) => address));
})();
