// A TLS write that the kernel takes at once calls back in the check phase. So do those that such callbacks make.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import tls from 'node:tls';

const [cert, key] = ['server.pem', 'server.key'].map((name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const server = tls.createServer({ cert, key }, (socket) => socket.resume().write('ready'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const clients = [0, 1].map(() => tls.connect({ ...server.address(), host: '127.0.0.1', rejectUnauthorized: false }));
await Promise.all(clients.map((client) => once(client, 'data')));
await sleep(1);

function write(client, name, left) {
  client.write('a', () => {
    console.log('written', name, left);
    process.nextTick(console.log, 'tick', name, left);
    if (left > 0) write(client, name, left - 1);
  });
}
clients.forEach((client, name) => write(client, name, 2));
await nextTurn();
console.log('immediate');
for (const client of clients) client.end();
server.close();
