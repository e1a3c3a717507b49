// A connected socket needs no address, hears of a closed port, and can disconnect.
import dgram from 'node:dgram';
import { once } from 'node:events';

function attempt(action) {
  try {
    action();
  } catch (error) {
    console.log(error.code, error.message);
  }
}

const server = dgram.createSocket('udp4', (message, from) => server.send(`echo ${message}`, from.port, from.address));
await once(server.bind(0, '127.0.0.1'), 'listening');
const { port } = server.address();

const client = dgram.createSocket('udp4');
attempt(() => client.remoteAddress());
client.connect(port);
attempt(() => client.connect(port));
client.send('overtaken', port, '127.0.0.1', (error) => console.log('with an address, while connecting:', error.code));
await once(client, 'connect');
console.log(client.remoteAddress().address, client.remoteAddress().port === port);
attempt(() => client.send('x', 0, 1, port));
attempt(() => client.send('x', port, '127.0.0.1', () => {}));
client.send('hello', 1, 3);
console.log(String((await once(client, 'message'))[0]));

await server[Symbol.asyncDispose]();
client.send('anyone?');
const [error] = await once(client, 'error');
console.log(error.message);

client.disconnect();
attempt(() => client.disconnect());
attempt(() => client.send('x'));
client.close();
attempt(() => client.close());
