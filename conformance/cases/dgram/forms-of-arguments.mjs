// Each way of calling send() and bind(): what arrives, or what is thrown.
import dgram from 'node:dgram';
import { once } from 'node:events';

const receiver = dgram.createSocket('udp4').bind(0, '127.0.0.1');
await once(receiver, 'listening');
const { port } = receiver.address();

async function show(socket, forms) {
  for (const [name, args] of Object.entries(forms)) {
    const { promise, resolve } = Promise.withResolvers();
    try {
      socket.send(...args.map((arg) => (arg === 'callback' ? (...outcome) => resolve(outcome) : arg)));
    } catch (error) {
      console.log(name, error.code, error.message);
      continue;
    }
    const [message] = await once(receiver, 'message');
    console.log(name, JSON.stringify(String(message)), args.includes('callback') ? await promise : '');
  }
}

const sender = dgram.createSocket('udp4');
await show(sender, {
  port: ['abcd', port],
  portAndCallback: ['abcd', port, 'callback'],
  nullHost: ['abcd', port, null, 'callback'],
  list: [['ab', new DataView(Uint8Array.of(99).buffer)], port, '127.0.0.1', 'callback'],
  emptyList: [[], port, 'callback'],
  range: ['abcd', 1, 2, port],
  rangeAndCallback: ['abcd', 1, 2, port, 'callback'],
  everything: [Buffer.from('xabcd').subarray(1), 1, 3, port, '127.0.0.1', 'callback'],
  rangeOfList: [['abcd'], 1, 2, port],
  rangeAndPortZero: ['abcd', 1, 2, 0, 'callback'],
  farOffset: ['abcd', 5, 0, port],
  farLength: ['abcd', 1, 4, port],
  badPiece: [['ab', 1], port],
  badHost: ['abcd', port, 0],
  noPort: ['abcd'],
});
sender.connect(port);
await once(sender, 'connect');
await show(sender, {
  connected: ['abcd'],
  connectedCallback: ['abcd', 'callback'],
  connectedRange: ['abcd', 1, 2, 'callback'],
  connectedPort: ['abcd', 1, 2, port],
  connectedHost: ['abcd', 1, 2, undefined, '127.0.0.1'],
  connectedPeer: ['abcd', port, '127.0.0.1', 'callback'],
});
sender.close();

for (const args of [[], [0], [0, '127.0.0.1'], [{}], [{ address: '127.0.0.1' }], [null]]) {
  const socket = dgram.createSocket('udp4');
  await new Promise((bound) => socket.bind(...args, bound));
  console.log(args, socket.address().address, socket.listenerCount('listening'));
  socket.close();
}

// A failed bind forgets its listener and what waited for it, and the socket can try again.
const late = dgram.createSocket('udp4').bind(port, '127.0.0.1', () => console.log('not reached'));
late.send('dropped', port);
console.log((await once(late, 'error'))[0].code, late.listenerCount('listening'));
await show(late, { afterFailure: ['kept', port, 'callback'] });
late.close();
receiver.close();
