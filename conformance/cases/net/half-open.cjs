const net = require('node:net');
const { once } = require('node:events');

(async () => {
  for (const allowHalfOpen of [true, false]) {
    const server = net.createServer({ allowHalfOpen }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const client = net.connect(server.address().port, '127.0.0.1').end('question');
    let heard = '';
    const closed = once(client.on('data', (chunk) => (heard += chunk)), 'close');
    const [socket] = await once(server, 'connection');
    await once(socket.resume(), 'end');
    await new Promise(setImmediate);
    const error = await new Promise((resolve) => socket.on('error', () => {}).write('late answer', resolve));
    socket.end();
    await closed;
    console.log({ allowHalfOpen, error: error?.code, heard });
    server.close();
  }
})();
