// A send to an unbound socket binds it first, and its callback is a tick, not a trip round the loop.
const dgram = require('node:dgram');

const server = dgram.createSocket('udp4');
const client = dgram.createSocket('udp4');
client.on('listening', () => console.log('client listening')).on('close', () => console.log('client close'));

server.on('message', (message, { address, family, port, size }) => {
  console.log('message', JSON.stringify(String(message)), address, family, port === client.address().port, size);
  process.nextTick(() => console.log('tick after message'));
  if (size > 0) return;
  client.close();
  server.close(() => console.log('server close'));
  setImmediate(() => console.log('immediate after close'));
});

server.bind(0, '127.0.0.1', () => {
  console.log('server listening');
  const { port } = server.address();
  const sent = (error, bytes) => console.log('sent', error, bytes);
  client.send('é', port, '127.0.0.1', sent);
  client.send(['a', Buffer.from('b'), new Uint8Array([99])], port, sent);
  client.send(Buffer.from('0123456'), 2, 3, port, '127.0.0.1', sent);
  client.send([], port, '127.0.0.1', sent);
  Promise.resolve().then(() => console.log('promise'));
});
process.nextTick(() => console.log('tick'));
console.log('script', process.getActiveResourcesInfo().filter((name) => name === 'UDPWrap'));
