const net = require('node:net');
const { fork } = require('node:child_process');
const { once } = require('node:events');
const { text } = require('node:stream/consumers');

(async () => {
  const child = fork(require.resolve('./fixtures/mirror.cjs'));
  const server = net.createServer({ pauseOnConnect: true }, (socket) => child.send('socket', socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const [greeting] = await Promise.all([text(net.connect(port, '127.0.0.1')), once(child, 'message')]);
  console.log(greeting);

  child.send('server', server);
  await once(child, 'message');
  await once(server.close(), 'close');
  console.log(await text(net.connect(port, '127.0.0.1')));
  child.disconnect();
  console.log(await once(child, 'exit'));
})();
