const net = require('node:net');
const { once } = require('node:events');

const show = ({ name, message, code, syscall, address }) => console.log(name, code, syscall, address, message.replace(/:\d+/, ':PORT'));
const failure = async (emitter) => show((await once(emitter, 'error'))[0]);

(async () => {
  const server = net.createServer((socket) => socket.once('data', () => socket.resetAndDestroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await failure(net.createServer().listen(port, '127.0.0.1'));
  const reset = net.connect(port, '127.0.0.1');
  reset.write('x');
  await failure(reset);
  await once(server.close(), 'close');
  await failure(net.connect(port, '127.0.0.1'));
  await failure(net.connect('/no/such/socket'));
  await failure(net.createServer().listen('/no/such/socket'));
  await new Promise((resolve) => server.close((error) => resolve(show(error))));
  for (const call of [() => net.connect(70000), () => net.connect({}), () => server.listen({}), () => new net.Socket().setTimeout(-1)]) {
    try {
      call();
    } catch (error) {
      show(error);
    }
  }
})();
