const net = require('node:net');
const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');

(async () => {
  const server = net.createServer((socket) => socket.resume());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = net.connect(server.address().port, '127.0.0.1');
  await once(client, 'connect');
  let timeouts = 0;
  client.setTimeout(5).on('timeout', () => timeouts++);
  await once(client, 'timeout');
  await sleep(30);
  console.log(timeouts, client.destroyed, client.timeout);
  client.write('x');
  await once(client, 'timeout');
  client.setTimeout(0).write('y');
  await sleep(30);
  console.log(timeouts);
  client.end();
  server.close();
})();
